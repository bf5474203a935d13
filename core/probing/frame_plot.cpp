#include "probing/frame_plot.h"

#include "embedding/tsne.h"

namespace earmark {

FrameClasses FrameClasses::asSampled(const FrameSample& sample)
{
    FrameClasses classes{{}, std::vector<int>(sample.frames.size())};
    for (const SampledClass& one : sample.classes)
        classes.names.append(one.name);
    std::ranges::transform(sample.frames, classes.labels.begin(), &SampledFrame::label);
    return classes;
}

void FramePlotter::addPanel(Panel panel, Colouring colouring, const std::vector<int>& sampledClasses)
{
    const FrameSample& sample = m_probe.sample;
    const auto wrong = static_cast<int>(m_classes.names.size());
    std::map<int, std::vector<int>> framesByClass;
    for (int index = 0; index < std::ssize(sample.frames); ++index) {
        const int sampled = sample.frames[index].label;
        if (!sampledClasses.empty() && std::ranges::count(sampledClasses, sampled) == 0)
            continue;
        // A class keeps its series, and so every class its colour, when all of its frames are relabelled.
        framesByClass.try_emplace(sampled);
        const int label = m_classes.labels[index];
        const bool isWrong = colouring == Colouring::Predictions && m_probe.found[index] != label;
        framesByClass[isWrong ? wrong : label].push_back(index);
    }

    panel.kind = Panel::Kind::Scatter;
    auto& framesBySeries = m_plot.frames.emplace_back();
    for (auto& [label, frames] : framesByClass) {
        Series& series = panel.series.emplace_back(Series{m_classes.names.value(label, QObject::tr("Wrong"))});
        if (label == wrong || label == sample.background())
            series.role = label == wrong ? Series::Role::Wrong : Series::Role::Faint;
        for (const int frame : frames)
            series.points.push_back({m_positions.at(frame, 0), m_positions.at(frame, 1)});
        framesBySeries.push_back(std::move(frames));
    }
    m_plot.figure.panels.push_back(std::move(panel));
}

ReportTable frameTable(const FrameProbe& probe, const FrameMatrix<float>& positions)
{
    using enum ReportColumn::Kind;
    ReportTable table{{{"recording", QObject::tr("Recording"), Text},
                       {"seconds", QObject::tr("Time (s)"), Number},
                       {"label", QObject::tr("Label"), Text},
                       {"prediction", QObject::tr("Prediction"), Text},
                       {"x", QObject::tr("x"), Number},
                       {"y", QObject::tr("y"), Number}}};
    const FrameSample& sample = probe.sample;
    for (int index = 0; index < std::ssize(sample.frames); ++index) {
        const SampledFrame& one = sample.frames[index];
        table.rows.push_back({sample.recordings[one.recording].name, sample.secondsOf(one),
                              sample.classes[one.label].name, sample.classes[probe.found[index]].name,
                              double{positions.at(index, 0)}, double{positions.at(index, 1)}});
    }
    return table;
}

QStringList outputsNames()
{
    return {"forward", "backward", "joined"};
}

FrameMatrix<float> outputsOf(const LayerOutputs& layer, Outputs outputs)
{
    if (outputs != Outputs::Joined)
        return outputs == Outputs::Forward ? layer.forward : layer.backward;
    FrameMatrix<float> joined(0, layer.forward.width + layer.backward.width);
    joined.values.reserve(layer.forward.values.size() + layer.backward.values.size());
    for (std::int64_t row = 0; row < layer.forward.frames(); ++row) {
        joined.append(layer.forward.rows(row, 1));
        joined.append(layer.backward.rows(row, 1));
    }
    return joined;
}

QString obstacleIn(const FrameProbe& probe, bool needsBackward)
{
    if (needsBackward && probe.layers.back().backward.width == 0)
        return QObject::tr("This model has no backward direction: its recurrent layers only read forward in time.");

    const FrameSample& sample = probe.sample;
    const auto counts = sample.countsByClass();
    const auto hasFrames = [](int count) { return count > 0; };
    QString obstacle;
    if (sample.frames.empty())
        obstacle = QObject::tr("None of the chosen classes has a labelled frame in this split.");
    else if (std::ranges::count_if(counts, hasFrames) == 1)
        obstacle = QObject::tr("All frames are of “%1”, and a single class has nothing to be told apart from.")
                       .arg(sample.classes[sample.frames.front().label].name);
    else if (sample.frames.size() < fewestTsnePoints)
        obstacle = QObject::tr("There are too few frames: it takes at least %1.").arg(fewestTsnePoints);
    return obstacle.isEmpty() ? obstacle : obstacle + ' ' + describeSample(sample);
}

} // namespace earmark
