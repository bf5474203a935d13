#include "labels/file_names.h"
#include "labels/formats/label_format.h"
#include "labels/table_builder.h"
#include "labels/text/name_fields.h"
#include "labels/text/numbers.h"
#include "labels/text/rows.h"
#include "labels/text/xml.h"

#include <QObject>

#include <cmath>

// A layer of Sonic Visualiser shows a model, whose points are in a dataset. Times count samples at the model's rate.

namespace earmark {
namespace {

constexpr double highestRate = 1e8;

struct Model {
    double sampleRate = 0;
    bool hasBands = false;
};

class LayerReader {
public:
    void visit(QXmlStreamReader& xml)
    {
        if (xml.name() == u"model") {
            readModel(xml);
        } else if (xml.name() == u"dataset") {
            m_model = m_models.value(attributeText(xml, "id"));
        } else if (xml.name() == u"point") {
            readPoint(xml);
        } else if (xml.name() == u"row") {
            m_builder.passOver(QObject::tr("rows of a dense layer, which has no events"));
        }
    }

    LabelTable finish()
    {
        m_builder.file({}).fileName = m_audio;
        LabelTable table = m_builder.finish();
        shortenForeignPaths(table);
        return table;
    }

private:
    void readModel(const QXmlStreamReader& xml)
    {
        const double rate = requiredNumber(xml, "sampleRate");
        if (rate < 1 || rate > highestRate)
            throw faultAt(xml.lineNumber(), attributeText(xml, "sampleRate"), QObject::tr("is not a sample rate"));
        if (FileLabels& file = m_builder.file({}); !file.sampleRate)
            file.sampleRate = qRound(rate);
        if (attributeText(xml, "type") == u"wavefile" && m_audio.isEmpty())
            m_audio = tidyName(pathFromUrl(attributeText(xml, "file")));
        const QString units = attributeText(xml, "units");
        m_models[attributeText(xml, "dataset")] = {rate, attributeText(xml, "subtype") == u"box" &&
                                                             (units.isEmpty() || units == u"Hz")};
    }

    void readPoint(const QXmlStreamReader& xml)
    {
        if (m_model.sampleRate == 0)
            throw Error(placeOf(xml), QObject::tr("this point belongs to no model, so its sample rate is unknown"));
        const double start = requiredNumber(xml, "frame");
        const double end = start + optionalNumber(xml, "duration").value_or(0);
        TimedLabel label{requireTimes(start / m_model.sampleRate, end / m_model.sampleRate, placeOf(xml)),
                         tidyName(attributeText(xml, "label"))};
        if (m_model.hasBands) {
            const double edge = requiredNumber(xml, "value");
            const double otherEdge = edge + requiredNumber(xml, "extent");
            if (std::isinf(otherEdge))
                throw faultAt(xml.lineNumber(), attributeText(xml, "extent"),
                              QObject::tr("in the attribute %1 is not a number").arg("extent"));
            label.band = {std::max(0.0, std::min(edge, otherEdge)), std::max({0.0, edge, otherEdge})};
        }
        m_builder.file({}).labels.push_back(std::move(label));
    }

