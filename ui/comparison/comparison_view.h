#pragma once

#include <QDateTime>
#include <QStackedWidget>

class QLabel;
class QTreeWidget;

namespace earmark {

class FigureView;

/// The table and the figure that a comparison has written, or a hint in their place.
class ComparisonView : public QStackedWidget {
    Q_OBJECT

public:
    explicit ComparisonView(QWidget* parent = nullptr);

    /// Returns whether the folder has them. If not, nothing changes.
    bool load(const QString& folder);

    /// Whether the folder's table was written after the one last loaded.
    bool hasNewer(const QString& folder) const;

    void showHint(const QString& text);

private:
    QLabel* m_hint;
    QTreeWidget* m_table;
    QLabel* m_caption;
    FigureView* m_figure;
    QDateTime m_writtenAt;
};

} // namespace earmark
