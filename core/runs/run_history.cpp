#include "runs/run_history.h"

#include <QJsonObject>
#include <QObject>

namespace earmark {
namespace {

QStringList stageNames()
{
    return {"scenes", "events", "tags", "tags_on_frames", "loud_frames", "refinement", "self_training"};
}

} // namespace

QString stageName(StageKind kind)
{
    return stageNames().at(static_cast<int>(kind));
}

QString stageTitle(StageKind kind)
{
    const QStringList titles = {QObject::tr("Synthetic scenes"),
                                QObject::tr("Events"),
                                QObject::tr("Tags"),
                                QObject::tr("Tags on every frame"),
                                QObject::tr("Tags on loud frames"),
                                QObject::tr("Refining on events"),
                                QObject::tr("Events and unlabelled audio")};
    return titles.at(static_cast<int>(kind));
}

QJsonArray toJson(const std::vector<StageHistory>& stages)
{
    QJsonArray all;
    for (const StageHistory& stage : stages) {
        QJsonArray losses;
        for (const LossPoint& point : stage.losses)
            losses.append(QJsonArray{point.step, point.loss});
        QJsonArray validations;
        for (const ValidationPoint& point : stage.validations)
            validations.append(QJsonArray{point.step, point.loss, point.f1});
        all.append(QJsonObject{{"stage", stageName(stage.kind)},
                               {"judged_by", stage.isJudgedByTags ? "tags" : "segments"},
                               {"steps", stage.steps},
                               {"steps_run", stage.stepsRun},
                               {"best_step", stage.bestStep},
                               {"losses", losses},
                               {"validations", validations}});
    }
    return all;
}

std::vector<StageHistory> historyFromJson(const QJsonArray& stages)
{
    std::vector<StageHistory> all;
    for (const QJsonValue stage : stages) {
        const auto kind = std::max<qsizetype>(0, stageNames().indexOf(stage["stage"].toString()));
        StageHistory& one = all.emplace_back(StageHistory{.kind = static_cast<StageKind>(kind),
                                                          .isJudgedByTags = stage["judged_by"] == "tags",
                                                          .steps = stage["steps"].toInt(),
                                                          .stepsRun = stage["steps_run"].toInt(),
                                                          .bestStep = stage["best_step"].toInt()});
        for (const QJsonValue point : stage["losses"].toArray())
            one.losses.push_back({point[0].toInt(), point[1].toDouble()});
        for (const QJsonValue point : stage["validations"].toArray())
            one.validations.push_back({point[0].toInt(), point[1].toDouble(), point[2].toDouble()});
    }
    return all;
}

} // namespace earmark
