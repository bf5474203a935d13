#pragma once

#include "batch/batch_results.h"
#include "jobs/background_task.h"
#include "plots/report_section.h"

#include <QStackedWidget>

class QLabel;
class QTabWidget;

namespace earmark {

/// A finished batch: its activity, and the files that could not be read.
class DetectionView : public QStackedWidget {
    Q_OBJECT

public:
    explicit DetectionView(QWidget* parent = nullptr);

    /// In place of any results.
    void showHint(const QString& text);

    /// Reads in the background, and shows the hint if no batch has ended there.
    void load(const QString& labelPath, double clockOffsetHours, const QString& hint);

    /// Null while a hint is shown.
    std::shared_ptr<const BatchResults> results() const { return m_results; }

signals:
    void changed();

private:
    void showResults(std::shared_ptr<const BatchResults> results, const std::vector<ReportSection>& sections);

    BackgroundTask m_reader;
    std::shared_ptr<const BatchResults> m_results;
    QLabel* m_hint;
    QTabWidget* m_tabs;
};

} // namespace earmark
