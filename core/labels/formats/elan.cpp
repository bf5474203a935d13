#include "labels/file_names.h"
#include "labels/formats/label_format.h"
#include "labels/table_builder.h"
#include "labels/text/name_fields.h"
#include "labels/text/numbers.h"
#include "labels/text/rows.h"
#include "labels/text/xml.h"
#include "labels/tiers.h"

#include <QDateTime>
#include <QObject>

#include <cmath>
#include <map>

// An alignable annotation points at two time slots, in milliseconds. A reference annotation points at another
// annotation, and so becomes that event's note.

namespace earmark {
namespace {

struct Annotation {
    QString id;
    QString startSlot;
    QString endSlot;
    std::optional<QString> parent; ///< Of a reference annotation
    QString tier;
    qint64 line = 0;
    QString value;
};

class DocumentReader {
public:
    void visit(QXmlStreamReader& xml)
    {
        const QStringView name = xml.name();
        const auto text = [&](const char* attribute) { return attributeText(xml, attribute); };
        if (name == u"HEADER" && !text("TIME_UNITS").isEmpty() && text("TIME_UNITS") != u"milliseconds")
            throw faultAt(xml.lineNumber(), text("TIME_UNITS"), QObject::tr("is not the time unit milliseconds"));
        if (name == u"MEDIA_DESCRIPTOR") {
            readMedia(xml);
        } else if (name == u"TIME_SLOT") {
            m_slots[text("TIME_SLOT_ID")] = optionalNumber(xml, "TIME_VALUE");
        } else if (name == u"TIER") {
            m_tier = tidyName(text("TIER_ID"));
        } else if (name == u"ALIGNABLE_ANNOTATION" || name == u"REF_ANNOTATION") {
            const auto parent = name == u"REF_ANNOTATION" ? std::optional(text("ANNOTATION_REF")) : std::nullopt;
            m_annotations.push_back({text("ANNOTATION_ID"), text("TIME_SLOT_REF1"), text("TIME_SLOT_REF2"), parent,
                                     m_tier, xml.lineNumber()});
        } else if (name == u"ANNOTATION_VALUE" && !m_annotations.empty()) {
            m_annotations.back().value = xml.readElementText();
        }
    }

    LabelTable finish()
    {
        const bool hasSeveralTiers = alignSlots() > 1;
        TableBuilder builder;
        std::vector<TimedLabel>& labels = builder.file(m_media).labels;
        QHash<QString, std::size_t> owners;
        for (const Annotation& annotation : m_annotations) {
            if (annotation.parent)
                continue;
            const std::optional<double> start = m_slots[annotation.startSlot];
            const std::optional<double> end = m_slots[annotation.endSlot];
            if (!start || !end) {
                builder.passOver(QObject::tr("annotations that are not aligned in time"));
                continue;
            }
            owners[annotation.id] = labels.size();
            labels.push_back({requireTimes((*start + m_origin) / 1000, (*end + m_origin) / 1000,
                                           QObject::tr("line %1").arg(annotation.line)),
                              tidyName(annotation.value)});
            if (hasSeveralTiers)
                noteTier(labels.back(), annotation.tier);
        }
        addNotes(owners, builder);
        LabelTable table = builder.finish();
        shortenForeignPaths(table);
        return table;
    }

private:
    /// The first audio, or else the first video.
    void readMedia(const QXmlStreamReader& xml)
    {
        const bool isAudio = attributeText(xml, "MIME_TYPE").startsWith(u"audio");
        if (!m_media.isEmpty() && (m_isAudio || !isAudio))
            return;
        const QString url = attributeText(xml, "MEDIA_URL");
        m_media = tidyName(pathFromUrl(url.isEmpty() ? attributeText(xml, "RELATIVE_MEDIA_URL") : url));
        m_origin = optionalNumber(xml, "TIME_ORIGIN").value_or(0);
        m_isAudio = isAudio;
    }

