#include "probing/frame_labels.h"

#include "model/post_processor.h"
#include "workflows/frame_targets.h"

namespace earmark {
namespace {

std::vector<FrameSource> mostDoubtfulFirst(const std::vector<FrameSource>& sources, int background)
{
    std::multimap<std::tuple<bool, bool, int>, const FrameSource*> byRank;
    for (const FrameSource& one : sources)
        byRank.emplace(std::tuple(one.found == one.label, one.found == background, -one.chosenFrames), &one);
    std::vector<FrameSource> sorted;
    sorted.reserve(sources.size());
    for (const auto& [rank, source] : byRank)
        sorted.push_back(*source);
    return sorted;
}

} // namespace

FrameLabels::FrameLabels(const Project& project, std::shared_ptr<const FrameProbe> probe, Reporter& reporter)
    : m_probe(std::move(probe)), m_classes(FrameClasses::asSampled(m_probe->sample))
{
    const FrameSample& sample = m_probe->sample;
    readClasses(project);
    for (Recording& recording : project.recordings())
        m_recordings[recording.id] = std::move(recording);

    for (Span<int> own; own.end < std::ssize(sample.frames);) {
        reporter.progress(QObject::tr("Reading labels"), own.end / static_cast<double>(sample.frames.size()));
        const int index = sample.frames[own.end].recording;
        const auto end = std::ranges::upper_bound(sample.frames, index, {}, &SampledFrame::recording);
        own = {own.end, static_cast<int>(end - sample.frames.begin())};
        // The frames of a removed recording keep the labels that they were drawn with.
        if (const auto found = m_recordings.find(sample.recordings[index].id); found != m_recordings.end()) {
            std::fill_n(m_classes.labels.begin() + own.start, own.length(), sample.background());
            addEvents(project.labels(found->first).events, found->second, own);
        }
    }
}

void FrameLabels::readClasses(const Project& project)
{
    for (const SampledClass& one : m_probe->sample.classes)
        m_classIds.push_back(one.id);
    for (const SoundClass& one : project.classes()) {
        const auto label = std::ranges::find(m_classIds, one.id) - m_classIds.begin();
        if (label == std::ssize(m_classIds)) {
            m_classIds.push_back(one.id);
            m_classes.names.emplace_back();
        }
        m_classes.names[label] = one.name;
    }
    m_classIds.push_back(0);
    m_classes.names.append(QObject::tr("No class"));
}

void FrameLabels::addEvents(const std::vector<Event>& events, const Recording& recording, Span<int> frames)
{
    const FrameSample& sample = m_probe->sample;
    const auto own = std::span(sample.frames).subspan(frames.start, frames.length());
    const auto firstFrom = [&](std::int64_t frame) {
        return frames.start +
               static_cast<int>(std::ranges::lower_bound(own, frame, {}, &SampledFrame::frame) - own.begin());
    };
    const auto isIntact = [&](int frame) {
        return m_classes.labels[frame] == sample.frames[frame].label && m_classes.labels[frame] != sample.background();
    };

    std::vector<EventFrames> touching;
    for (const Event& event : events) {
        const auto found = std::ranges::find(m_classIds, event.classId);
        const bool hasClass = event.classId != 0 && found != m_classIds.end();
        EventFrames& one = touching.emplace_back(
            EventFrames{event, static_cast<int>(hasClass ? found - m_classIds.begin() : std::ssize(m_classIds) - 1)});
        const FrameSpan span =
            *framesTouched(SampleSpans({event.covered()}), recording.sampleRate, sample.frameRate).begin();
        for (int frame = firstFrom(span.start), end = firstFrom(span.end); frame < end; ++frame) {
            one.frames.push_back(frame);
            if (!isIntact(frame))
                m_classes.labels[frame] = one.label;
        }
    }
    // An event that merely overlaps the one for which a frame was drawn is not behind that frame.
    for (EventFrames& one : touching) {
        std::erase_if(one.frames, [&](int frame) { return isIntact(frame) && m_classes.labels[frame] != one.label; });
        if (!one.frames.empty())
            m_events.push_back(std::move(one));
    }
}

const Recording* FrameLabels::recordingOf(int frame) const
{
    const FrameSample& sample = m_probe->sample;
    const auto found = m_recordings.find(sample.recordings[sample.frames[frame].recording].id);
    return found == m_recordings.end() ? nullptr : &found->second;
}

SampleSpan FrameLabels::spanOf(int frame) const
{
    const Recording& recording = *recordingOf(frame);
    const auto number = m_probe->sample.frames[frame].frame;
    return recording.samples(secondsOf({number, number + 1}, m_probe->sample.frameRate, recording.duration()));
}

std::optional<FramePlace> FrameLabels::placeOf(int frame) const
{
    if (recordingOf(frame) == nullptr)
        return std::nullopt;
    const auto found = std::ranges::find_if(
        m_events, [&](const EventFrames& one) { return std::ranges::binary_search(one.frames, frame); });
    return FramePlace{*recordingOf(frame), spanOf(frame),
                      found == m_events.end() ? SampleSpan() : found->event.covered()};
}

FrameSource FrameLabels::sourceOf(const std::vector<int>& frames) const
{
    const FrameSample& sample = m_probe->sample;
    FrameSource source{.recordingId = recordingOf(frames.front())->id,
                       .span = {spanOf(frames.front()).start, spanOf(frames.back()).end},
                       .label = sample.background(),
                       .middleFrame = frames[frames.size() / 2],
                       .chosenFrames = static_cast<int>(frames.size()),
                       .plottedFrames = static_cast<int>(frames.size())};
    std::map<int, int> votes;
    for (const int frame : frames) {
        ++votes[m_probe->found[frame]];
        source.isEdited = source.isEdited || m_classes.labels[frame] != sample.frames[frame].label;
    }
    source.found = std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; })->first;
    return source;
}