    TableBuilder m_builder;
    QString m_audio;
    QHash<QString, Model> m_models; ///< By their dataset
    Model m_model;
};

std::optional<LabelTable> read(const QString& text)
{
    LayerReader reader;
    if (!visitElements(text, u"sv", [&](QXmlStreamReader& xml) { reader.visit(xml); }))
        return std::nullopt;
    return reader.finish();
}

struct Layer {
    const char* type;
    const char* name;
    const char* subtype; ///< Null for instants
    const char* dimensions;
    FileLabels content; ///< With times in samples
};

void writePoint(QXmlStreamWriter& xml, const TimedLabel& label, qsizetype classNumber)
{
    openElement(xml, "point", {{"frame", formatWhole(label.time.start)}});
    if (label.band || !label.time.isEmpty()) {
        // A region's value sets its height, so each class gets a line of its own.
        xml.writeAttribute("value", label.band ? formatNumber(label.band->start) : QString::number(classNumber));
        xml.writeAttribute("duration", formatWhole(label.time.length()));
    }
    if (label.band)
        xml.writeAttribute("extent", formatNumber(label.band->length()));
    xml.writeAttribute("label", label.className);
    xml.writeEndElement();
}

/// The dataset has the id, the model the next, and the layer the one after that.
void writeData(QXmlStreamWriter& xml, const Layer& layer, int id, int sampleRate)
{
    QHash<QString, qsizetype> classNumbers;
    double highest = 0;
    for (const TimedLabel& label : layer.content.labels) {
        classNumbers.insert(label.className, classNumbers.value(label.className, classNumbers.size() + 1));
        highest = std::max(highest, label.band ? label.band->end : classNumbers.size());
    }
    openElement(xml, "model",
                {{"id", QString::number(id + 1)},
                 {"name", layer.name},
                 {"sampleRate", QString::number(sampleRate)},
                 {"start", "0"},
                 {"end", formatWhole(lastEventEnd(layer.content))},
                 {"type", "sparse"},
                 {"dimensions", layer.dimensions},
                 {"resolution", "1"},
                 {"notifyOnAdd", "true"},
                 {"dataset", QString::number(id)}});
    if (layer.subtype != nullptr) {
        xml.writeAttribute("subtype", layer.subtype);
        xml.writeAttribute("minimum", "0");
        xml.writeAttribute("maximum", formatNumber(highest));
        xml.writeAttribute("units", QLatin1String(layer.subtype) == QLatin1String("box") ? "Hz" : "");
    }
    xml.writeEndElement();
    openElement(xml, "dataset", {{"id", QString::number(id)}, {"dimensions", layer.dimensions}});
    for (const TimedLabel& label : layer.content.labels)
        writePoint(xml, label, classNumbers[label.className]);
    xml.writeEndElement();
}

QString write(const LabelTable& table, QStringList& losses)
{
    const FileLabels& file = table.files.front();
    const int sampleRate = assumedSampleRate(file, losses);
    std::vector<Layer> layers{
        {"regions", "Events", "region", "3"}, {"boxes", "Boxes", "box", "2"}, {"timeinstants", "Points", nullptr, "1"}};
    const QString rounding = QObject::tr("Times were rounded to whole samples.");
    for (TimedLabel label : file.labels) {
        label.time = inSteps(label.time, sampleRate, rounding, losses);
        label.className = writableName(label.className, losses);
        Layer& layer = label.band ? layers[1] : layers[label.time.isEmpty() ? 2 : 0];
        layer.content.labels.push_back(std::move(label));
    }
    if (file.labels.empty())
        layers.resize(1);
    else
        std::erase_if(layers, [](const Layer& layer) { return layer.content.labels.empty(); });

    constexpr int idsPerLayer = 3;
    return xmlDocument([&](QXmlStreamWriter& xml) {
        xml.writeDTD("<!DOCTYPE sonic-visualiser>");
        openElement(xml, "sv");
        openElement(xml, "data");
        for (int index = 0; index < std::ssize(layers); ++index)
            writeData(xml, layers[index], index * idsPerLayer, sampleRate);
        xml.writeEndElement();
        openElement(xml, "display");
        for (int index = 0; index < std::ssize(layers); ++index) {
            writeLeaf(xml, "layer",
                      {{"id", QString::number(index * idsPerLayer + 2)},
                       {"type", layers[index].type},
                       {"name", layers[index].name},
                       {"model", QString::number(index * idsPerLayer + 1)}});
        }
    });
}

} // namespace

extern const LabelFormat svlFormat{.name = "svl",
                                   .read = read,
                                   .write = write,
                                   .holds = HoldsBands,
                                   .perRecordingExtension = "svl",
                                   .hasSignature = true};

} // namespace earmark