    /// Spreads the slots without a time evenly between their neighbours in the tier. Returns the number of tiers.
    std::size_t alignSlots()
    {
        std::vector<QStringList> chains;
        const QString* tier = nullptr;
        for (const Annotation& annotation : m_annotations) {
            if (annotation.parent)
                continue;
            if (tier == nullptr || *tier != annotation.tier)
                chains.emplace_back();
            tier = &annotation.tier;
            for (const QString& slot : {annotation.startSlot, annotation.endSlot}) {
                if (!m_slots.contains(slot))
                    throw faultAt(annotation.line, slot, QObject::tr("is not a time slot of this file"));
                if (!chains.back().endsWith(slot))
                    chains.back().append(slot);
            }
        }
        for (const QStringList& chain : chains)
            interpolate(chain);
        return chains.size();
    }

    void interpolate(const QStringList& chain)
    {
        qsizetype before = -1;
        for (qsizetype after = 0; after < chain.size(); ++after) {
            const std::optional<double> end = m_slots[chain[after]];
            if (!end)
                continue;
            for (qsizetype index = before + 1; before >= 0 && index < after; ++index)
                m_slots[chain[index]] =
                    std::lerp(*m_slots[chain[before]], *end, double(index - before) / (after - before));
            before = after;
        }
    }

    /// A reference may point at another, anywhere in the file, so they are followed down from the events.
    void addNotes(QHash<QString, std::size_t> owners, TableBuilder& builder)
    {
        QHash<QString, std::vector<const Annotation*>> children;
        std::int64_t references = 0;
        for (const Annotation& annotation : m_annotations) {
            if (annotation.parent) {
                children[*annotation.parent].push_back(&annotation);
                ++references;
            }
        }
        std::int64_t kept = 0;
        for (QStringList parents = owners.keys(); !parents.isEmpty();) {
            const QString parent = parents.takeFirst();
            const std::size_t owner = owners[parent];
            for (const Annotation* child : children.take(parent)) {
                addToNote(builder.file(m_media).labels[owner], child->value.trimmed());
                owners.insert(child->id, owner);
                parents.append(child->id);
                ++kept;
            }
        }
        builder.passOver(QObject::tr("reference annotations, kept as notes of their events"), kept);
        builder.passOver(QObject::tr("reference annotations that lead to no event"), references - kept);
    }

