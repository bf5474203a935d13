#pragma once

#include "figures/point_index.h"
#include "probing/frame_labels.h"
#include "probing/frame_maps.h"
#include "probing_pages/probe_controls.h"
#include "probing_pages/probe_page.h"

namespace earmark {

class FigureView;
class FramePreview;
class SourcePanel;

/// A t-SNE that forms live, beside the sound and the events behind its points.
class MapPage : public ProbePage {
    Q_OBJECT

protected:
    MapPage(AnalysisSubject& subject, ProbeControls::Classes classes);

    virtual std::shared_ptr<const FrameMap> makeMap(const FrameProbe& probe, const TsneSettings& settings) const = 0;
    virtual Colouring colouring() const { return Colouring::Labels; }

    ProbeControls& controls() const { return *m_controls; }
    void redraw();

    /// As `earmark analyze` takes them. Throws an Error if no class is chosen.
    QStringList choices() const;

    void compute() override;
    void followEdit() override;

private:
    QStringList probeOptions() const;
    QWidget* makeContent();
    void forgetProbe();
    void takeProbe(FrameProbe probe);
    void listLayers(int count);
    void readLabels();
    void layOut();
    void showPositions(FrameMatrix<float> positions);
    void highlightChosen();
    const FrameClasses& classes() const { return m_labels ? m_labels->classes() : m_sampledClasses; }
    int frameOf(PointIndex point) const;
    void preview(int frame);
    void open(int frame);
    void chooseDisagreements();

    ProbeControls* m_controls;
    QComboBox* m_layers;
    QSpinBox* m_perplexity;
    FigureView* m_view;
    QLabel* m_text;
    FramePreview* m_preview;
    SourcePanel* m_sources;

    QStringList m_probedWith; ///< The options that gave the probe; empty if it is out of date
    std::shared_ptr<const FrameProbe> m_probe;
    FrameClasses m_sampledClasses;
    std::shared_ptr<const FrameLabels> m_labels;
    BackgroundTask m_labelReading;
    std::shared_ptr<const FrameMap> m_map;
    FrameMatrix<float> m_positions;
    decltype(FramePlot::frames) m_frames;
};

} // namespace earmark
