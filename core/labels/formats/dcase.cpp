#include "labels/formats/label_format.h"
#include "labels/text/event_table.h"

#include <QObject>

namespace earmark {
namespace {

// The second of each is as sed_eval and others spell it. Any other spelling makes the table a csv.
constexpr Spellings file = u"filename file";
constexpr Spellings onset = u"onset eventonset";
constexpr Spellings offset = u"offset eventoffset";
constexpr Spellings label = u"eventlabel label";

bool isHeader(const Header& header)
{
    return header.has(file) && header.has(onset) && header.has(offset) && header.has(label);
}

std::optional<LabelTable> read(const QString& text)
{
    const std::optional<Header> header = Header::find(text, isHeader);
    if (!header)
        return std::nullopt;
    const EventColumns columns{.file = header->column(file),
                               .onset = header->column(onset),
                               .offset = header->column(offset),
                               .className = header->column(label),
                               .count = header->row().width,
                               .details = DetailColumns::of(*header)};
    LabelTable table = readEventRows(text, header->row().delimiter, columns, &*header);
    table.isComplete = !table.isPrediction;
    return table;
}

QString write(const LabelTable& table, QStringList& losses)
{
    if (!namesItsFiles(table))
        losses.append(QObject::tr("The labels name no recording, so the filename column is empty."));
    return "filename\tonset\toffset\tevent_label\n" + writeEventRows(table, true, losses);
}

} // namespace

extern const LabelFormat dcaseFormat{.name = "dcase", .read = read, .write = write, .needsNames = true};

} // namespace earmark
