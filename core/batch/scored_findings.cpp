#include "batch/scored_findings.h"

#include "base/error.h"

#include <QDir>

#include <cmath>

namespace earmark {

static_assert(sizeof(ScoreLevel) == 1);

ScoredFindings::ScoredFindings(ModelInfo model) : m_model(std::move(model))
{
    require(m_levels.open());
}

void ScoredFindings::begin()
{
    m_finder = std::make_unique<Finder>(m_model.postProcessing, m_model.architecture.frameRate);
    require(m_levels.seek(0));
}

void ScoredFindings::add(const FrameMatrix<float>& scores)
{
    FrameMatrix<ScoreLevel> levels(scores.frames(), static_cast<int>(m_model.classes.size()));
    for (std::int64_t frame = 0; frame < levels.frames(); ++frame)
        std::ranges::transform(scores.rows(frame, 1).first(levels.width), levels.rows(frame, 1).begin(), toLevel);
    m_finder->add(levels);
    require(m_levels.write(reinterpret_cast<const char*>(levels.values.data()), std::ssize(levels.values)) >= 0);
}

double ScoredFindings::meanScore(const FoundEvent& event)
{
    constexpr std::int64_t framesAtOnce = 4096;
    const qsizetype width = m_model.classes.size();
    require(m_levels.seek(event.frames.start * width));
    std::int64_t sum = 0;
    for (std::int64_t left = event.frames.length(); left > 0; left -= framesAtOnce) {
        const qsizetype bytes = std::min(left, framesAtOnce) * width;
        const QByteArray levels = m_levels.read(bytes);
        require(levels.size() == bytes);
        for (qsizetype index = event.classIndex; index < bytes; index += width)
            sum += static_cast<ScoreLevel>(levels[index]);
    }
    constexpr double steps = 1000;
    return std::round(steps * static_cast<double>(sum) /
                      static_cast<double>(highestScoreLevel * event.frames.length())) /
           steps;
}

FileLabels ScoredFindings::finish(double duration)
{
    const Findings found = m_finder->finish();
    FileLabels file{.duration = duration};
    for (const FoundEvent& event : found.events) {
        file.labels.push_back({.time = secondsOf(event.frames, m_model.architecture.frameRate, duration),
                               .className = m_model.classes.at(event.classIndex),
                               .score = meanScore(event)});
    }
    for (qsizetype index = 0; index < m_model.classes.size(); ++index) {
        if (found.tags[index])
            file.tags.append(m_model.classes.at(index));
    }
    return file;
}

void ScoredFindings::require(bool hasSucceeded) const
{
    if (!hasSucceeded)
        throw Error(QDir::tempPath(), QObject::tr("cannot be written (%1)").arg(m_levels.errorString()));
}

} // namespace earmark
