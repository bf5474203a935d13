#include "metrics/threshold_sweep.h"

#include "metrics/score_order.h"

namespace earmark {
namespace {

/// Thresholding these gives what PostProcessor gives: frames beyond the ends pass no threshold.
std::vector<ScoreRank> medianRanks(const std::vector<float>& scores, int medianFrames)
{
    const auto rankAt = [&](std::int64_t frame) {
        return frame >= 0 && frame < std::ssize(scores) ? rankOf(scores[frame]) : rankOfNan;
    };
    const int half = medianFrames / 2;
    std::vector<ScoreRank> medians(scores.size());
    std::vector<ScoreRank> window(medianFrames, rankOfNan); // Sorted
    std::vector<ScoreRank> rest(medianFrames + 1);
    rest.back() = rankOfNan;
    for (std::int64_t frame = -half; frame < std::ssize(scores); ++frame) {
        const ScoreRank leaving = rankAt(frame - half - 1);
        const ScoreRank entering = rankAt(frame + half);
        // Neither loop branches, so both are vectorised.
        for (int index = 1; index < medianFrames; ++index) {
            const ScoreRank before = window[index - 1];
            const ScoreRank after = window[index];
            rest[index] = before < leaving ? before : after;
        }
        for (int index = 0; index < medianFrames; ++index)
            window[index] = std::min(std::max(entering, rest[index]), rest[index + 1]);
        if (frame >= 0)
            medians[frame] = window[half];
    }
    return medians;
}

SecondSpan scoredTime(const ScoredFile& file, int classIndex)
{
    const std::int64_t frames = std::ssize(file.classes[classIndex].scores);
    const auto at = [&](std::int64_t frame) { return static_cast<double>(file.firstFrame + frame) / file.frameRate; };
    return frames == 0 ? SecondSpan() : SecondSpan{at(0), std::min(file.duration, at(frames))};
}

/// A stretch of one file where the class is known. No detection reaches beyond it.
struct Stretch {
    int file = 0;
    SecondSpan time;
    double frameRate = 0;
    std::int64_t placeOfFrameZero = 0;

    SecondSpan timeOf(std::int64_t firstPlace, std::int64_t lastPlace) const
    {
        return time.intersected({static_cast<double>(firstPlace - placeOfFrameZero) / frameRate,
                                 static_cast<double>(lastPlace + 1 - placeOfFrameZero) / frameRate});
    }
};

enum class Verdict : std::uint32_t { None, Relevant, False, FalseAndWeighed };

/// A detection keeps its state in its first frame.
struct Frame {
    double overlap = 0;         ///< With true events: of the frame, and later of the detection that starts at it
    std::uint32_t otherEnd = 0; ///< The place of the detection's other end; 0 while the frame is below the threshold
    std::uint32_t stretch : 30 = 0;
    Verdict verdict : 2 = Verdict::None;
};

/// The frames of all stretches lie in one row, with an idle one between stretches. As the threshold falls, each frame
/// joins the detections on either side of it, so only that detection has to be judged again.
class Sweep {
public:
    Sweep(std::span<const ScoredFile> files, int classIndex, PsdsTally& tally);

    void run();

private:
    void addStretch(Stretch stretch, const std::vector<ScoreRank>& ranks, std::int64_t firstFrame);
    void detect(std::uint32_t first, std::uint32_t last);
    void record();

