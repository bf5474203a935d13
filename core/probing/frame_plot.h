#pragma once

#include "plots/report_section.h"
#include "probing/frame_probe.h"

namespace earmark {

/// The class that each frame of a sample is shown as. The names begin with the sample's classes.
struct FrameClasses {
    QStringList names;
    std::vector<int> labels;

    static FrameClasses asSampled(const FrameSample& sample);
};

enum class Colouring {
    Labels,
    Predictions ///< A frame whose prediction is not its label is red
};

/// Scatters in which a point is a frame of a sample.
struct FramePlot {
    Figure figure;
    std::vector<std::vector<std::vector<int>>> frames; ///< By panel, series and point
};

/// Draws the frames of a probe at their positions, which are x and y. It must not outlive what it is given.
class FramePlotter {
public:
    FramePlotter(const FrameProbe& probe, const FrameClasses& classes, const FrameMatrix<float>& positions)
        : m_probe(probe), m_classes(classes), m_positions(positions)
    {
    }

    /// Takes the frames that were sampled for those classes, or all if there are none.
    void addPanel(Panel panel, Colouring colouring, const std::vector<int>& sampledClasses = {});

    FramePlot take() { return std::move(m_plot); }

private:
    const FrameProbe& m_probe;
    const FrameClasses& m_classes;
    const FrameMatrix<float>& m_positions;
    FramePlot m_plot;
};

/// A row for each frame: its recording and time, label, prediction and position.
ReportTable frameTable(const FrameProbe& probe, const FrameMatrix<float>& positions);

enum class Outputs { Forward, Backward, Joined };

/// As the command line spells them, in the order of the enumeration.
QStringList outputsNames();

/// A layer without a backward direction has its forward outputs alone as the joined ones.
FrameMatrix<float> outputsOf(const LayerOutputs& layer, Outputs outputs);

/// Why the classes of these frames cannot be compared; empty if they can.
QString obstacleIn(const FrameProbe& probe, bool needsBackward);

} // namespace earmark
