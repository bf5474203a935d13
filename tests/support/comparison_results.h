#pragma once

#include "project/project.h"
#include "runs/comparison_result.h"
#include "runs/run_history.h"

namespace earmark::test {

/// A stage that is validated every 100 steps, and whose loss is lowest where its F1 is best.
inline StageHistory stageWith(StageKind kind, const std::vector<double>& f1s)
{
    StageHistory stage{.kind = kind, .isJudgedByTags = kind == StageKind::Tags};
    for (const double f1 : f1s) {
        stage.stepsRun += 100;
        stage.validations.push_back({stage.stepsRun, 1 - f1, f1});
    }
    return stage;
}

/// Each stage scores its last validation F1 on the test split.
inline ComparisonResult resultWith(RunSettings settings, int seed, const std::vector<StageHistory>& stages,
                                   const QString& labels = {})
{
    settings.seed = seed;
    QJsonArray scores;
    for (const StageHistory& stage : stages)
        scores.append(QJsonObject{{"segment", QJsonObject{{"f1", stage.validations.back().f1}, {"error_rate", 0.5}}}});
    return {portableSettings(settings), labels, "cpu", 60, toJson(stages), {{"test", scores}}};
}

/// One recording of the test split, without audio, and with an event over its first quarter.
inline Project projectWithOneEvent(const QString& path, const QByteArray& fingerprint = "a")
{
    Project project = Project::openOrCreate(path);
    project.apply(
        {.added = {.classes = {{1, "dog"}},
                   .events = {{.recordingId = 1, .classId = 1, .span = {0, 100}}},
                   .checked = {{1, 1, {0, 400}}},
                   .recordings = {
                       {1, "a.wav", path + ".wav", "", fingerprint, 100, 1, 400, {}, {{{0, 400}, Split::Test}}}}}});
    return project;
}

} // namespace earmark::test
