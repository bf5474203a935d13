#include "teams/opinion_json.h"

#include "base/limits.h"
#include "workflows/import_plan.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace earmark {
namespace {

using Classes = std::vector<SoundClass>;

const SoundClass* classWithId(const Classes& classes, Id id)
{
    const auto found = std::ranges::lower_bound(classes, id, {}, &SoundClass::id);
    return found != classes.end() && found->id == id ? &*found : nullptr;
}

QJsonArray classJson(const Classes& classes, Id id)
{
    const SoundClass* known = classWithId(classes, id);
    return {qint64{id}, known != nullptr ? known->name : QString()};
}

/// 0 if it was deleted.
Id classFrom(const Classes& classes, const QJsonValue& json)
{
    const SoundClass* known = classWithId(classes, json[0].toInteger());
    known = known != nullptr ? known : classKnownAs(classes, json[1].toString());
    return known != nullptr ? known->id : 0;
}

QJsonObject spanJson(SampleSpan span)
{
    return {{"start", qint64{span.start}}, {"stop", qint64{span.end}}};
}

QJsonObject eventJson(const Classes& classes, const Event& event)
{
    QJsonObject json = spanJson(event.span);
    json["class"] = classJson(classes, event.classId);
    json["note"] = event.note;
    json["author"] = event.author;
    json["origin"] = static_cast<int>(event.origin);
    if (event.band)
        json["band"] = QJsonArray{event.band->start, event.band->end};
    if (event.channel)
        json["channel"] = *event.channel;
    return json;
}

QJsonObject opinionJson(const Classes& classes, const Opinion& opinion)
{
    QJsonArray events;
    for (const Event& event : opinion.events)
        events.append(eventJson(classes, event));
    QJsonArray checked;
    for (const SampleSpan& span : opinion.checked)
        checked.append(spanJson(span));
    QJsonArray splits;
    for (const SplitSpan& part : opinion.splits) {
        QJsonObject json = spanJson(part.span);
        json["split"] = splitName(part.split);
        splits.append(json);
    }
    return {{"events", events},
            {"tag", opinion.tag ? QJsonValue(*opinion.tag) : QJsonValue()},
            {"checked", checked},
            {"splits", splits}};
}

struct OpinionReader {
    const Classes& classes;
    Id recordingId = 0;
    bool isDamaged = false;

    SampleSpan span(const QJsonValue& json)
    {

        const SampleSpan read{json["start"].toInteger(-1), json["stop"].toInteger(-1)};
        isDamaged = isDamaged || !isPossible(read);
        return read;
    }

    int round(const QJsonValue& json)
    {
        constexpr int mostRounds = 1'000'000;
        const int read = json.toInt();
        isDamaged = isDamaged || read < 0 || read > mostRounds;
        return read;
    }

    Ruling ruling(const QJsonValue& json)
    {
        const auto verdict = verdictNames().indexOf(json[1].toString());
        isDamaged = isDamaged || verdict <= 0;
        return {round(json[0]), static_cast<Verdict>(std::max<qsizetype>(verdict, 0))};
    }

    Event event(const QJsonValue& json)
    {
        const QJsonValue band = json["band"];
        const QJsonValue channel = json["channel"];
        return {0,
                recordingId,
                classFrom(classes, json["class"]),
                span(json),
                band.isArray() ? std::optional(FrequencyBand{band[0].toDouble(), band[1].toDouble()}) : std::nullopt,
                channel.isDouble() ? std::optional(channel.toInt()) : std::nullopt,
                json["note"].toString(),
                json["author"].toString(),
                static_cast<Origin>(std::clamp(json["origin"].toInt(), 0, static_cast<int>(Origin::Accepted)))};
    }

    Opinion opinion(const QJsonValue& json)
    {
        isDamaged = isDamaged || !json.isObject();
        Opinion read;
        for (const QJsonValue one : json["events"].toArray()) {
            if (Event held = event(one); held.classId != 0)
                read.events.push_back(std::move(held));
        }
        if (json["tag"].isBool())
            read.tag = json["tag"].toBool();
        std::vector<SampleSpan> checked;
        for (const QJsonValue one : json["checked"].toArray())
            checked.push_back(span(one));
        read.checked = SampleSpans(std::move(checked));
        for (const QJsonValue one : json["splits"].toArray()) {
            const auto split = splitNamed(one["split"].toString());
            isDamaged = isDamaged || !split;
            read.splits.push_back({span(one), split.value_or(Split::Test)});
        }
        return read;
    }
};

} // namespace

QString OpinionJson::write(const Disagreement& disagreement) const
{
    QJsonObject json{{"mine", opinionJson(m_classes, disagreement.mine)},
                     {"theirs", opinionJson(m_classes, disagreement.theirs)}};
    if (disagreement.kind == Dispute::Tag)
        json["class"] = classJson(m_classes, disagreement.classId);
    QJsonArray overruled;
    for (const auto& [round, verdict] : disagreement.overruled)
        overruled.append(QJsonArray{round, verdictNames().at(static_cast<int>(verdict))});
    json["round"] = disagreement.round;
    json["overruled"] = overruled;
    return QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
}

OpinionJson::Outcome OpinionJson::read(const QString& text, Disagreement& disagreement) const
{
    const QJsonDocument json = QJsonDocument::fromJson(text.toUtf8());
    OpinionReader reader{m_classes, disagreement.recordingId};
    disagreement.mine = reader.opinion(json["mine"]);
    disagreement.theirs = reader.opinion(json["theirs"]);
    disagreement.round = reader.round(json["round"]);
    for (const QJsonValue one : json["overruled"].toArray())
        disagreement.overruled.insert(reader.ruling(one));
    if (reader.isDamaged)
        return Outcome::Damaged;
    if (disagreement.kind == Dispute::Split)
        return disagreement.mine.splits.empty() || disagreement.theirs.splits.empty() ? Outcome::Damaged
                                                                                      : Outcome::Read;
    if (disagreement.kind != Dispute::Tag)
        return disagreement.events().empty() ? Outcome::ClassesDeleted : Outcome::Read;
    disagreement.classId = classFrom(m_classes, json["class"]);
    return disagreement.classId == 0 ? Outcome::ClassesDeleted : Outcome::Read;
}

} // namespace earmark
