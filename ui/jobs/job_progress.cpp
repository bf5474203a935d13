#include "jobs/job_progress.h"

#include "jobs/progress_line.h"

#include <QHBoxLayout>
#include <QToolButton>

namespace earmark {

JobProgress::JobProgress(const QString& name, QWidget* parent) : QWidget(parent), m_line(new ProgressLine)
{
    setObjectName(name);
    auto* cancel = new QToolButton;
    cancel->setText(tr("Cancel"));
    connect(cancel, &QToolButton::clicked, this, &JobProgress::cancelled);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_line, 1);
    row->addWidget(cancel);
    hide();
}

void JobProgress::setProgress(const QString& stage, double fractionDone)
{
    m_line->setProgress(stage, fractionDone);
}

} // namespace earmark
