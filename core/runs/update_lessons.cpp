#include "runs/update_lessons.h"

#include "runs/label_digests.h"
#include "synthesis/random.h"
#include "workflows/encoding_cache.h"
#include "workflows/frame_targets.h"
#include "workflows/model_classes.h"

#include <QFileInfo>

#include <deque>

namespace earmark {
namespace {

constexpr std::size_t mostCorrections = 150;
constexpr std::size_t mostRehearsals = 150;
constexpr std::size_t mostAnchors = 100;
constexpr int contextFrames = 32;

/// For rehearsals, and again for anchors. Encoding this much takes about half a second.
constexpr double mostSecondsToEncode = 900;

struct Audio {
    std::shared_ptr<const Recording> recording;
    RecordingLabels labels;
    std::vector<LabelledBlock> blocks;
    bool isEncoded = false;
};

struct Candidate {
    Audio* audio;
    LabelledBlock block;
};

void shuffle(std::vector<Candidate>& candidates, Random& random)
{
    for (auto index = std::ssize(candidates) - 1; index > 0; --index)
        std::swap(candidates[index], candidates[random.whole(0, index)]);
}

/// Each class, and the blocks without events, take turns, so that no rare class is left out.
std::vector<Candidate> inTurnsByClass(const std::vector<Candidate>& candidates)
{
    std::map<Id, int> turns;
    std::multimap<int, Candidate> byTurn;
    for (const Candidate& candidate : candidates) {
        Id rarest = 0;
        for (const Event& event : candidate.audio->labels.events) {
            if (event.covered().overlaps(candidate.block.span) && (rarest == 0 || turns[event.classId] < turns[rarest]))
                rarest = event.classId;
        }
        byTurn.emplace(turns[rarest]++, candidate);
    }
    std::vector<Candidate> ordered;
    for (const auto& [turn, candidate] : byTurn)
        ordered.push_back(candidate);
    return ordered;
}

std::vector<Candidate> affordable(const std::vector<Candidate>& candidates, const ModelInfo& model, std::size_t most)
{
    std::vector<Candidate> chosen;
    double secondsLeft = mostSecondsToEncode;
    for (auto candidate = candidates.begin(); candidate != candidates.end() && chosen.size() < most; ++candidate) {
        Audio& audio = *candidate->audio;
        audio.isEncoded = audio.isEncoded || hasCachedEncoding(model, *audio.recording);
        if (!audio.isEncoded && audio.recording->duration() <= secondsLeft &&
            QFileInfo::exists(audio.recording->path)) {
            secondsLeft -= audio.recording->duration();
            audio.isEncoded = true;
        }
        if (audio.isEncoded)
            chosen.push_back(*candidate);
    }
    return chosen;
}

/// Audio that the model has not learned by heart shows best where its boundaries lie.
std::vector<Candidate> anchorsIn(std::deque<Audio>& all, const Architecture& architecture, Random& random)
{
    std::vector<Candidate> anchors;
    for (std::size_t tries = 0; tries < 10 * mostAnchors; ++tries) {
        Audio& audio = all[random.whole(0, std::ssize(all) - 1)];
        const Recording& recording = *audio.recording;
        const std::int64_t length =
            std::int64_t{architecture.chunkFrames} * recording.sampleRate / architecture.frameRate;
        const auto start = random.whole(0, (recording.length - 1) / length) * length;
        const SampleSpan span = recording.whole().intersected({start, start + length});
        const auto isSame = [&](const Candidate& other) { return other.audio == &audio && other.block.span == span; };
        const auto isLabelled = [&](const LabelledBlock& block) { return block.span.overlaps(span); };
        if (!teachingSpans(recording).within(span).isEmpty() && std::ranges::none_of(audio.blocks, isLabelled) &&
            std::ranges::none_of(anchors, isSame))
            anchors.push_back({&audio, {span}});
    }
    return anchors;
}

/// The project's class of each column; 0 where it has none. Classes with an event among the corrections are added.
std::vector<Id> columnsFor(const Project& project, const ModelInfo& model, const std::vector<Candidate>& corrections,
                           QStringList& newClasses)
{
    std::set<Id> corrected;
    for (const Candidate& correction : corrections) {
        for (const Event& event : correction.audio->labels.events) {
            if (event.covered().overlaps(correction.block.span))
                corrected.insert(event.classId);
        }
    }
    const auto classes = project.classes();
    const auto columns = modelColumns(model, classes);
    std::vector<Id> classIds(model.classes.size());
    for (std::size_t index = 0; index < classes.size(); ++index) {
        if (columns[index] >= 0) {
            classIds[columns[index]] = classes[index].id;
        } else if (corrected.contains(classes[index].id) && !model.classes.contains(classes[index].name)) {
            classIds.push_back(classes[index].id);
            newClasses.append(classes[index].name);
        }
    }
    return classIds;
}

void addLessons(Lesson::Kind kind, const std::vector<Candidate>& candidates, const std::vector<Id>& classIds,
                int frameRate, std::map<const Audio*, std::pair<Clip, FrameSpans>>& wholes,
                std::vector<Lesson>& lessons)
{
    for (const auto& [audio, block] : candidates) {
        const Recording& recording = *audio->recording;
        auto& [whole, scope] = wholes[audio];
        if (!whole.recording) {
            const FrameTargets targets(recording, audio->labels, classIds, teachingSpans(recording), frameRate);
            whole.recording = audio->recording;
            scope = targets.scope();
            for (int index = 0; index < std::ssize(classIds); ++index)
                whole.classes.push_back(
                    classIds[index] == 0 ? ClassLabels() : ClassLabels{targets.present(index), targets.absent(index)});
        }
        const FrameSpan frames =
            framesTouched(SampleSpans({block.span}), recording.sampleRate, frameRate).spans().front();
        for (const FrameSpan& part : scope.within({frames.start - contextFrames, frames.end + contextFrames})) {
            if (part.overlaps(frames))
                lessons.push_back({kind, whole.excerpt(part), block.span, block.digest});
        }
    }
}

} // namespace

LessonPlan planLessons(const Project& project, const ModelInfo& model, const std::optional<Recording>& shown)
{
    std::deque<Audio> all;
    std::vector<Candidate> corrections;
    std::vector<Candidate> rehearsals;
    for (const Recording& recording : project.recordings()) {
        Audio& audio = all.emplace_back(std::make_shared<const Recording>(recording), project.labels(recording.id));
        audio.blocks = labelledBlocks(recording, audio.labels);
        for (const LabelledBlock& block : audio.blocks)
            (std::ranges::binary_search(model.labelDigests, block.digest) ? rehearsals : corrections)
                .push_back({&audio, block});
    }
    LessonPlan plan;
    if (corrections.empty())
        return plan;

    for (const Candidate& rehearsal : rehearsals)
        plan.learnedDigests.insert(rehearsal.block.digest);

    Random random(qHash(model.checksum, 0), 0);
    shuffle(corrections, random);
    std::ranges::stable_partition(corrections,
                                  [&](const Candidate& one) { return shown && one.audio->recording->id == shown->id; });
    plan.correctionsLeft = corrections.size() - std::min(corrections.size(), mostCorrections);
    corrections.resize(corrections.size() - plan.correctionsLeft);
    for (const Candidate& correction : corrections)
        correction.audio->isEncoded = true;
    shuffle(rehearsals, random);
    rehearsals.resize(std::min(rehearsals.size(), 20 * mostRehearsals));

    const auto classIds = columnsFor(project, model, corrections, plan.newClasses);
    std::map<const Audio*, std::pair<Clip, FrameSpans>> wholes;
    const auto add = [&](Lesson::Kind kind, const std::vector<Candidate>& candidates) {
        addLessons(kind, candidates, classIds, model.architecture.frameRate, wholes, plan.lessons);
    };
    add(Lesson::Kind::Correction, corrections);
    if (plan.lessons.empty())
        return {};
    add(Lesson::Kind::Rehearsal, affordable(inTurnsByClass(rehearsals), model, mostRehearsals));
    add(Lesson::Kind::Anchor, affordable(anchorsIn(all, model.architecture, random), model, mostAnchors));
    return plan;
}

} // namespace earmark
