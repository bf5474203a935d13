#include "probing_pages/tsne_pages.h"

#include "base/error.h"

#include <QComboBox>

namespace earmark {

PlanePage::PlanePage(AnalysisSubject& subject)
    : MapPage(subject, ProbeControls::Classes::Chosen), m_outputs(new QComboBox), m_colouring(new QComboBox)
{
    m_outputs->setObjectName("outputs");
    m_outputs->addItems({tr("Forward"), tr("Backward"), tr("Joined")});
    m_outputs->setCurrentIndex(static_cast<int>(Outputs::Joined));
    m_colouring->setObjectName("colouring");
    m_colouring->addItems({tr("Label"), tr("Prediction")});
    controls().addToSecondRow(tr("O&utputs:"), m_outputs);
    controls().addToSecondRow(tr("Colour &by:"), m_colouring);
    connect(m_outputs, &QComboBox::currentIndexChanged, this, &PlanePage::invalidate);
    connect(m_colouring, &QComboBox::currentIndexChanged, this, &PlanePage::redraw);
}

std::shared_ptr<const FrameMap> PlanePage::makeMap(const FrameProbe& probe, const TsneSettings& settings) const
{
    return std::make_shared<PlaneMap>(probe, settings, static_cast<Outputs>(m_outputs->currentIndex()));
}

QStringList PlanePage::reportOptions() const
{
    try {
        return choices() << "--outputs" << outputsNames().at(m_outputs->currentIndex());
    } catch (const Error&) {
        return {};
    }
}

Colouring PlanePage::colouring() const
{
    return static_cast<Colouring>(m_colouring->currentIndex());
}

} // namespace earmark
