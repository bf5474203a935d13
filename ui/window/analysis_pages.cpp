#include "probing_pages/map_page.h"
#include "probing_pages/section_pages.h"
#include "window/project_window.h"
#include "workspace/analysis_window.h"
#include "workspace/loss_curves_page.h"

namespace earmark {

void ProjectWindow::addAnalysisPages()
{
    m_analysis->addPage(tr("Forward and Backward"), new DirectionsPage(m_analysis->subject()));
    m_analysis->addPage(tr("t-SNE"), new PlanePage(m_analysis->subject()));
    m_analysis->addPage(tr("Separation"), new SeparationPage(m_analysis->subject()));
    m_analysis->addPage(tr("Gradients and Filters"), new NetworkPage(m_analysis->subject()));
    m_analysis->addPage(tr("Loss Curves"), new LossCurvesPage(m_analysis->subject(), m_analysis->models()));
}

} // namespace earmark
