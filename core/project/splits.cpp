#include "project/splits.h"

#include <QHash>

#include <array>
#include <cmath>
#include <numeric>
#include <set>

namespace earmark {
namespace {

constexpr std::array<double, 3> shares = {0.6, 0.2, 0.2};
constexpr double shortestBlockSeconds = 2;
constexpr double longestBlockSeconds = 300;
constexpr double blocksAimedAt = 10;

/// Seconds for which each class is present. Under anyClass: seconds for which anything is known.
using Load = std::map<Id, double>;
constexpr Id anyClass = 0;

/// Tags are balanced apart from events, or many tagged clips could take a class's few events out of a split.
constexpr Id taggedWith(Id classId)
{
    return -classId;
}

void add(Load& sum, const Load& load)
{
    for (const auto& [classId, seconds] : load)
        sum[classId] += seconds;
}

struct LabelledRecording {
    const Recording* recording = nullptr;
    std::map<Id, SampleSpans> spans; ///< With the keys of a Load
    bool hasEvents = false;
    bool hasTags = false;

    bool isLabelled() const { return !spans.at(anyClass).isEmpty(); }
    bool hasOnlyTags() const { return hasTags && !hasEvents; }

    Load loadIn(SampleSpan window) const
    {
        Load load;
        for (const auto& [classId, own] : spans) {
            if (const auto samples = own.within(window).length(); samples > 0)
                load[classId] = recording->seconds(samples);
        }
        return load;
    }
};

/// Audio that goes to one split as a whole.
struct Unit {
    std::vector<std::pair<QByteArray, SampleSpan>> parts;
    Load load;
    std::optional<Split> split;
};

/// Identical recordings count as one, with the labels of all.
std::map<std::size_t, LabelledRecording> readDistinctAudio(const Project& project,
                                                           const std::vector<Recording>& recordings)
{
    std::map<std::size_t, LabelledRecording> distinct;
    QHash<QByteArray, std::size_t> firstWithFingerprint;
    for (std::size_t index = 0; index < recordings.size(); ++index) {
        const Recording& recording = recordings[index];
        if (!firstWithFingerprint.contains(recording.fingerprint))
            firstWithFingerprint[recording.fingerprint] = index;
        LabelledRecording& audio = distinct[firstWithFingerprint[recording.fingerprint]];
        audio.recording = &recording;

        const RecordingLabels labels = project.labels(recording.id);
        std::set<Id> classes = {anyClass};
        for (const Event& event : labels.events)
            classes.insert(event.classId);
        for (const Id classId : classes) {
            audio.spans[classId] =
                audio.spans[classId].united(classId == anyClass ? labels.knownForAnyClass() : labels.present(classId));
        }
        audio.hasEvents = audio.hasEvents || !labels.events.empty();
        audio.hasTags = audio.hasTags || !labels.tags.empty();
        if (!labels.hasOnlyTags())
            continue;
        audio.spans[anyClass] = SampleSpans({recording.whole()});
        for (const auto& [classId, isPresent] : labels.tags) {
            if (isPresent)
                audio.spans[taggedWith(classId)] = audio.spans[anyClass];
        }
    }
    return distinct;
}

void addBlocks(const LabelledRecording& audio, double blockSeconds, std::vector<Unit>& units)
{
    const Recording& recording = *audio.recording;
    std::vector<SampleSpan> assigned;
    for (const SplitSpan& part : recording.splits) {
        units.push_back({{{recording.fingerprint, part.span}}, audio.loadIn(part.span), part.split});
        assigned.push_back(part.span);
    }
    for (const SampleSpan& free : SampleSpans({recording.whole()}).without(SampleSpans(assigned))) {
        const auto count = std::max(1LL, std::llround(recording.seconds(free.length()) / blockSeconds));
        for (std::int64_t index = 0; index < count; ++index) {
            const SampleSpan block{free.start + free.length() * index / count,
                                   free.start + free.length() * (index + 1) / count};
            units.push_back({{{recording.fingerprint, block}}, audio.loadIn(block), {}});
        }
    }
}

/// Places the units that weigh most for some class first, each where its classes are furthest below their share.
void balance(std::vector<Unit>& units)
{
    Load total;
    std::array<Load, shares.size()> held;
    for (const Unit& unit : units) {
        add(total, unit.load);
        if (unit.split)
            add(held.at(static_cast<int>(*unit.split)), unit.load);
    }

    std::vector<std::pair<double, Unit*>> waiting;
    for (Unit& unit : units) {
        double weight = 0;
        for (const auto& [classId, seconds] : unit.load)
            weight = std::max(weight, seconds / total[classId]);
        if (!unit.split && weight > 0)
            waiting.emplace_back(weight, &unit);
    }
    std::ranges::stable_sort(waiting, std::greater(), &std::pair<double, Unit*>::first);

    for (const auto& [weight, unit] : waiting) {
        std::array<double, shares.size()> need{};
        bool isNewToTraining = false;
        for (const auto& [classId, seconds] : unit->load) {
            isNewToTraining = isNewToTraining || !held.front().contains(classId) || held.front()[classId] == 0;
            for (std::size_t split = 0; split < shares.size(); ++split)
                need[split] += seconds / total[classId] * (1 - held[split][classId] / (shares[split] * total[classId]));
        }
        const auto chosen = isNewToTraining ? 0 : std::ranges::max_element(need) - need.begin();
        unit->split = static_cast<Split>(chosen);
        add(held.at(chosen), unit->load);
    }
}

std::vector<Unit> unitsOf(const Project& project, const std::vector<Recording>& recordings)
{
    const auto families = splitFamilies(recordings);
    const auto distinct = readDistinctAudio(project, recordings);

    std::set<std::size_t> labelledFamilies;
    std::set<std::size_t> timedFamilies;
    std::map<std::size_t, Unit> wholeUnits;
    double timedSeconds = 0;
    for (const auto& [index, audio] : distinct) {
        if (audio.isLabelled())
            labelledFamilies.insert(families[index]);
        if (audio.isLabelled() && !audio.hasOnlyTags()) {
            timedFamilies.insert(families[index]);
            timedSeconds += audio.recording->seconds(audio.spans.at(anyClass).length());
        }
        if (audio.recording->wholeSplit())
            wholeUnits[families[index]].split = audio.recording->wholeSplit();
    }

    const double blockSeconds = std::clamp(timedSeconds / blocksAimedAt, shortestBlockSeconds, longestBlockSeconds);
    std::vector<Unit> units;
    for (const auto& [index, audio] : distinct) {
        const Recording& recording = *audio.recording;
        Unit& family = wholeUnits[families[index]];
        // However many clips are tagged, each split needs events of its own.
        const bool areFew = (audio.hasEvents ? timedFamilies : labelledFamilies).size() < fewestGroupsToSplit;
        const bool needsBlocks = areFew && !family.split && !audio.hasOnlyTags();
        if (recording.splits.empty() ? needsBlocks : !recording.wholeSplit()) {
            addBlocks(audio, blockSeconds, units);
        } else {
            family.parts.emplace_back(recording.fingerprint, recording.whole());
            add(family.load, audio.loadIn(recording.whole()));
        }
    }
    for (auto& [family, unit] : wholeUnits)
        units.push_back(std::move(unit));
    return units;
}

} // namespace

std::vector<std::size_t> splitFamilies(const std::vector<Recording>& recordings)
{
    std::vector<std::size_t> parent(recordings.size());
    std::iota(parent.begin(), parent.end(), 0);
    const auto root = [&](std::size_t index) {
        while (parent[index] != index)
            index = parent[index] = parent[parent[index]];
        return index;
    };

    QHash<QString, std::size_t> memberOf;
    const auto join = [&](std::size_t index, const QString& key) {
        const auto own = root(index);
        const auto other = root(memberOf.value(key, index));
        parent[std::max(own, other)] = std::min(own, other);
        memberOf[key] = index;
    };
    for (std::size_t index = 0; index < recordings.size(); ++index) {
        join(index, "audio " + recordings[index].fingerprint);
        if (!recordings[index].group.isEmpty())
            join(index, "group " + recordings[index].group);
    }
    for (std::size_t index = 0; index < parent.size(); ++index)
        parent[index] = root(index);
    return parent;
}

std::vector<Recording> proposedSplits(const Project& project)
{
    auto recordings = project.recordings();
    auto units = unitsOf(project, recordings);
    balance(units);

    QHash<QByteArray, std::vector<SplitSpan>> splits;
    for (const Unit& unit : units) {
        for (const auto& [fingerprint, span] : unit.parts) {
            if (unit.split)
                splits[fingerprint].push_back({span, *unit.split});
        }
    }
    for (Recording& recording : recordings) {
        if (const auto& proposed = splits[recording.fingerprint]; proposed.size() > recording.splits.size()) {
            recording.splits = proposed;
            std::ranges::sort(recording.splits, {}, &SplitSpan::span);
        }
    }
    return recordings;
}

bool usesTimeBlocks(const std::vector<Recording>& recordings)
{
    return std::ranges::any_of(
        recordings, [](const Recording& recording) { return !recording.splits.empty() && !recording.wholeSplit(); });
}

bool assignSplits(Project& project)
{
    std::vector<Recording> proposed;
    project.transaction([&] {
        const auto stored = project.recordings();
        proposed = proposedSplits(project);
        for (std::size_t index = 0; index < stored.size(); ++index) {
            if (proposed[index].splits != stored[index].splits)
                project.setSplits(proposed[index].fingerprint, proposed[index].splits);
        }
    });
    return usesTimeBlocks(proposed);
}

} // namespace earmark
