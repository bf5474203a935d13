#include "workflows/project_summary.h"

#include "project/schema.h"

#include <QJsonArray>

namespace earmark {
namespace {

struct ClassTotals {
    qint64 events = 0;
    qint64 tags = 0;
    double presentSeconds = 0;
    double absentSeconds = 0;
};

QJsonValue splitOf(const Recording& recording)
{
    if (recording.splits.empty())
        return {};
    return recording.wholeSplit() ? splitName(*recording.wholeSplit()) : "blocks";
}

} // namespace

QJsonObject summariseProject(const Project& project)
{
    const auto classes = project.classes();
    auto progress = project.progress();
    std::map<Id, ClassTotals> totals;
    QJsonArray recordings;
    QJsonObject secondsBySplit;
    double duration = 0;
    qint64 events = 0;
    for (const Recording& recording : project.recordings()) {
        const RecordingLabels labels = project.labels(recording.id);
        for (const Event& event : labels.events)
            ++totals[event.classId].events;
        QJsonArray tags;
        for (const SoundClass& soundClass : classes) {
            if (labels.tags.contains(soundClass.id) && labels.tags.at(soundClass.id)) {
                ++totals[soundClass.id].tags;
                tags.append(soundClass.name);
            }
            totals[soundClass.id].presentSeconds += recording.seconds(labels.present(soundClass.id).length());
            totals[soundClass.id].absentSeconds += recording.seconds(labels.absent(soundClass.id).length());
        }
        for (const SplitSpan& part : recording.splits) {
            const QString name = splitName(part.split);
            secondsBySplit[name] = secondsBySplit.value(name).toDouble() + recording.seconds(part.span.length());
        }
        duration += recording.duration();
        events += std::ssize(labels.events);
        recordings.append(QJsonObject{{"name", recording.name},
                                      {"path", recording.path},
                                      {"sample_rate", recording.sampleRate},
                                      {"channels", recording.channels},
                                      {"duration", recording.duration()},
                                      {"group", recording.group},
                                      {"split", splitOf(recording)},
                                      {"events", qint64{std::ssize(labels.events)}},
                                      {"tags", tags},
                                      {"checked_fraction", progress[recording.id].checkedFraction}});
    }

    QJsonArray classRows;
    for (const SoundClass& soundClass : classes) {
        const ClassTotals& own = totals[soundClass.id];
        classRows.append(QJsonObject{{"name", soundClass.name},
                                     {"events", own.events},
                                     {"tags", own.tags},
                                     {"present_seconds", own.presentSeconds},
                                     {"absent_seconds", own.absentSeconds}});
    }
    const QString model = project.activeModelPath();
    return {{"kind", "project"},
            {"format_version", projectFormatVersion},
            {"duration", duration},
            {"events", events},
            {"seconds_by_split", secondsBySplit},
            {"classes", classRows},
            {"recordings", recordings},
            {"active_model", model.isEmpty() ? QJsonValue() : model}};
}

} // namespace earmark
