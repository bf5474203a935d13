#pragma once

#include "workspace/analysis_subject.h"

#include <QDialog>

namespace earmark {

class AnalysisPage;

/// F1 against the minutes of labelled audio, and whether more would help. Labelling goes on beside it, and closing it
/// cancels the work.
class LearningCurveDialog : public QDialog {
    Q_OBJECT

public:
    explicit LearningCurveDialog(Document& document);
    ~LearningCurveDialog() override;

    void done(int result) override;

private:
    AnalysisSubject m_subject;
    AnalysisPage* m_page;
};

} // namespace earmark
