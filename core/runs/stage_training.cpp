#include "runs/stage_training.h"

#include "language/late_translation.h"
#include "learning/montage_rendering.h"
#include "learning/seeds.h"
#include "runs/self_training.h"
#include "runs/stages.h"
#include "runs/weak_labels.h"

#include <QElapsedTimer>
#include <QThread>

#include <cmath>
#include <deque>
#include <future>

namespace earmark {
namespace {

constexpr int calibrationChunks = 16;
constexpr int validationsPerStage = 20;
constexpr int lossPointsPerStage = 400;
constexpr int medianFramesWhileTraining = 3;
constexpr double weakMedianSeconds = 0.5;
constexpr int mostBatchesAhead = 8;
constexpr double compactWeightDecay = 0.2;
constexpr double averagedShare = 0.1;

/// Makes batches ahead on spare cores, so that a GPU need not wait. With few cores they are made when needed.
class BatchQueue {
public:
    explicit BatchQueue(std::function<Batch(int step)> make) : m_make(std::move(make)) {}

    Batch take(int step)
    {
        const int ahead = std::clamp(QThread::idealThreadCount() / 2 - 1, 0, mostBatchesAhead);
        while (std::ssize(m_pending) <= ahead)
            m_pending.push_back(std::async(ahead > 0 ? std::launch::async : std::launch::deferred, m_make,
                                           step + static_cast<int>(m_pending.size())));
        auto next = std::move(m_pending.front());
        m_pending.pop_front();
        return next.get();
    }

private:
    std::function<Batch(int)> m_make;
    std::deque<std::future<Batch>> m_pending;
};

bool learnsFromTags(StageKind kind)
{
    return kind != StageKind::Scenes && kind != StageKind::Events && kind != StageKind::SelfTraining;
}

/// The first two stages of the weak recipe are not meant to tell when something happens.
bool isJudgedByTags(StageKind kind, const LabelCounts& validation)
{
    const bool isTagging = kind == StageKind::Tags || kind == StageKind::TagsOnFrames;
    return !validation.canJudgeFrames() || (isTagging && validation.canJudgeTags());
}

bool hasBegun(const StageHistory& history)
{
    return history.stepsRun > 0 || !history.validations.empty();
}

void addLoss(StageHistory& history, int step, double loss)
{
    const int stepsPerPoint = (history.steps + lossPointsPerStage - 1) / lossPointsPerStage;
    const int earlier = (step - 1) % stepsPerPoint;
    if (earlier == 0 || history.losses.empty())
        history.losses.emplace_back();
    history.losses.back() = {step, (history.losses.back().loss * earlier + loss) / (earlier + 1)};
    history.stepsRun = step;
}

} // namespace

std::unique_ptr<Scorer> StageTraining::scorerOf(StageKind kind, const Weights& weights) const
{
    const auto classCount = static_cast<int>(m_data.validationOf(kind).front().classes.size());
    return m_engine.makeScorer(m_state.model.architecture, classCount, weights, m_state.settings.compute);
}

std::optional<int> StageTraining::fixedMedianFrames(StageKind kind) const
{
    const double chosen = m_state.settings.medianSeconds;
    if (chosen == 0 && (!learnsFromTags(kind) || kind == StageKind::Refinement))
        return std::nullopt;
    const auto frames = std::lround((chosen > 0 ? chosen : weakMedianSeconds) * m_state.model.architecture.frameRate);
    return std::min(static_cast<int>(frames / 2 * 2 + 1), longestMedianFrames);
}

Validation::Choice StageTraining::choosePostProcessing(StageKind kind, const Weights& weights) const
{
    const Validation validation(m_data.validationOf(kind), m_data.store(), *scorerOf(kind, weights));
    std::vector<PostProcessing> filters;
    if (const auto fixed = fixedMedianFrames(kind))
        filters = {validation.withMedian(*fixed)};
    else if (m_state.settings.uses(Method::Boxes))
        filters = {validation.withBoxes(4), validation.withBoxes(2), validation.withBoxes(8), validation.withBoxes(1)};
    else
        std::ranges::transform(std::array{5, 3, 9, 1, 15}, std::back_inserter(filters),
                               [&](int frames) { return validation.withMedian(frames); });
    return validation.bestChoice(filters, learnsFromTags(kind));
}

double StageTraining::validate(int step, const Weights& weights)
{
    StageHistory& history = m_state.current();
    const StageKind kind = history.kind;
    const Validation validation(m_data.validationOf(kind), m_data.store(), *scorerOf(kind, weights));
    const auto choice = validation.bestSharedThreshold(
        validation.withMedian(fixedMedianFrames(kind).value_or(medianFramesWhileTraining)), learnsFromTags(kind));
    const ValidationPoint point = history.isJudgedByTags
                                      ? ValidationPoint{step, validation.tagLoss(), choice.taggingF1.value_or(0)}
                                      : ValidationPoint{step, validation.frameLoss(), choice.segmentF1.value_or(0)};
    history.validations.push_back(point);
    m_reporter.validation(step, point.loss, point.f1);
    return point.f1;
}

void StageTraining::announce(int stage) const
{
    m_reporter.trainingStage(stage, static_cast<int>(m_state.stages.size()), stageTitle(m_state.stages[stage].kind));
}

void StageTraining::replayHistory() const
{
    for (int stage = 0; stage <= m_state.stage; ++stage) {
        const StageHistory& history = m_state.stages[stage];
        if (hasBegun(history))
            announce(stage);
        for (const LossPoint& point : history.losses)
            m_reporter.trainingStep(point.step, history.steps, point.loss);
        for (const ValidationPoint& point : history.validations)
            m_reporter.validation(point.step, point.loss, point.f1);
    }
}

std::vector<Clip> StageTraining::labelUnlabelled() const
{
    const auto& unlabelled = m_data.plan().unlabelled;
    for (const Clip& clip : unlabelled)
        addLearnedAudio(m_state.model, clip.recording->fingerprint,
                        SampleSpans({samplesOf(clip, m_state.model.architecture.frameRate)}));
    return labelledByModel(unlabelled, m_data.store(), *scorerOf(StageKind::Events, m_state.inherited),
                           choosePostProcessing(StageKind::Events, m_state.inherited).postProcessing);
}

std::unique_ptr<Learner> StageTraining::makeLearner(const StageData& data, std::uint64_t seed)
{
    const StageKind kind = m_state.current().kind;
    const bool keepsClasses = kind != StageKind::Scenes && kind != StageKind::Events && kind != StageKind::Tags;
    const RunSettings& settings = m_state.settings;
    auto learner = m_engine.makeLearner(
        {.architecture = m_state.model.architecture,
         .seed = seed,
         .compute = settings.compute,
         .inherited = m_state.inherited.empty() ? nullptr : &m_state.inherited,
         .inherit = keepsClasses ? Inherit::Everything : Inherit::Encoder,
         .freezesEncoder = freezesEncoder(kind, settings),
         .weightDecay = settings.isCompact() ? compactWeightDecay : 0,
         .averagedSteps =
             settings.uses(Method::Averaging) ? static_cast<int>(averagedShare * m_state.current().steps) : 0,
         .usesMuon = settings.uses(Method::Muon)},
        rendered(data.batch(calibrationChunks, seedOfPart(seed, 0)), m_state.model.architecture,
                 m_data.store().reader()));
    if (!m_state.learner.empty())
        learner->restore(m_state.learner);
    return learner;
}

bool StageTraining::train(double checkpointSeconds, const std::function<void()>& saveCheckpoint)
{
    const RunSettings& settings = m_state.settings;
    StageHistory& history = m_state.current();
    const StageData data =
        m_data.stage(m_state, history.kind == StageKind::SelfTraining ? labelUnlabelled() : std::vector<Clip>());
    history.isJudgedByTags = isJudgedByTags(history.kind, countLabels(data.validation));
    if (!hasBegun(history))
        announce(m_state.stage);

    // By kind, so that a stage meets the same batches whether or not another comes before it.
    const auto seed = seedOfPart(settings.seed, static_cast<std::uint64_t>(history.kind));
    // Scoring a chunk costs about a third of training on one, so this keeps validation to a tenth of the run.
    const auto affordableInterval =
        static_cast<int>(4 * countChunks(data.validation, m_state.model.architecture.chunkFrames) / settings.batchSize);
    const TrainingSchedule schedule{history.steps, settings.learningRateOrDefault(), seed,
                                    std::max({10, history.steps / validationsPerStage, affordableInterval}),
                                    settings.isCompact()};

    const QString device = translateEngineText(QString::fromStdString(m_engine.describeDevice(settings.compute)));
    const QString activity = m_state.stages.size() == 1 ? QObject::tr("Training on %1").arg(device)
                                                        : QObject::tr("Training on %1, stage %2 of %3")
                                                              .arg(device, QString::number(m_state.stage + 1),
                                                                   QString::number(m_state.stages.size()));
    const auto reportProgress = [&](int step) { m_reporter.progress(activity, 1.0 * step / history.steps); };
    reportProgress(m_state.progress.step);

    // With very few events, these stages may only do harm.
    if ((history.kind == StageKind::Refinement || history.kind == StageKind::SelfTraining) &&
        m_state.progress.best.empty())
        m_state.progress = {.bestScore = validate(0, m_state.inherited), .best = m_state.inherited};

    const auto learner = makeLearner(data, seed);
    const FeatureStore& store = m_data.store();
    const bool isHeld = history.kind != StageKind::Scenes && learner->holdFeatures(store.values(), store.reader());
    BatchQueue batches([&](int step) {
        Batch batch = data.batch(settings.batchSize, seedOfPart(seed, step));
        return isHeld ? std::move(batch) : rendered(std::move(batch), store.architecture(), store.reader());
    });
    QElapsedTimer sinceCheckpoint;
    sinceCheckpoint.start();
    const TrainingHooks hooks{.batch = [&](int step) { return batches.take(step); },
                              .onStep =
                                  [&](int step, double loss) {
                                      addLoss(history, step, loss);
                                      m_reporter.trainingStep(step, history.steps, loss);
                                      reportProgress(step);
                                  },
                              .validate = [&](int step, const Weights& weights) { return validate(step, weights); },
                              .onProgress =
                                  [&] {
                                      if (static_cast<double>(sinceCheckpoint.elapsed()) < 1000 * checkpointSeconds)
                                          return;
                                      m_state.learner = learner->state();
                                      saveCheckpoint();
                                      sinceCheckpoint.restart();
                                  },
                              .wantsStop = [&] { return m_reporter.wantsStop(); }};

    const bool isFinished = trainNetwork(*learner, schedule, m_state.progress, hooks);
    history.bestStep = m_state.progress.bestStep;
    if (isFinished)
        reportProgress(history.steps);
    else if (m_state.progress.step > 0)
        m_state.learner = learner->state();
    return isFinished;
}

} // namespace earmark
