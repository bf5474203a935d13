#include "teaching/similar_sounds.h"

#include "base/error.h"
#include "embedding/workers.h"
#include "teaching/sound_pattern.h"
#include "teaching/spectrum_index.h"

#include <mutex>

namespace earmark {
namespace {

struct Match {
    const Recording* recording = nullptr;
    std::int64_t place = 0;
    SampleSpan span;
    float similarity = 0;
};

/// The best first, without those that overlap a better one.
void keepBest(std::vector<Match>& matches, std::size_t count)
{
    std::ranges::stable_sort(matches, std::greater(), &Match::similarity);
    std::map<Id, std::map<std::int64_t, std::int64_t>> startsByEnd;
    std::vector<Match> kept;
    for (auto match = matches.begin(); match != matches.end() && kept.size() < count; ++match) {
        auto& taken = startsByEnd[match->recording->id];
        if (const auto next = taken.upper_bound(match->span.start);
            next == taken.end() || next->second >= match->span.end) {
            taken[match->span.end] = match->span.start;
            kept.push_back(*match);
        }
    }
    matches = std::move(kept);
}

Span<int> comparedColumns(const SoundExample& example, const Recording& recording, const IndexFile& file, bool hasModel)
{
    if (!file.exists())
        throw Error(recording.path, QObject::tr("is not indexed yet"));
    const Span<int> all{0, file.width()};
    const Span<int> columns = example.band && !hasModel ? all.intersected(spectrumColumns(*example.band)) : all;
    if (columns.isEmpty())
        throw Error(recording.path, QObject::tr("has no frequencies in the example's band"));
    return columns;
}

class Search {
public:
    Search(const SoundExample& example, const Recording& recording, const std::optional<ModelInfo>& model)
        : m_example(example),
          m_model(model),
          m_time(recording.seconds(example.span.intersected(recording.whole()))),
          m_file(recording, model),
          m_columns(comparedColumns(example, recording, m_file, model.has_value()))
    {
        if (m_time.length() < 0 || m_time.start >= recording.duration())
            throw Error(recording.path, QObject::tr("the example lies outside it"));
        if (patternFor(m_file).isSilent())
            throw Error(recording.path, QObject::tr("nothing in the example stands out from the background"));
    }

    /// Looks at places that lie a step apart. Thread-safe.
    std::vector<Match> scan(const Recording& recording, std::size_t count)
    {
        IndexFile file(recording, m_model);
        if (file.width() <= m_columns.start)
            return {};
        const SoundPattern& pattern = patternFor(file);
        const FrameSpan places = pattern.placesIn(file);
        const auto values = pattern.similarities(file, places.start, (places.length() - 1) / pattern.step() + 1);
        std::vector<Match> peaks;
        for (std::int64_t index = 0; index < std::ssize(values); ++index) {
            const float before = index > 0 ? values[index - 1] : 0;
            const float after = index + 1 < std::ssize(values) ? values[index + 1] : 0;
            if (values[index] <= std::max(0.0F, before) || values[index] < after)
                continue;
            if (const auto match = matchAt(recording, pattern, places.start + index * pattern.step(), values[index]))
                peaks.push_back(*match);
        }
        keepBest(peaks, count);
        return peaks;
    }

    /// Moves the match to the best place within a step. Thread-safe.
    void refine(Match& match)
    {
        IndexFile file(*match.recording, m_model);
        const SoundPattern& pattern = patternFor(file);
        for (std::int64_t shift = pattern.step(); shift > 1;) {
            shift = (shift + 1) / 2;
            for (const std::int64_t place : {match.place - shift, match.place + shift}) {
                const auto moved = matchAt(*match.recording, pattern, place, pattern.similarities(file, place, 1)[0]);
                if (moved && moved->similarity > match.similarity)
                    match = *moved;
            }
        }
    }

private:
    const SoundPattern& patternFor(const IndexFile& file)
    {
        const std::scoped_lock lock(m_mutex);
        return m_patterns.try_emplace(file.frameRate(), m_file, m_time, m_columns, file.frameRate()).first->second;
    }

    std::optional<Match> matchAt(const Recording& recording, const SoundPattern& pattern, std::int64_t place,
                                 float similarity) const
    {
        const SampleSpan span = recording.samples(pattern.timeAt(place));
        const bool isExample = recording.id == m_example.recordingId && span.start <= m_example.span.end &&
                               m_example.span.start < span.end;
        return isExample || span.isEmpty() ? std::nullopt : std::optional(Match{&recording, place, span, similarity});
    }

    const SoundExample& m_example;
    const std::optional<ModelInfo>& m_model;
    SecondSpan m_time;
    IndexFile m_file;
    Span<int> m_columns;
    std::mutex m_mutex;
    std::map<int, SoundPattern> m_patterns; ///< By frame rate
};

} // namespace

std::vector<SimilarSound> findSimilarSounds(const SoundExample& example, const std::vector<Recording>& recordings,
                                            const std::optional<ModelInfo>& model, int count)
{
    const auto own = std::ranges::find(recordings, example.recordingId, &Recording::id);
    if (own == recordings.end())
        throw Error(QObject::tr("the example's recording is not among those to search"));
    Search search(example, *own, model);

    // Refining changes the order, and can make two matches overlap.
    const std::size_t wanted = std::max(0, count);
    const std::size_t shortlist = 3 * wanted;
    Workers workers;
    std::vector<std::vector<Match>> byRecording(recordings.size());
    workers.forEach(static_cast<int>(recordings.size()),
                    [&](int index) { byRecording[index] = search.scan(recordings[index], shortlist); });
    std::vector<Match> matches;
    for (const auto& found : byRecording)
        matches.insert(matches.end(), found.begin(), found.end());
    keepBest(matches, shortlist);
    workers.forEach(static_cast<int>(matches.size()), [&](int index) { search.refine(matches[index]); });
    keepBest(matches, wanted);

    std::vector<SimilarSound> sounds(matches.size());
    std::ranges::transform(matches, sounds.begin(), [](const Match& match) {
        return SimilarSound{match.recording->id, match.span, match.similarity};
    });
    return sounds;
}

} // namespace earmark
