#include "teaching/doubted_labels.h"

#include "teaching/passages.h"
#include "workflows/frame_targets.h"
#include "workflows/prediction_cache.h"

#include <numeric>

namespace earmark {
namespace {

constexpr double weakestDoubt = 0.25;
constexpr double clearFrames = 4; // A proposal of so few frames counts half

/// Compares the model's scores with the labels of one recording.
class Doubter {
public:
    Doubter(const Recording& recording, const RecordingLabels& labels, const Prediction& prediction)
        : m_recording(recording), m_prediction(prediction)
    {
        for (const auto& [classId, scores] : prediction.scores) {
            m_present[classId] = labels.present(classId);
            m_absent[classId] = labels.absent(classId);
        }
    }

    /// An event that the model does not hear is half a doubt, and hearing another class there is the other half.
    Doubt about(const Event& event) const
    {
        Doubt doubt{m_recording.id, event.covered(), event};
        const auto own = m_prediction.scores.find(event.classId);
        if (own == m_prediction.scores.end())
            return doubt;
        const double unheard = std::max(0.0, 1 - meanScore(own->second, doubt.span) / own->second.threshold);
        double rival = 0;
        for (const auto& [classId, scores] : m_prediction.scores) {
            const double score = meanScore(scores, doubt.span);
            const bool isLabelled = 2 * m_present.at(classId).within(doubt.span).length() > doubt.span.length();
            if (!isLabelled && score > rival) {
                rival = score;
                doubt.heardClassId = score >= scores.threshold / 2 ? classId : 0;
            }
        }
        doubt.strength = unheard * unheard * (1 + rival) / 2;
        return doubt;
    }

    /// A proposal that touches an event of its class only disagrees about the edges.
    Doubt about(const Proposal& proposal) const
    {
        Doubt doubt{m_recording.id, proposal.span, std::nullopt, proposal.classId};
        if (!m_present.at(proposal.classId).within(proposal.span).isEmpty() ||
            2 * m_absent.at(proposal.classId).within(proposal.span).length() < proposal.span.length())
            return doubt;
        const double frames = m_recording.seconds(proposal.span.length()) * m_prediction.frameRate;
        doubt.strength = proposal.confidence * frames / (frames + clearFrames);
        return doubt;
    }

private:
    double meanScore(const ClassScores& scores, SampleSpan span) const
    {
        const FrameSpan frames = framesTouched(SampleSpans({span}), m_recording.sampleRate, m_prediction.frameRate)
                                     .spans()
                                     .front()
                                     .intersected({0, std::ssize(scores.levels)});
        if (frames.isEmpty())
            return 0;
        return std::accumulate(scores.levels.begin() + frames.start, scores.levels.begin() + frames.end, 0.0) /
               highestScoreLevel / static_cast<double>(frames.length());
    }

    const Recording& m_recording;
    const Prediction& m_prediction;
    std::map<Id, SampleSpans> m_present;
    std::map<Id, SampleSpans> m_absent;
};

std::vector<Doubt> doubtsIn(const Recording& recording, const SampleSpans& scope, const RecordingLabels& labels,
                            const Prediction& prediction)
{
    const Doubter doubter(recording, labels, prediction);
    const auto counts = [&](const Doubt& doubt) {
        return doubt.strength >= weakestDoubt && scope.within(doubt.span).length() == doubt.span.length();
    };
    std::vector<Doubt> doubts;
    for (const Event& event : labels.events) {
        if (const Doubt doubt = doubter.about(event); counts(doubt))
            doubts.push_back(doubt);
    }
    std::map<Id, SampleSpans> heardInstead = timeBy(doubts, &Doubt::heardClassId);
    for (const Proposal& proposal : prediction.proposals) {
        if (const Doubt doubt = doubter.about(proposal);
            counts(doubt) && heardInstead[proposal.classId].within(proposal.span).isEmpty())
            doubts.push_back(doubt);
    }
    return doubts;
}

} // namespace

std::vector<Doubt> findDoubts(const Project& project, const ModelInfo& model, int count)
{
    const std::vector<Recording> recordings = project.recordings();
    const std::vector<SampleSpans> scopes = timeOutside(recordings, {Split::Test});
    const std::vector<SoundClass> classes = project.classes();
    std::multimap<double, Doubt, std::greater<>> byStrength;
    for (std::size_t index = 0; index < recordings.size(); ++index) {
        const RecordingLabels labels = project.labels(recordings[index].id);
        if (scopes[index].isEmpty() || (labels.events.empty() && labels.checked.empty()))
            continue;
        if (const auto prediction = cachedPrediction(model, recordings[index], classes)) {
            for (const Doubt& doubt : doubtsIn(recordings[index], scopes[index], labels, *prediction))
                byStrength.emplace(doubt.strength, doubt);
        }
    }
    std::vector<Doubt> doubts;
    for (auto next = byStrength.begin(); next != byStrength.end() && std::ssize(doubts) < count; ++next)
        doubts.push_back(next->second);
    return doubts;
}

} // namespace earmark
