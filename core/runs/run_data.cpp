#include "runs/run_data.h"

#include "base/error.h"
#include "model/tagger.h"
#include "runs/batch_items.h"
#include "runs/batch_sampler.h"
#include "runs/clip_loading.h"
#include "runs/label_digests.h"
#include "runs/scene_batches.h"
#include "runs/stages.h"
#include "runs/weak_labels.h"
#include "workflows/embedder.h"
#include "workflows/sound_sources.h"

namespace earmark {
namespace {

/// A tag is about its whole clip, so an item then spans as many chunks as the clips need.
int chunksPerTaggedItem(const std::vector<Clip>& clips, const Architecture& architecture)
{
    std::int64_t longest = 1;
    for (const Clip& clip : clips)
        longest = std::max(longest, clip.hasTags() ? clip.frames : 0);
    const auto frames = std::min<std::int64_t>(longest, tagWindowSeconds * architecture.frameRate);
    return static_cast<int>((frames + architecture.chunkFrames - 1) / architecture.chunkFrames);
}

/// Absent tags stay, since they are right about every frame.
void dropTagsOfClassesWithEvents(std::vector<Clip>& clips)
{
    for (int index = 0; index < std::ssize(clips.front().classes); ++index) {
        if (countLabels(clips, index).presentFrames == 0)
            continue;
        for (Clip& clip : clips) {
            if (clip.classes[index].tag == Target::Present)
                clip.classes[index].tag = Target::Unknown;
        }
    }
}

/// Pre-training on its own has no project.
QMap<QByteArray, SampleSpans> heldOutAudio(const QString& projectPath)
{
    QMap<QByteArray, SampleSpans> audio;
    if (projectPath.isEmpty())
        return audio;
    for (const Recording& recording : Project::open(projectPath).recordings()) {
        const SampleSpans spans = heldOutSpans(recording);
        if (!spans.isEmpty())
            audio[recording.fingerprint] = audio[recording.fingerprint].united(spans);
    }
    return audio;
}

} // namespace

void addLearnedAudio(ModelInfo& model, const QByteArray& fingerprint, const SampleSpans& spans)
{
    model.learnedFrom[fingerprint] = model.learnedFrom[fingerprint].united(spans);
}

RunData::RunData(TrainingPlan plan, const QString& projectPath, RunState& state, Reporter& reporter)
    : m_plan(std::move(plan)),
      m_store(state.model.architecture, makeEmbedder(state.pretrained, state.settings.compute, Embedder::Cache::OnDisk))
{
    if (state.current().kind == StageKind::Scenes)
        loadScenes(projectPath, state, reporter);
    const bool isAugmented = augments(state.settings, state.recipe);
    m_variants = loadClips(
        m_plan.training, isAugmented, m_store,
        isAugmented ? QObject::tr("Augmenting training audio") : QObject::tr("Reading training audio"), reporter);
    loadClips(m_plan.validation, false, m_store, QObject::tr("Reading validation audio"), reporter);
    loadClips(m_plan.unlabelled, false, m_store, QObject::tr("Reading unlabelled audio"), reporter);

    for (const auto& [clips, split] :
         {std::pair(&m_plan.training, Split::Train), {&m_plan.validation, Split::Validation}}) {
        for (const Clip& clip : *clips)
            addLearnedAudio(state.model, clip.recording->fingerprint, clip.recording->spansIn(split));
    }
}

RunData::~RunData() = default;

void RunData::loadScenes(const QString& projectPath, RunState& state, Reporter& reporter)
{
    const RunSettings& settings = state.settings;
    const QString sources = settings.sources.isEmpty() ? projectPath : settings.sources;
    LoadedSounds sounds = loadSounds({sources, settings.backgrounds, heldOutAudio(projectPath)},
                                     state.model.architecture.sampleRate, reporter);
    for (const auto& [fingerprint, spans] : sounds.learnedFrom.asKeyValueRange())
        addLearnedAudio(state.model, fingerprint, spans);
    if (state.isPretraining) {
        if (!state.model.classes.isEmpty() && state.model.classes != sounds.bank.classes)
            throw Error(sources, QObject::tr("has other classes than before, so the run cannot be resumed"));
        state.model.classes = sounds.bank.classes;
    }
    m_scenes = std::make_unique<SceneBatches>(std::move(sounds.bank), settings.snr, m_store.frontEnd());
    m_validationScenes = m_scenes->storeScenes(m_store);
}

const std::vector<Clip>& RunData::validationOf(StageKind kind) const
{
    if (kind == StageKind::Scenes)
        return m_validationScenes;
    return m_plan.validation.empty() ? m_plan.training : m_plan.validation;
}

std::vector<Clip> RunData::clipsOf(const RunState& state) const
{
    const StageKind kind = state.current().kind;
    std::vector<Clip> clips = m_plan.training;
    std::ranges::copy(m_variants, std::back_inserter(clips));
    if (kind == StageKind::Events || kind == StageKind::Tags || kind == StageKind::SelfTraining)
        return clips;

    const ModelInfo& model = state.model;
    if (kind == StageKind::Refinement)
        dropTagsOfClassesWithEvents(clips);
    else
        std::ranges::move(
            pseudoLabelledClips(m_plan.unlabelled, model.classes, model.pseudoLabels, model.architecture.frameRate),
            std::back_inserter(clips));
    for (Clip& clip : clips) {
        if (clip.hasTags())
            clip = withTagsOnFrames(clip, kind == StageKind::TagsOnFrames ? clip.all() : loudFrames(clip, m_store));
    }
    return clips;
}

StageData RunData::stage(const RunState& state, std::vector<Clip> labelledByModel) const
{
    const StageKind kind = state.current().kind;
    if (kind == StageKind::Scenes)
        return {[this](int chunks, std::uint64_t seed) { return m_scenes->batch(chunks, seed); }, m_validationScenes};

    const Architecture& architecture = m_store.architecture();
    const int chunksPerItem = kind == StageKind::Tags ? chunksPerTaggedItem(m_plan.training, architecture) : 1;
    SamplerSettings settings{.itemFrames = chunksPerItem * architecture.chunkFrames,
                             .avoidsPadding = kind == StageKind::Tags || kind == StageKind::TagsOnFrames,
                             .mixes = augments(state.settings, state.recipe)};
    for (const Method method : {Method::Warping, Method::Equalising, Method::Mixing, Method::Pasting}) {
        if (state.settings.uses(method))
            settings.methods.insert(method);
    }
    const auto people = std::make_shared<const BatchSampler>(clipsOf(state), architecture, settings);
    const LabelCounts counts = countLabels(labelledByModel);
    const auto model = counts.presentFrames + counts.absentFrames > 0
                           ? std::make_shared<const BatchSampler>(std::move(labelledByModel), architecture, settings)
                           : nullptr;
    return {[=](int chunks, std::uint64_t seed) {
                const int items = std::max(1, chunks / chunksPerItem);
                const int modelsItems = model ? items / 2 : 0;
                Batch batch = people->batch(items - modelsItems, seed);
                if (modelsItems > 0)
                    appendItem(batch, model->batch(modelsItems, ~seed));
                return batch;
            },
            validationOf(kind)};
}

} // namespace earmark
