#pragma once

#include <QJsonArray>
#include <QString>

#include <vector>

namespace earmark {

enum class StageKind {
    Scenes,       ///< Pre-training on synthetic scenes
    Events,       ///< People's events and checked time
    Tags,         ///< The mean of a clip's scores learns its tags
    TagsOnFrames, ///< Every frame learns its clip's tags; pseudo-labelled clips join
    LoudFrames,   ///< Only the loud frames keep the tags, and only the recurrent layers and the head learn
    Refinement,   ///< Where a class has events, they alone say when it is present
    SelfTraining  ///< Unlabelled audio joins, with what the stage before is sure of as its labels
};

/// As files spell it.
QString stageName(StageKind kind);
QString stageTitle(StageKind kind);

struct LossPoint {
    int step = 0;
    double loss = 0; ///< The mean since the point before
};

struct ValidationPoint {
    int step = 0;
    double loss = 0;
    double f1 = 0;
};

/// How one stage of a run went.
struct StageHistory {
    StageKind kind = StageKind::Events;
    bool isJudgedByTags = false; ///< Otherwise the F1 is over 50 ms segments
    int steps = 0;               ///< At most
    int stepsRun = 0;
    int bestStep = 0;
    std::vector<LossPoint> losses; ///< Thinned in a long stage
    std::vector<ValidationPoint> validations;
};

QJsonArray toJson(const std::vector<StageHistory>& stages);

/// From ModelInfo::history.
std::vector<StageHistory> historyFromJson(const QJsonArray& stages);

} // namespace earmark
