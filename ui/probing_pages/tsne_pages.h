#pragma once

#include "probing_pages/map_page.h"

namespace earmark {

/// A 2-D t-SNE of one layer's forward, backward or joined outputs.
class PlanePage : public MapPage {
    Q_OBJECT

public:
    explicit PlanePage(AnalysisSubject& subject);

    QStringList reportOptions() const override;

private:
    std::shared_ptr<const FrameMap> makeMap(const FrameProbe& probe, const TsneSettings& settings) const override;
    Colouring colouring() const override;

    QComboBox* m_outputs;
    QComboBox* m_colouring;
};

/// Figure 3 of Jung, Park and Lee.
class DirectionsPage : public MapPage {
    Q_OBJECT

public:
    explicit DirectionsPage(AnalysisSubject& subject) : MapPage(subject, ProbeControls::Classes::BestAndWorst) {}

private:
    std::shared_ptr<const FrameMap> makeMap(const FrameProbe& probe, const TsneSettings& settings) const override
    {
        return std::make_shared<DirectionMap>(probe, settings);
    }
};

} // namespace earmark