    QString m_media;
    bool m_isAudio = false;
    double m_origin = 0; ///< Where in the media the annotations' time starts
    QString m_tier;
    QHash<QString, std::optional<double>> m_slots;
    std::vector<Annotation> m_annotations;
};

std::optional<LabelTable> read(const QString& text)
{
    DocumentReader reader;
    if (!visitElements(text, u"ANNOTATION_DOCUMENT", [&](QXmlStreamReader& xml) { reader.visit(xml); }))
        return std::nullopt;
    return reader.finish();
}

std::vector<TimedLabel> inMilliseconds(std::vector<TimedLabel> labels, QStringList& losses)
{
    for (TimedLabel& label : labels) {
        label.time = inSteps(label.time, 1000, QObject::tr("Times were rounded to whole milliseconds."), losses);
        if (label.time.isEmpty()) {
            ++label.time.end;
            addLoss(losses, QObject::tr("Points became events of 1 ms, because the elan format has none."));
        }
    }
    return labels;
}

void writeAnnotation(QXmlStreamWriter& xml, const char* kind, Attributes attributes, const QString& value)
{
    openElement(xml, "ANNOTATION");
    openElement(xml, kind, attributes);
    xml.writeTextElement("ANNOTATION_VALUE", value);
    xml.writeEndElement();
    xml.writeEndElement();
}

void writeHeader(QXmlStreamWriter& xml, const QString& media)
{
    openElement(xml, "ANNOTATION_DOCUMENT",
                {{"AUTHOR", ""},
                 {"DATE", QDateTime::currentDateTimeUtc().toString(Qt::ISODate)},
                 {"FORMAT", "2.8"},
                 {"VERSION", "2.8"},
                 {"xmlns:xsi", "http://www.w3.org/2001/XMLSchema-instance"},
                 {"xsi:noNamespaceSchemaLocation", "http://www.mpi.nl/tools/elan/EAFv2.8.xsd"}});
    openElement(xml, "HEADER", {{"MEDIA_FILE", ""}, {"TIME_UNITS", "milliseconds"}});
    if (!media.isEmpty()) {
        writeLeaf(xml, "MEDIA_DESCRIPTOR",
                  {{"MEDIA_URL", media},
                   {"MIME_TYPE", media.endsWith(u".wav", Qt::CaseInsensitive) ? "audio/x-wav" : "audio/*"},
                   {"RELATIVE_MEDIA_URL", "./" + media.section(u'/', -1)}});
    }
    xml.writeEndElement();
}

/// Event N, counting from 1 through the tiers, has the slots 2N-1 and 2N.
void writeSlots(QXmlStreamWriter& xml, const std::vector<Tier>& tiers)
{
    std::multimap<double, std::size_t> slotsByTime;
    for (const Tier& tier : tiers) {
        for (const TimedLabel& label : tier.labels) {
            for (const double time : {label.time.start, label.time.end})
                slotsByTime.emplace(time, slotsByTime.size() + 1);
        }
    }
    openElement(xml, "TIME_ORDER");
    for (const auto& [time, number] : slotsByTime)
        writeLeaf(xml, "TIME_SLOT", {{"TIME_SLOT_ID", QString("ts%1").arg(number)}, {"TIME_VALUE", formatWhole(time)}});
    xml.writeEndElement();
}

void writeTiers(QXmlStreamWriter& xml, const std::vector<Tier>& tiers, QStringList& losses)
{
    QSet<QString> names;
    std::size_t lastId = 0;
    for (const Tier& tier : tiers) {
        names.insert(tier.name);
        lastId += tier.labels.size();
    }
    const auto id = [](std::size_t number) { return QString("a%1").arg(number); };
    std::size_t event = 0;
    for (const Tier& tier : tiers) {
        std::map<std::size_t, QString> notes;
        openElement(xml, "TIER", {{"LINGUISTIC_TYPE_REF", "event"}, {"TIER_ID", tier.name}});
        for (const TimedLabel& label : tier.labels) {
            ++event;
            writeAnnotation(xml, "ALIGNABLE_ANNOTATION",
                            {{"ANNOTATION_ID", id(event)},
                             {"TIME_SLOT_REF1", QString("ts%1").arg(2 * event - 1)},
                             {"TIME_SLOT_REF2", QString("ts%1").arg(2 * event)}},
                            label.className);
            if (!label.note.isEmpty())
                notes[event] = writableName(label.note, losses);
        }
        xml.writeEndElement();
        if (notes.empty())
            continue;
        openElement(xml, "TIER",
                    {{"LINGUISTIC_TYPE_REF", "note"},
                     {"PARENT_REF", tier.name},
                     {"TIER_ID", takeTierName(tier.name + " (notes)", names)}});
        for (const auto& [owner, note] : notes)
            writeAnnotation(xml, "REF_ANNOTATION", {{"ANNOTATION_ID", id(++lastId)}, {"ANNOTATION_REF", id(owner)}},
                            note);
        xml.writeEndElement();
    }
}

QString write(const LabelTable& table, QStringList& losses)
{
    const FileLabels& file = table.files.front();
    const std::vector<Tier> tiers = tiersOf(inMilliseconds(file.labels, losses), losses);
    return xmlDocument([&](QXmlStreamWriter& xml) {
        writeHeader(xml, writableName(file.fileName, losses));
        writeSlots(xml, tiers);
        writeTiers(xml, tiers, losses);
        const QString association = "Symbolic_Association";
        writeLeaf(xml, "LINGUISTIC_TYPE", {{"LINGUISTIC_TYPE_ID", "event"}, {"TIME_ALIGNABLE", "true"}});
        writeLeaf(xml, "LINGUISTIC_TYPE",
                  {{"CONSTRAINTS", association}, {"LINGUISTIC_TYPE_ID", "note"}, {"TIME_ALIGNABLE", "false"}});
        writeLeaf(xml, "CONSTRAINT", {{"DESCRIPTION", "One for each event"}, {"STEREOTYPE", association}});
    });
}

} // namespace

extern const LabelFormat elanFormat{.name = "elan",
                                    .read = read,
                                    .write = write,
                                    .holds = HoldsNotes,
                                    .perRecordingExtension = "eaf",
                                    .hasSignature = true};

} // namespace earmark
