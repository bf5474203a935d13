#include "jobs/progress_line.h"

#include "base/time_left.h"

namespace earmark {

ProgressLine::ProgressLine(QWidget* parent) : QProgressBar(parent)
{
    setRange(0, 1000);
    m_stageClock.start();
}

void ProgressLine::setProgress(const QString& stage, double fractionDone)
{
    if (stage != std::exchange(m_stage, stage) || fractionDone == 0)
        m_stageClock.restart();
    const QString left = timeLeft(m_stageClock.elapsed(), fractionDone);
    m_text = left.isEmpty() ? stage : stage + ", " + left;
    setValue(static_cast<int>(fractionDone * maximum()));
    update();
}

} // namespace earmark
