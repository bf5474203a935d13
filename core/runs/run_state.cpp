#include "runs/run_state.h"

#include "base/error.h"

#include <QFileInfo>

namespace earmark {
namespace {

/// A checkpoint is a model file whose tensors are these groups, each under its prefix.
template <typename State>
auto weightGroups(State& state)
{
    using namespace std::string_literals;
    return std::array{std::pair("inherited/"s, &state.inherited), std::pair("best/"s, &state.progress.best),
                      std::pair("learner/"s, &state.learner)};
}

} // namespace

void writeCheckpoint(const RunState& state, const QString& path)
{
    Model file{state.model, {}, state.pretrained};
    file.info.postProcessing = {std::vector(state.model.classes.size(), 0.5)};
    file.info.history = toJson(state.stages);
    file.info.training = {{"settings", toJson(state.settings, QFileInfo(path).absolutePath())},
                          {"recipe", recipeName(state.recipe)},
                          {"is_pretraining", state.isPretraining},
                          {"stage", state.stage},
                          {"step", state.progress.step},
                          {"best_step", state.progress.bestStep},
                          {"best_score", state.progress.bestScore},
                          {"stopped_model", QString::fromLatin1(state.stoppedModel)}};
    for (const auto& [prefix, weights] : weightGroups(state)) {
        for (const auto& [name, array] : *weights)
            file.weights[prefix + name] = array;
    }
    writeModel(file, path);
}

RunState readCheckpoint(const QString& path)
{
    if (!QFileInfo::exists(path))
        throw Error(path, QObject::tr("is not there, so there is no unfinished run to resume"));
    Model file = readModel(path);
    const QJsonObject record = file.info.training;
    RunState state{.settings = withSettings({}, record["settings"].toObject(), QFileInfo(path).absolutePath()),
                   .recipe = withSettings({}, {{"recipe", record["recipe"].toString("auto")}}).recipe,
                   .isPretraining = record["is_pretraining"].toBool(),
                   .model = file.info,
                   .stages = historyFromJson(file.info.history),
                   .stage = record["stage"].toInt(-1),
                   .progress = {record["step"].toInt(), record["best_step"].toInt(), record["best_score"].toDouble()},
                   .stoppedModel = record["stopped_model"].toString().toLatin1()};
    if (state.stage < 0 || state.stage >= std::ssize(state.stages) || state.recipe == Recipe::Automatic ||
        state.settings.architecture().name != state.model.architecture.name)
        throw Error(path, QObject::tr("is not the checkpoint of a run"));
    state.pretrained = std::move(file.pretrained);
    for (const auto& [prefix, weights] : weightGroups(state)) {
        for (auto& [name, array] : file.weights) {
            if (name.starts_with(prefix))
                (*weights)[name.substr(prefix.size())] = std::move(array);
        }
    }
    return state;
}

} // namespace earmark