/// Frames up to a second apart are one place, unless an event is seen between them.
void FrameLabels::addPlaces(const std::vector<int>& frames, std::vector<FrameSource>& sources) const
{
    const FrameSample& sample = m_probe->sample;
    std::vector<int> place;
    for (std::size_t index = 0; index < frames.size(); ++index) {
        place.push_back(frames[index]);
        const SampledFrame& one = sample.frames[frames[index]];
        const SampledFrame* next = index + 1 < frames.size() ? &sample.frames[frames[index + 1]] : nullptr;
        if (next == nullptr || next->recording != one.recording || next->frame - one.frame > sample.frameRate ||
            std::any_of(&m_classes.labels[frames[index]], &m_classes.labels[frames[index + 1]],
                        [&](int label) { return label != sample.background(); }))
            sources.push_back(sourceOf(std::exchange(place, {})));
    }
}

std::vector<FrameSource> FrameLabels::sourcesOf(const std::vector<int>& chosenFrames) const
{
    std::vector<bool> isChosen(m_classes.labels.size());
    for (const int frame : chosenFrames)
        isChosen[frame] = true;

    std::vector<FrameSource> sources;
    for (const EventFrames& one : m_events) {
        std::vector<int> frames;
        std::ranges::copy_if(one.frames, std::back_inserter(frames), [&](int frame) { return isChosen[frame]; });
        if (frames.empty())
            continue;
        FrameSource& source = sources.emplace_back(sourceOf(frames));
        source.span = one.event.covered();
        source.event = one.event;
        source.label = one.label;
        source.plottedFrames = static_cast<int>(one.frames.size());
    }
    std::vector<int> bare;
    for (int frame = 0; frame < std::ssize(isChosen); ++frame) {
        if (isChosen[frame] && m_classes.labels[frame] == m_probe->sample.background() && recordingOf(frame) != nullptr)
            bare.push_back(frame);
    }
    addPlaces(bare, sources);
    return mostDoubtfulFirst(sources, m_probe->sample.background());
}

Edit relabelling(const std::vector<Event>& events, Id classId)
{
    Edit edit;
    for (const Event& event : events) {
        if (event.classId == classId)
            continue;
        edit.removed.events.push_back(event);
        edit.added.events.push_back(event);
        edit.added.events.back().classId = classId;
    }
    return edit;
}

} // namespace earmark
