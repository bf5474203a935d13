#include "events/event_model.h"

#include "document/class_appearance.h"
#include "jobs/messages.h"

#include <QLocale>

namespace earmark {
namespace {

constexpr std::array textColumns = {EventModel::Class, EventModel::Note, EventModel::Author, EventModel::OriginColumn};

bool isText(int column)
{
    return std::ranges::count(textColumns, column) > 0;
}

} // namespace

EventModel::EventModel(Document& document, QObject* parent) : QAbstractTableModel(parent), m_document(document)
{
    connect(&document, &Document::labelsChanged, this, &EventModel::rebuild);
    connect(&document, &Document::currentRecordingChanged, this, &EventModel::rebuild);
}

void EventModel::setFilter(const QString& words)
{
    m_words = words.split(' ', Qt::SkipEmptyParts);
    rebuild();
}

void EventModel::setActive(bool isActive)
{
    if (isActive != std::exchange(m_isActive, isActive))
        rebuild();
}

void EventModel::sort(int column, Qt::SortOrder order)
{
    m_sortColumn = column;
    m_sortOrder = order;
    rebuild();
}

bool EventModel::passesFilter(const Event& event) const
{
    return std::ranges::all_of(m_words, [&](const QString& word) {
        return std::ranges::any_of(
            textColumns, [&](int column) { return textOf(event, column).contains(word, Qt::CaseInsensitive); });
    });
}

void EventModel::rebuild()
{
    beginResetModel();
    m_events.clear();
    if (m_isActive && m_document.recording() != nullptr) {
        m_sampleRate = m_document.recording()->sampleRate;
        std::vector<std::tuple<QString, std::optional<double>, const Event*>> keyed;
        for (const Event& event : m_document.labels().events) {
            if (passesFilter(event))
                keyed.emplace_back(textOf(event, m_sortColumn).toCaseFolded(), numberOf(event, m_sortColumn), &event);
        }
        if (m_sortColumn >= 0)
            std::sort(keyed.begin(), keyed.end());
        if (m_sortColumn >= 0 && m_sortOrder == Qt::DescendingOrder)
            std::ranges::reverse(keyed);
        for (const auto& [text, number, event] : keyed)
            m_events.push_back(*event);
    }
    endResetModel();
}

QString EventModel::textOf(const Event& event, int column) const
{
    static const QStringList origins = {tr("drawn"), tr("imported"), tr("accepted")};
    switch (column) {
    case Class:
        return className(m_document, event.classId);
    case Note:
        return event.note;
    case Author:
        return event.author;
    case OriginColumn:
        return origins.at(static_cast<int>(event.origin));
    default:
        return {};
    }
}

std::optional<double> EventModel::numberOf(const Event& event, int column) const
{
    const auto seconds = [this](std::int64_t samples) { return static_cast<double>(samples) / m_sampleRate; };
    switch (column) {
    case Start:
        return seconds(event.span.start);
    case End:
        return seconds(event.span.end);
    case Length:
        return seconds(event.span.length());
    case Low:
        return event.band ? std::optional(event.band->start) : std::nullopt;
    case High:
        return event.band ? std::optional(event.band->end) : std::nullopt;
    case Channel:
        return event.channel ? std::optional(*event.channel + 1.0) : std::nullopt;
    default:
        return {};
    }
}

int EventModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_events.size());
}

int EventModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant EventModel::data(const QModelIndex& index, int role) const
{
    const Event& event = eventAt(index.row());
    const int column = index.column();
    if (role == Qt::DisplayRole || role == Qt::EditRole) {
        const auto number = numberOf(event, column);
        const int decimals = column == Start || column == End || column == Length ? 3 : 0;
        return number ? QLocale().toString(*number, 'f', decimals) : textOf(event, column);
    }
    if (role == Qt::DecorationRole && column == Class)
        return classColour(m_document, event.classId);
    if (role == Qt::TextAlignmentRole && !isText(column))
        return (Qt::AlignRight | Qt::AlignVCenter).toInt();
    if (role == Qt::ToolTipRole && column == Class)
        return asPlainToolTip(textOf(event, column));
    if (role == Qt::ToolTipRole && column == Note)
        return event.note.isEmpty() ? tr("Double-click to write a note") : asPlainToolTip(event.note);
    return {};
}

QVariant EventModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal)
        return {};
    return QStringList{tr("Start (s)"), tr("End (s)"),   tr("Class"),   tr("Note"),   tr("Length (s)"),
                       tr("Low (Hz)"),  tr("High (Hz)"), tr("Channel"), tr("Author"), tr("Origin")}
        .value(section);
}

Qt::ItemFlags EventModel::flags(const QModelIndex& index) const
{
    return QAbstractTableModel::flags(index) | (index.column() == Note ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

bool EventModel::setData(const QModelIndex& index, const QVariant& value, int /*role*/)
{
    // Later, because the edit resets this model while the view is still closing its editor.
    QMetaObject::invokeMethod(
        this,
        [this, original = eventAt(index.row()), note = value.toString()] {
            Event changed = original;
            changed.note = note;
            if (changed != original)
                m_document.perform({{.events = {original}}, {.events = {changed}}}, tr("Change Note"));
        },
        Qt::QueuedConnection);
    return true;
}

} // namespace earmark
