#include "runs/stages.h"

#include "base/error.h"
#include "model/model_file.h"

namespace earmark {
namespace {

constexpr int fewestAutomaticSteps = 150;
constexpr int mostAutomaticSteps = 2000;
constexpr int automaticStepsPerFiveSeconds = 6;
constexpr int slownessOfTags = 2;
constexpr int automaticSceneSteps = 2000;

constexpr int fewestCompactSteps = 400;
constexpr int mostCompactSteps = 3000;
constexpr int compactStepsPerChunk = 8;

/// A fitted front end comes with the layers that are transferred.
bool sharesEncoder(Architecture first, const Architecture& second)
{
    if (first.frontEnd == FrontEndKind::FittedMel)
        return first.name == second.name && first.width == second.width;
    if (first.frontEnd == FrontEndKind::LogMel)
        first.name = second.name;
    return first == second;
}

int automaticSteps(const RunSettings& settings, const TrainingPlan& plan)
{
    const auto within = [](std::int64_t steps, int fewest, int most) {
        return static_cast<int>(std::clamp<std::int64_t>(steps, fewest, most));
    };
    if (settings.isCompact())
        return within(
            countChunks(plan.training, plan.architecture.chunkFrames) * compactStepsPerChunk, fewestCompactSteps,
            plan.recipe == Recipe::Strong && plan.unlabelled.empty() ? mostCompactSteps : mostCompactSteps / 2);
    return within(countChunks(plan.training, 5 * plan.architecture.frameRate) * automaticStepsPerFiveSeconds *
                      (plan.recipe == Recipe::Strong ? 1 : slownessOfTags),
                  fewestAutomaticSteps, mostAutomaticSteps);
}

QString describe(const Architecture& architecture)
{
    QString name = QString::fromStdString(std::string(architecture.name));
    if (architecture.frontEnd == FrontEndKind::LogMel)
        return name;
    if (architecture.frontEnd == FrontEndKind::FittedMel)
        return QObject::tr("%1 of width %2").arg(name).arg(architecture.width);
    return QObject::tr("%1 of width %2 at %3 Hz").arg(name).arg(architecture.width).arg(architecture.sampleRate);
}

} // namespace

StageHistory scenesStage(int steps)
{
    return {.kind = StageKind::Scenes, .steps = steps > 0 ? steps : automaticSceneSteps};
}

std::vector<StageHistory> planStages(const RunSettings& settings, const TrainingPlan& plan)
{
    const int steps = settings.steps > 0 ? settings.steps : automaticSteps(settings, plan);
    std::vector<StageHistory> stages;
    if (settings.pretrain)
        stages.push_back(scenesStage(settings.pretrainSteps));
    stages.push_back({.kind = plan.recipe == Recipe::Strong ? StageKind::Events : StageKind::Tags, .steps = steps});
    if (plan.recipe == Recipe::Strong && !plan.unlabelled.empty())
        stages.push_back({.kind = StageKind::SelfTraining, .steps = steps});
    if (plan.recipe == Recipe::Weak) {
        stages.push_back({.kind = StageKind::TagsOnFrames, .steps = steps});
        stages.push_back({.kind = StageKind::LoudFrames, .steps = steps});
        if (countLabels(plan.training).presentFrames > 0)
            stages.push_back({.kind = StageKind::Refinement, .steps = steps});
    }
    return stages;
}

bool augments(const RunSettings& settings, Recipe recipe)
{
    return settings.augment == Switch::Automatic ? recipe != Recipe::Strong && !settings.isCompact()
                                                 : settings.augment == Switch::Yes;
}

bool freezesEncoder(StageKind kind, const RunSettings& settings)
{
    return kind == StageKind::LoudFrames || (settings.freeze && kind != StageKind::Scenes);
}

void requireUsableSettings(const RunSettings& settings)
{
    const Architecture architecture = settings.architecture();
    if (settings.freeze && settings.init.isEmpty() && !settings.pretrain)
        throw Error(QObject::tr("--freeze needs layers to keep: give --init or --pretrain"));
    if (!settings.encoder.isEmpty() && !settings.isCompact())
        throw Error(QObject::tr("--encoder needs the network compact or ensemble"));
    if (!settings.encoder.isEmpty() && !settings.init.isEmpty())
        throw Error(QObject::tr("--encoder and --init cannot be given together; a model brings its own encoder"));
    if (!settings.encoder.isEmpty() && settings.augment == Switch::Yes)
        throw Error(QObject::tr("--encoder and --augment yes cannot be given together"));
    if (settings.init.isEmpty())
        return;
    if (const Architecture given = readModelInfo(settings.init).architecture; !sharesEncoder(given, architecture))
        throw Error(settings.init, QObject::tr("holds the network %1, whose layers do not fit %2")
                                       .arg(describe(given), describe(architecture)));
}

} // namespace earmark
