#include "runs/comparison_result.h"

#include "base/error.h"
#include "base/files.h"

#include <QCryptographicHash>
#include <QJsonDocument>

namespace earmark {
namespace {

constexpr qint64 largestResultFile = 64 << 20;
constexpr int digitsInNames = 10;

QString digestOf(const QByteArray& bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

QString resultsIn(const QString& folder)
{
    return QDir(folder).filePath("results");
}

/// A line for each fact, sorted, so that the order in which things were added makes no difference.
QString digestOf(QStringList facts)
{
    facts.sort();
    return digestOf(facts.join('\n').toUtf8());
}

QString fact(const char* kind, const QString& name, SampleSpan span)
{
    return QString("%1 %2 %3 ").arg(kind).arg(span.start).arg(span.end) + name;
}

QString digestOf(const Recording& recording, const RecordingLabels& labels, const QHash<Id, QString>& classNames)
{
    QStringList facts = {fact("recording", recording.name, {recording.sampleRate, recording.length})};
    for (const SplitSpan& part : recording.splits)
        facts.append(fact("split", splitName(part.split), part.span));
    for (const Event& event : labels.events)
        facts.append(fact("event", classNames.value(event.classId), event.span));
    for (const auto& [classId, spans] : labels.checked) {
        for (const SampleSpan& span : spans)
            facts.append(fact("checked", classNames.value(classId), span));
    }
    for (const auto& [classId, isPresent] : labels.tags)
        facts.append(fact(isPresent ? "present" : "absent", classNames.value(classId), {}));
    return digestOf(facts);
}

} // namespace

QJsonObject portableSettings(RunSettings settings)
{
    for (QString* path : {&settings.init, &settings.sources, &settings.backgrounds})
        *path = QFileInfo(*path).fileName();
    QJsonObject values = toJson(settings, ".");
    values.remove("device");
    return values;
}

QString labelsDigest(const Project& project)
{
    QHash<Id, QString> classNames;
    QStringList facts;
    for (const SoundClass& soundClass : project.classes()) {
        classNames[soundClass.id] = soundClass.name;
        facts.append(fact("class", soundClass.name, {}));
    }
    for (const Recording& recording : project.recordings())
        facts.append(digestOf(recording, project.labels(recording.id), classNames));
    return digestOf(facts);
}

ComparedRunFiles::ComparedRunFiles(const QString& folder, const RunSettings& settings, const QString& labels)
{
    const QString digest = digestOf(QJsonDocument(portableSettings(settings)).toJson() + labels.toLatin1());
    const QString name =
        QString("%1-seed%2-%3").arg(settings.network, QString::number(settings.seed), digest.first(digitsInNames));
    model = QDir(folder).filePath("models/" + name + ".safetensors");
    result = resultsIn(folder) + '/' + name + ".json";
}

ComparisonResult readComparisonResult(const QString& path)
{
    const QJsonDocument fields = QJsonDocument::fromJson(readWholeFile(path, largestResultFile));
    if (!fields["settings"].isObject() || fields["history"].toArray().isEmpty())
        throw Error(path, QObject::tr("is not the result of a run"));
    try {
        // A setting that is newer than the file takes its default.
        return {portableSettings(withSettings({}, fields["settings"].toObject())),
                fields["labels"].toString(),
                fields["device"].toString(),
                fields["seconds"].isDouble() ? std::optional(fields["seconds"].toDouble()) : std::nullopt,
                fields["history"].toArray(),
                fields["scores"].toObject()};
    } catch (const Error& error) {
        throw Error(path, error.message());
    }
}

void writeComparisonResult(const ComparisonResult& result, const QString& path)
{
    const QJsonObject fields{
        {"settings", result.settings}, {"labels", result.labels},
        {"device", result.device},     {"seconds", result.seconds ? *result.seconds : QJsonValue()},
        {"history", result.history},   {"scores", result.scores}};
    writeAtomically(path, QJsonDocument(fields).toJson(QJsonDocument::Compact));
}

std::vector<ComparisonResult> readComparisonResults(const QString& folder, Reporter& reporter)
{
    std::vector<ComparisonResult> results;
    for (const QFileInfo& file : QDir(resultsIn(folder)).entryInfoList({"*.json"}, QDir::Files)) {
        try {
            results.push_back(readComparisonResult(file.filePath()));
        } catch (const Error& error) {
            reporter.note(error.message());
        }
    }
    return results;
}

} // namespace earmark
