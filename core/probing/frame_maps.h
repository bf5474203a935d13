#pragma once

#include "embedding/tsne.h"
#include "probing/frame_plot.h"

namespace earmark {

constexpr int lowestPerplexity = 2;
constexpr int highestPerplexity = 100;

/// One way to put the frames of a probe's last layer on a plane. It must not outlive the probe. Threads can share it.
class FrameMap {
public:
    /// Gets x and y for each frame, as they form.
    using Watcher = std::function<void(const FrameMatrix<float>& positions)>;

    FrameMap(const FrameProbe& probe, const TsneSettings& settings) : m_probe(probe), m_settings(settings) {}
    virtual ~FrameMap() = default;

    /// Why there is no plot; empty if there is one. The other methods but section() need it to be empty.
    virtual QString obstacle() const = 0;

    virtual FrameMatrix<float> layOut(Reporter& reporter, const Watcher& watcher) const = 0;
    virtual FramePlot plot(const FrameMatrix<float>& positions, const FrameClasses& classes,
                           Colouring colouring) const = 0;

    /// The name, the title, and how to read the plot.
    virtual ReportSection heading() const = 0;

    ReportSection section(Reporter& reporter) const;

protected:
    const FrameProbe& probe() const { return m_probe; }
    const LayerOutputs& layer() const { return m_probe.layers.back(); }
    const TsneSettings& settings() const { return m_settings; }

private:
    const FrameProbe& m_probe;
    TsneSettings m_settings;
};

/// A 2-D t-SNE of some outputs.
class PlaneMap : public FrameMap {
public:
    PlaneMap(const FrameProbe& probe, const TsneSettings& settings, Outputs outputs)
        : FrameMap(probe, settings), m_outputs(outputs)
    {
    }

    QString obstacle() const override;
    FrameMatrix<float> layOut(Reporter& reporter, const Watcher& watcher) const override;
    FramePlot plot(const FrameMatrix<float>& positions, const FrameClasses& classes,
                   Colouring colouring) const override;
    ReportSection heading() const override;

private:
    Outputs m_outputs;
};

/// Figure 3 of Jung, Park and Lee: a 1-D t-SNE of the backward outputs as x, and one of the forward outputs as y.
/// It takes a probe of the best and worst classes, and always shows both colourings.
class DirectionMap : public FrameMap {
public:
    using FrameMap::FrameMap;

    QString obstacle() const override;
    FrameMatrix<float> layOut(Reporter& reporter, const Watcher& watcher) const override;
    FramePlot plot(const FrameMatrix<float>& positions, const FrameClasses& classes,
                   Colouring colouring) const override;
    ReportSection heading() const override;
};

} // namespace earmark
