#pragma once

#include "plots/report_section.h"

#include <QWidget>

class QLabel;
class QSplitter;

namespace earmark {

class FigureView;
class ReportTableView;

/// A section's figure and table, whichever it has, and its text. Without either, the text stands in their place.
class SectionView : public QWidget {
    Q_OBJECT

public:
    /// The name is that of the table. The orientation says how the figure and the table share the room.
    explicit SectionView(const QString& name, Qt::Orientation orientation = Qt::Vertical, QWidget* parent = nullptr);

    void setSection(ReportSection section);

    /// How much of the room the figure starts with, beside a table.
    void setFigureShare(double share);

    FigureView& figureView() const { return *m_figure; }
    ReportTableView& tableView() const { return *m_table; }

private:
    QLabel* m_text;
    FigureView* m_figure;
    ReportTableView* m_table;
    QSplitter* m_splitter;
};

} // namespace earmark
