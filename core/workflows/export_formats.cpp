#include "workflows/export_formats.h"

#include "labels/formats/label_format.h"
#include "labels/label_files.h"

#include <QObject>

#include <map>

namespace earmark {
namespace {

const LabelFormat& formatNamed(const QString& name)
{
    requireLabelFormat(name);
    return labelFormats()[labelFormatNames().indexOf(name)];
}

} // namespace

QString describeLabelFormat(const QString& format)
{
    const std::map<QString, QString> purposes{
        {"dcase", QObject::tr("A table of events, as the DCASE challenges and sed_eval read it.")},
        {"dcase-weak", QObject::tr("A table of the classes in each recording, without times.")},
        {"raven", QObject::tr("A selection table of time-frequency boxes, for Raven.")},
        {"csv", QObject::tr("A table with every detail, for spreadsheets, R and Python.")},
        {"tut", QObject::tr("A table of events without a header, as in the TUT data sets.")},
        {"audacity", QObject::tr("A label track for Audacity.")},
        {"textgrid", QObject::tr("A TextGrid for Praat, with a tier for each class.")},
        {"elan", QObject::tr("An annotation file for ELAN, in whole milliseconds.")},
        {"jams", QObject::tr("JSON for the jams library and Scaper.")},
        {"svl", QObject::tr("Annotation layers for Sonic Visualiser.")},
        {"label-studio", QObject::tr("JSON tasks for Label Studio.")}};
    const QString layout = holdsOneRecording(format) ? QObject::tr("Each recording gets its own file.")
                                                     : QObject::tr("One file holds all recordings.");
    return purposes.contains(format) ? purposes.at(format) + ' ' + layout : layout;
}

QString labelFormatExtension(const QString& format)
{
    if (const char* extension = formatNamed(format).perRecordingExtension)
        return extension;
    const std::map<QString, QString> extensions{
        {"dcase", "tsv"}, {"dcase-weak", "tsv"}, {"csv", "csv"}, {"label-studio", "json"}};
    return extensions.contains(format) ? extensions.at(format) : "txt";
}

bool holdsTags(const QString& format)
{
    return (formatNamed(format).holds & HoldsTags) != 0;
}

QStringList labelFormatLosses(const LabelTable& table, const QString& format)
{
    QStringList losses;
    if (holdsOneRecording(format)) {
        for (const FileLabels& file : table.files)
            labelFileText({{file}, table.isComplete}, format, losses);
    } else if (!table.files.empty()) {
        labelFileText(table, format, losses);
    }
    return losses;
}

} // namespace earmark
