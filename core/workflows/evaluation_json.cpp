#include "workflows/evaluation.h"

#include <QJsonArray>

namespace earmark {
namespace {

QJsonValue numberOrNull(std::optional<double> value)
{
    return value ? QJsonValue(*value) : QJsonValue();
}

QJsonObject countsToJson(const DetectionCounts& counts)
{
    return {{"f1", counts.f1()},
            {"precision", counts.precision()},
            {"recall", counts.recall()},
            {"reference", qint64{counts.reference}},
            {"estimated", qint64{counts.estimated}},
            {"correct", qint64{counts.correct}}};
}

QJsonObject ownFields(const DetectionScores& scores)
{
    return {{"error_rate", numberOrNull(scores.errorRate())},
            {"substitutions", qint64{scores.substitutions}},
            {"deletions", qint64{scores.deletions}},
            {"insertions", qint64{scores.insertions}}};
}

QJsonObject ownFields(const TaggingScores& scores)
{
    return {{"accuracy", numberOrNull(scores.accuracy)},
            {"files", scores.clips},
            {"single_tag_files", scores.singleTagClips}};
}

template <typename Scores>
QJsonValue totalToJson(const std::optional<Scores>& scores)
{
    if (!scores)
        return {};
    QVariantMap fields = ownFields(*scores).toVariantMap();
    fields.insert(countsToJson(scores->total).toVariantMap());
    fields["macro_f1"] = scores->macroF1();
    return QJsonObject::fromVariantMap(fields);
}

template <typename Scores>
QJsonValue classToJson(const std::optional<Scores>& scores, int index)
{
    return scores ? countsToJson(scores->byClass[index]) : QJsonValue();
}

} // namespace

QJsonObject toJson(const Evaluation& evaluation)
{
    QJsonArray classes;
    for (int index = 0; index < evaluation.classes.size(); ++index) {
        QJsonObject one{{"name", evaluation.classes[index]},
                        {"segment", classToJson(evaluation.segment, index)},
                        {"event", classToJson(evaluation.event, index)},
                        {"tagging", classToJson(evaluation.tagging, index)}};
        if (!evaluation.auc.empty())
            one["auc"] = numberOrNull(evaluation.auc[index]);
        classes.append(one);
    }
    return {{"files", evaluation.files},
            {"segment_seconds", evaluation.segmentSeconds},
            {"segment", totalToJson(evaluation.segment)},
            {"event", totalToJson(evaluation.event)},
            {"tagging", totalToJson(evaluation.tagging)},
            {"psds1", numberOrNull(evaluation.psds1)},
            {"psds2", numberOrNull(evaluation.psds2)},
            {"classes", classes}};
}

} // namespace earmark
