#include "window/project_window.h"
#include "workspace/analysis_window.h"
#include "workspace/loss_curves_page.h"

namespace earmark {

void ProjectWindow::addAnalysisPages()
{
    m_analysis->addPage(tr("Loss Curves"), new LossCurvesPage(m_analysis->subject(), m_analysis->models()));
}

} // namespace earmark
