#include "audio/audio_info.h"
#include "command.h"
#include "model/model_file.h"
#include "workflows/output_paths.h"
#include "workflows/project_summary.h"

#include <QJsonArray>

#include <cmath>

namespace earmark {
namespace {

QJsonObject describeAudio(const QString& path, Reporter& reporter)
{
    const AudioInfo audio = probeAudio(path);
    if (!audio.damage.isEmpty())
        reporter.note(path + ": " + audio.damage);
    return {{"kind", "audio"},
            {"sample_rate", audio.sampleRate},
            {"channels", audio.channels},
            {"samples", qint64{audio.length}},
            {"duration", audio.duration()},
            {"fingerprint", QString::fromLatin1(audio.fingerprint)}};
}

QJsonObject describeFile(const QString& path, Reporter& reporter)
{
    if (isMeantAsProject(path))
        return summariseProject(Project::open(path));
    if (kindOfFile(path) == FileKind::Other && !path.endsWith(".safetensors"))
        return describeAudio(path, reporter);
    QJsonObject model = toJson(readModel(path).info);
    model["kind"] = "model";
    model["format_version"] = modelFormatVersion;
    return model;
}

QString inOneLine(const QJsonValue& value)
{
    QStringList parts;
    const QJsonObject object = value.toObject();
    for (const QString& key : object.keys())
        parts.append(key + ' ' + inOneLine(object[key]));
    for (const auto element : value.toArray())
        parts.append(inOneLine(element));
    if (value.isDouble())
        parts.append(QString::number(std::round(value.toDouble() * 1000) / 1000, 'g', 15));
    if (value.isString())
        parts.append(value.toString());
    return parts.isEmpty() ? "-" : parts.join(", ");
}

void printPlain(const QJsonObject& object, const QString& indent)
{
    for (const QString& key : object.keys()) {
        const QJsonValue value = object[key];
        if (!value.toObject().isEmpty()) {
            print(indent + key + ':');
            printPlain(value.toObject(), indent + "  ");
        } else if (value[0].isObject()) {
            print(indent + key + ':');
            for (const auto row : value.toArray()) {
                QJsonObject fields = row.toObject();
                const QString name = fields.take("name").toString();
                print(indent + "  " + name + ": " + inOneLine(fields));
            }
        } else {
            print(indent + key + ": " + inOneLine(value));
        }
    }
}

void run(const Arguments& arguments, Reporter& reporter)
{
    QJsonObject description = describeFile(arguments.positional(1, 1).front(), reporter);
    if (arguments.has("json")) {
        print(description);
        return;
    }
    if (description.contains("recordings"))
        description["recordings"] = description["recordings"].toArray().size();
    printPlain(description, "");
}

} // namespace

Command infoCommand()
{
    return {"info",
            "PROJECT|MODEL|AUDIO [options]",
            QObject::tr("Describe a project, a model or a recording."),
            {jsonOption()},
            run};
}

} // namespace earmark
