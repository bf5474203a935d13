#include "exchange/import_tables.h"

#include <QLocale>

#include <memory>

namespace earmark {
namespace {

QString shownClass(const QString& name)
{
    return name.isEmpty() ? QObject::tr("(no class)") : name;
}

QString shownCount(std::int64_t count)
{
    return QLocale().toString(qlonglong{count});
}

QString describeSource(const LabelSource& source)
{
    if (!source.error.isEmpty())
        return source.error.startsWith(source.path + ": ") ? source.error.sliced(source.path.size() + 2) : source.error;
    if (source.table.isPrediction)
        return QObject::tr("A detector's output");
    return source.table.isComplete ? QObject::tr("Complete by the format's convention") : QString();
}

RowState audioState(const ImportInput& input, const ImportChoices& choices, std::size_t index)
{
    if (!choices.recordings[index] || choices.skippedSources.contains(input.audio[index].source))
        return RowState::Skipped;
    return destinationOf(input, choices, index) != nullptr ? RowState::Fine : RowState::Faulty;
}

QString describeDestination(const ImportInput& input, const ImportChoices& choices, std::size_t index)
{
    if (const Recording* recording = destinationOf(input, choices, index))
        return recording->name;
    if (audioState(input, choices, index) == RowState::Skipped)
        return QObject::tr("Skipped");
    const Recording* chosen = input.recording(*choices.recordings[index]);
    const QString reason = chosen != nullptr ? misfit(input.audio[index], *chosen) : input.audio[index].reason;
    return reason.isEmpty() ? QObject::tr("No recording has this name") : QObject::tr("No recording: %1").arg(reason);
}

QString describeClassTarget(const ImportInput& input, const std::optional<QString>& target)
{
    if (!target)
        return QObject::tr("Skipped");
    if (target->isEmpty())
        return QObject::tr("Kept without a class");
    const bool exists = std::ranges::count(input.classes, *target, &SoundClass::name) > 0;
    return exists ? *target : QObject::tr("%1 (new class)").arg(*target);
}

/// Numbers the events and tags of all files in one sequence.
class RowIndex {
public:
    struct Row {
        std::size_t audio;
        const TimedLabel* label; ///< Null for a tag
        QString className;
    };

    explicit RowIndex(const ImportInput& input) : m_input(input)
    {
        for (const NamedAudio& named : input.audio)
            m_starts.push_back(m_starts.back() + rowCount(input.labelsOf(named)));
    }

    int size() const { return static_cast<int>(m_starts.back()); }