    PsdsTally& m_tally;
    std::vector<Stretch> m_stretches;
    std::vector<Frame> m_frames{1};
    std::vector<RankedItem> m_order;
    std::int64_t m_falsePositives = 0;
    double m_crossTriggerRate = 0;
    std::vector<std::uint32_t> m_unweighed; ///< Where false positives have started since the last record
};

Sweep::Sweep(std::span<const ScoredFile> files, int classIndex, PsdsTally& tally) : m_tally(tally)
{
    std::vector<SecondSpans> knownByFile;
    std::size_t places = 1;
    for (int file = 0; file < std::ssize(files); ++file) {
        const SecondSpan scored = scoredTime(files[file], classIndex);
        const auto& known = tally.eventsIn(file).known();
        knownByFile.push_back(known ? known->within(scored) : SecondSpans({scored}));
        for (const SecondSpan& time : knownByFile.back())
            places += static_cast<std::size_t>(time.length() * files[file].frameRate) + 4;
    }
    m_frames.reserve(places);
    m_order.reserve(places);
    for (int file = 0; file < std::ssize(files); ++file) {
        if (knownByFile[file].isEmpty())
            continue;
        const auto ranks = medianRanks(files[file].classes[classIndex].thresholded(), files[file].medianFrames);
        for (const SecondSpan& time : knownByFile[file])
            addStretch({file, time, files[file].frameRate}, ranks, files[file].firstFrame);
    }
    sortByRank(m_order);
}

void Sweep::addStretch(Stretch stretch, const std::vector<ScoreRank>& ranks, std::int64_t firstFrame)
{
    const FrameSpan frames =
        framesAround(stretch.time, stretch.frameRate).intersected({firstFrame, firstFrame + std::ssize(ranks)});
    stretch.placeOfFrameZero = std::ssize(m_frames) - frames.start;
    const auto timeOf = [&](std::int64_t frame) {
        return stretch.timeOf(frame + stretch.placeOfFrameZero, frame + stretch.placeOfFrameZero);
    };
    for (std::int64_t frame = frames.start; frame < frames.end; ++frame) {
        const ScoreRank rank = ranks[frame - firstFrame];
        const bool isOutside = (frame == frames.start || frame + 1 == frames.end) && timeOf(frame).isEmpty();
        if (rank != rankOfNan && !isOutside)
            m_order.push_back({rank, static_cast<std::uint32_t>(m_frames.size())});
        m_frames.emplace_back().stretch = static_cast<std::uint32_t>(m_stretches.size());
    }
    m_frames.emplace_back();
    m_stretches.push_back(stretch);

    const TrueEvents& events = m_tally.eventsIn(stretch.file);
    const auto [firstEvent, endEvent] = events.overlapping(stretch.time);
    for (const SecondSpan& event : std::span(events.spans()).subspan(firstEvent, endEvent - firstEvent)) {
        const FrameSpan touched = framesAround(event, stretch.frameRate).intersected(frames);
        for (std::int64_t frame = touched.start; frame < touched.end; ++frame)
            m_frames[frame + stretch.placeOfFrameZero].overlap +=
                std::max(0.0, timeOf(frame).intersected(event).length());
    }
}

void Sweep::detect(std::uint32_t first, std::uint32_t last)
{
    const Stretch& stretch = m_stretches[m_frames[first].stretch];
    const std::uint32_t start = m_frames[first - 1].otherEnd != 0 ? m_frames[first - 1].otherEnd : first;
    const std::uint32_t end = m_frames[last + 1].otherEnd != 0 ? m_frames[last + 1].otherEnd : last;
    double added = 0;
    for (std::uint32_t place = first; place <= last; ++place)
        added += m_frames[place].overlap;
    const double overlap =
        added + (start < first ? m_frames[start].overlap : 0) + (end > last ? m_frames[last + 1].overlap : 0);
    const bool isRelevant = overlap > 0 && m_tally.isRelevant(stretch.timeOf(start, end), overlap);

    // What was covered and stays so is left alone, or a long detection would visit all of its events at every step.
    const auto absorb = [&](std::uint32_t from, std::uint32_t to) {
        const Verdict verdict = m_frames[from].verdict;
        m_frames[from].verdict = Verdict::None;
        if ((verdict == Verdict::Relevant) != isRelevant && m_frames[from].overlap > 0)
            m_tally.cover(stretch.file, stretch.timeOf(from, to), isRelevant ? 1 : -1);
        m_falsePositives -= verdict != Verdict::Relevant;
        if (verdict == Verdict::FalseAndWeighed)
            m_crossTriggerRate -= m_tally.crossTriggerRate(stretch.file, stretch.timeOf(from, to));
    };
    if (start < first)
        absorb(start, first - 1);
    if (end > last)
        absorb(last + 1, end);
    if (isRelevant && added > 0)
        m_tally.cover(stretch.file, stretch.timeOf(first, last), 1);

    m_frames[start].overlap = overlap;
    m_frames[start].verdict = isRelevant ? Verdict::Relevant : Verdict::False;
    m_frames[start].otherEnd = end;
    m_frames[end].otherEnd = start;
    if (!isRelevant) {
        ++m_falsePositives;
        m_unweighed.push_back(start);
    }
}

// Cross-triggers take a search in every other class, so they are weighed only at thresholds that could count.
void Sweep::record()
{
    if (!m_tally.couldImprove(m_falsePositives))
        return;
    for (const std::uint32_t place : m_unweighed) {
        Frame& frame = m_frames[place];
        if (frame.verdict == Verdict::False) {
            const Stretch& stretch = m_stretches[frame.stretch];
            m_crossTriggerRate += m_tally.crossTriggerRate(stretch.file, stretch.timeOf(place, frame.otherEnd));
            frame.verdict = Verdict::FalseAndWeighed;
        }
    }
    m_unweighed.clear();
    m_tally.record(m_falsePositives, m_crossTriggerRate);
}

void Sweep::run()
{
    constexpr std::size_t prefetchDistance = 16;
    for (std::size_t next = 0; next < m_order.size();) {
        __builtin_prefetch(&m_frames[m_order[std::min(next + prefetchDistance, m_order.size() - 1)].index]);
        const auto [rank, first] = m_order[next++];
        const auto isTied = [&, rank = rank] { return next < m_order.size() && m_order[next].rank == rank; };
        std::uint32_t last = first;
        for (; isTied() && m_order[next].index == last + 1; ++next)
            ++last;
        detect(first, last);
        if (!isTied())
            record();
    }
}

} // namespace

FrameSpan framesAround(SecondSpan time, double frameRate)
{
    return {static_cast<std::int64_t>(std::floor(time.start * frameRate)),
            static_cast<std::int64_t>(std::ceil(time.end * frameRate))};
}

void sweepThresholds(std::span<const ScoredFile> files, int classIndex, PsdsTally& tally)
{
    Sweep(files, classIndex, tally).run();
}

} // namespace earmark
