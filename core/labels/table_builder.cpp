#include "labels/table_builder.h"

#include "base/error.h"
#include "base/limits.h"
#include "base/unique_names.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace earmark {
namespace {

constexpr qsizetype mostTags = 10'000;

void requireShortPath(const QString& path)
{
    if (path.size() > longestPath)
        throw Error(QObject::tr("the name of a recording is longer than the limit of %1 characters").arg(longestPath));
}

} // namespace

FileLabels& TableBuilder::file(const QString& name)
{
    if (m_table.files.empty() || m_table.files[m_latest].fileName != name) {
        m_latest = m_indices.value(name, m_table.files.size());
        if (m_latest == m_table.files.size()) {
            requireShortPath(name);
            m_indices.insert(name, m_latest);
            m_table.files.push_back({.fileName = name});
        }
    }
    return m_table.files[m_latest];
}

void TableBuilder::passOver(const QString& reason, std::int64_t rows)
{
    const auto known = std::ranges::find(m_table.passedOver, reason, &PassedOver::reason);
    if (known != m_table.passedOver.end())
        known->rows += rows;
    else if (rows > 0)
        m_table.passedOver.push_back({reason, rows});
}

void addTag(FileLabels& file, const QString& className)
{
    if (className.isEmpty() || file.tags.contains(className))
        return;
    if (file.tags.size() >= mostTags)
        throw Error(QObject::tr("a recording has more than the limit of %1 tags").arg(mostTags));
    file.tags.append(className);
}

void addToNote(TimedLabel& label, const QString& text)
{
    if (!text.isEmpty())
        label.note += label.note.isEmpty() ? text : "; " + text;
}

std::int64_t countLabels(const LabelTable& table, bool (*isCounted)(const TimedLabel&))
{
    std::int64_t count = 0;
    for (const FileLabels& file : table.files)
        count += std::ranges::count_if(file.labels, isCounted);
    return count;
}

bool isAllScored(const LabelTable& table)
{
    return countLabels(table, [](const TimedLabel& label) { return label.score.has_value(); }) > 0 &&
           countLabels(table, [](const TimedLabel& label) { return !label.score; }) == 0;
}

void forgetDefaultChannel(LabelTable& table)
{
    if (countLabels(table, [](const TimedLabel& label) { return label.channel > 0; }) > 0)
        return;
    for (FileLabels& file : table.files) {
        for (TimedLabel& label : file.labels)
            label.channel.reset();
    }
}

void shortenForeignPaths(LabelTable& table)
{
    static const QRegularExpression root(R"(^([A-Za-z]:)?[/\\])");
    struct Naming {
        QString name;
        QString path;
    };
    std::vector<Naming> namings;
    for (const FileLabels& file : table.files) {
        const QString& given = file.fileName;
        // Not even looked for if it is on a network, where the answer could take long.
        const bool isHere = given.startsWith(u'/') && !given.startsWith(u"//") && QFileInfo::exists(given);
        const QString path = QString(given).replace(u'\\', u'/');
        namings.push_back(given.contains(root) && !isHere ? Naming{path.section(u'/', -1), path} : Naming{given, {}});
    }
    makeNamesUnique(namings);

    // Two spellings of one path have now become the same name.
    TableBuilder renamed;
    for (std::size_t index = 0; index < namings.size(); ++index) {
        FileLabels& old = table.files[index];
        FileLabels& file = renamed.file(namings[index].name);
        std::ranges::move(old.labels, std::back_inserter(file.labels));
        for (const QString& tag : old.tags)
            addTag(file, tag);
        file.duration = old.duration;
        file.sampleRate = old.sampleRate;
    }
    table.files = renamed.finish().files;
}

} // namespace earmark