    Row at(int row) const
    {
        const std::size_t audio = std::ranges::upper_bound(m_starts, row) - m_starts.begin() - 1;
        const FileLabels& file = m_input.labelsOf(m_input.audio[audio]);
        const std::int64_t offset = row - m_starts[audio];
        if (offset < std::ssize(file.labels))
            return {audio, &file.labels[offset], file.labels[offset].className};
        return {audio, nullptr, file.tags[offset - std::ssize(file.labels)]};
    }

private:
    const ImportInput& m_input;
    std::vector<std::int64_t> m_starts{0};
};

} // namespace

ColumnModel* makeFileTable(const ImportInput& input, const ImportChoices& choices, QObject* parent)
{
    const auto state = [&](int row) {
        if (!input.sources[row].error.isEmpty())
            return RowState::Faulty;
        return choices.skippedSources.contains(row) ? RowState::Skipped : RowState::Fine;
    };
    const auto remark = [&, state](int row) {
        return state(row) == RowState::Skipped ? QObject::tr("Skipped") : describeSource(input.sources[row]);
    };
    return new ColumnModel(
        static_cast<int>(input.sources.size()),
        {{QObject::tr("File"), [&](int row) { return input.sources[row].name; }},
         {QObject::tr("Format"), [&](int row) { return input.sources[row].table.format; }},
         {QObject::tr("Rows"), [&](int row) { return shownCount(rowCount(input.sources[row].table)); }, true},
         {QObject::tr("Remark"), remark}},
        state, parent);
}

ColumnModel* makeRecordingTable(const ImportInput& input, const ImportChoices& choices, QObject* parent)
{
    return new ColumnModel(
        static_cast<int>(input.audio.size()),
        {{QObject::tr("Audio named"), [&](int row) { return input.audio[row].name; }},
         {QObject::tr("In the file"), [&](int row) { return input.sources[input.audio[row].source].name; }},
         {QObject::tr("Rows"), [&](int row) { return shownCount(rowCount(input.labelsOf(input.audio[row]))); }, true},
         {QObject::tr("Goes to the recording"), [&](int row) { return describeDestination(input, choices, row); }}},
        [&](int row) { return audioState(input, choices, row); }, parent);
}

QStringList classNamesIn(const ImportInput& input)
{
    QStringList names;
    for (const auto& [name, rows] : input.rowsByClass)
        names.append(name);
    return names;
}

ColumnModel* makeClassTable(const ImportInput& input, const ImportChoices& choices, QObject* parent)
{
    const QStringList names = classNamesIn(input);
    return new ColumnModel(
        static_cast<int>(names.size()),
        {{QObject::tr("Class in the files"), [names](int row) { return shownClass(names[row]); }},
         {QObject::tr("Rows"), [&, names](int row) { return shownCount(input.rowsByClass.at(names[row])); }, true},
         {QObject::tr("Becomes"),
          [&, names](int row) { return describeClassTarget(input, choices.classes.at(names[row])); }}},
        [&, names](int row) { return choices.classes.at(names[row]) ? RowState::Fine : RowState::Skipped; }, parent);
}

ColumnModel* makeRowTable(const ImportInput& input, const ImportChoices& choices, QObject* parent)
{
    const auto rows = std::make_shared<const RowIndex>(input);
    const auto ofEvent = [rows](QString (*text)(const TimedLabel&), const QString& ofTag = {}) {
        return [=](int row) { return rows->at(row).label != nullptr ? text(*rows->at(row).label) : ofTag; };
    };
    const auto start = [](const TimedLabel& label) { return QLocale().toString(label.time.start, 'f', 3); };
    const auto end = [](const TimedLabel& label) { return QLocale().toString(label.time.end, 'f', 3); };
    const auto details = [](const TimedLabel& label) {
        QStringList parts;
        if (label.band)
            parts.append(QObject::tr("%L1 to %L2 Hz").arg(label.band->start).arg(label.band->end));
        if (label.channel)
            parts.append(QObject::tr("channel %1").arg(*label.channel + 1));
        if (label.score)
            parts.append(QObject::tr("score %L1").arg(*label.score, 0, 'f', 2));
        if (!label.note.isEmpty())
            parts.append(label.note.simplified());
        return parts.join("; ");
    };
    const auto state = [&, rows](int row) {
        return choices.classes.at(rows->at(row).className) ? audioState(input, choices, rows->at(row).audio)
                                                           : RowState::Skipped;
    };
    const auto fate = [&, rows, state](int row) {
        if (state(row) != RowState::Fine)
            return state(row) == RowState::Skipped ? QObject::tr("Skipped") : QObject::tr("No recording");
        return QObject::tr("%1 in %2")
            .arg(shownClass(*choices.classes.at(rows->at(row).className)),
                 destinationOf(input, choices, rows->at(row).audio)->name);
    };
    return new ColumnModel(
        rows->size(),
        {{QObject::tr("Audio"), [&, rows](int row) { return input.audio[rows->at(row).audio].name; }},
         {QObject::tr("Start (s)"), ofEvent(start), true},
         {QObject::tr("End (s)"), ofEvent(end), true},
         {QObject::tr("Class"), [rows](int row) { return shownClass(rows->at(row).className); }},
         {QObject::tr("Details"), ofEvent(details, QObject::tr("tag"))},
         {QObject::tr("Becomes"), fate}},
        state, parent);
}

} // namespace earmark
