#include "probing_pages/section_pages.h"
#include "probing_pages/tsne_pages.h"
#include "scoring_pages/annotators_page.h"
#include "scoring_pages/curves_page.h"
#include "scoring_pages/score_pages.h"
#include "window/project_window.h"
#include "workspace/analysis_window.h"
#include "workspace/loss_curves_page.h"

namespace earmark {

void ProjectWindow::addAnalysisPages()
{
    m_analysis->addPage(tr("Scores"), new ScoresPage(m_analysis->subject()));
    m_analysis->addPage(tr("ROC and Precision"), new CurvesPage(m_analysis->subject()));
    m_analysis->addPage(tr("PSDS"), new PsdsPage(m_analysis->subject()));
    m_analysis->addPage(tr("Confusion"), new ConfusionPage(m_analysis->subject()));
    m_analysis->addPage(tr("Worst Errors"), new MistakesPage(m_analysis->subject()));
    m_analysis->addPage(tr("Two Models"), new TwoModelsPage(m_analysis->subject()));
    m_analysis->addPage(tr("Two Annotators"), new AnnotatorsPage(m_analysis->subject()));
    m_analysis->addPage(tr("Forward and Backward"), new DirectionsPage(m_analysis->subject()));
    m_analysis->addPage(tr("t-SNE"), new PlanePage(m_analysis->subject()));
    m_analysis->addPage(tr("Separation"), new SeparationPage(m_analysis->subject()));
    m_analysis->addPage(tr("Gradients and Filters"), new NetworkPage(m_analysis->subject()));
    m_analysis->addPage(tr("Loss Curves"), new LossCurvesPage(m_analysis->subject(), m_analysis->models()));
}

} // namespace earmark
