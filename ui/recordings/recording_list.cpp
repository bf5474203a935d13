#include "recordings/recording_list.h"

#include "document/long_edit.h"
#include "project/bulk_edits.h"
#include "recordings/recording_model.h"
#include "widgets/actions.h"
#include "widgets/letter_width.h"
#include "widgets/table.h"
#include "workflows/recording_files.h"

#include <QHeaderView>
#include <QInputDialog>
#include <QMessageBox>
#include <QScreen>
#include <QSortFilterProxyModel>

namespace earmark {

RecordingList::RecordingList(Document& document, const AudioWatcher& audio, QWidget* parent)
    : QWidget(parent), m_document(document), m_rows(new QSortFilterProxyModel(this)), m_table(new Table("recordings"))
{
    m_rows->setSourceModel(new RecordingModel(document, audio, this));
    m_rows->setSortRole(RecordingModel::sortRole);
    m_rows->setFilterKeyColumn(-1);
    m_rows->setFilterCaseSensitivity(Qt::CaseInsensitive);
    // A row must not jump away while its recording is being labelled.
    m_rows->setDynamicSortFilter(false);
    m_table->setModel(m_rows);
    m_table->fitColumnsToContents(0);
    m_table->setEmptyHint(tr("No recordings to show.\nDrop audio files or folders here."));

    QLineEdit* filter = layOutWithFilter(this, m_table, tr("Filter by name, split or group"));
    connect(filter, &QLineEdit::textChanged, this, [this](const QString& text) {
        const QSignalBlocker keepRecording(m_table->selectionModel());
        m_rows->setFilterFixedString(text);
        followDocument();
    });
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& current) {
                if (current.isValid())
                    m_document.showRecording(recordingAt(current).id);
            });
    connect(&document, &Document::currentRecordingChanged, this, &RecordingList::followDocument);
    connect(&document, &Document::recordingsChanged, this, &RecordingList::followDocument);
    makeActions();
    followDocument();
}

void RecordingList::makeActions()
{
    m_actions = {
        makeAction(this, "nextRecording", tr("&Next Recording"), {Qt::Key_PageDown}, [this] { step(1); }),
        makeAction(this, "previousRecording", tr("&Previous Recording"), {Qt::Key_PageUp}, [this] { step(-1); }),
        makeSeparator(this),
        makeAction(this, "moveToTrain", tr("Move to the &Training Split"), {}, [this] { regroup(Split::Train, {}); }),
        makeAction(this, "moveToValidation", tr("Move to the &Validation Split"), {},
                   [this] { regroup(Split::Validation, {}); }),
        makeAction(this, "moveToTest", tr("Move to the Te&st Split"), {}, [this] { regroup(Split::Test, {}); }),
        makeAction(this, "setGroup", tr("Set &Group…"), {}, [this] { askForGroup(); }),
        makeSeparator(this),
        makeAction(this, "removeRecordings", tr("&Remove from Project"), {}, [this] { removeSelected(); })};
    m_table->addActions(m_actions.mid(3));
    m_table->setContextMenuPolicy(Qt::ActionsContextMenu);
}

QSize RecordingList::sizeHint() const
{
    return {std::min(letterWidth(this) * 68, screen()->availableSize().width() * 27 / 100),
            fontMetrics().height() * 24};
}

// In a narrow panel the names come first.
void RecordingList::resizeEvent(QResizeEvent* /*event*/)
{
    constexpr int shortestName = 18;
    const auto spare = {RecordingModel::Length, RecordingModel::Events};
    for (const int column : spare)
        m_table->showColumn(column);
    for (const int column : spare) {
        const int others = m_table->horizontalHeader()->length() - m_table->columnWidth(RecordingModel::Name);
        m_table->setColumnHidden(column, width() - others < letterWidth(this) * shortestName);
    }
}

const Recording& RecordingList::recordingAt(const QModelIndex& index) const
{
    return m_document.recordings().at(m_rows->mapToSource(index).row());
}

void RecordingList::followDocument()
{
    const auto& recordings = m_document.recordings();
    for (QAction* action : m_actions)
        action->setEnabled(!recordings.empty());
    m_table->setColumnHidden(RecordingModel::Group,
                             std::ranges::all_of(recordings, &QString::isEmpty, &Recording::group));
    if (const Recording* current = m_document.recording()) {
        const QModelIndex row =
            m_rows->mapFromSource(m_rows->sourceModel()->index(static_cast<int>(current - recordings.data()), 0));
        if (row.row() != m_table->currentIndex().row())
            m_table->selectOnly(row);
    } else if (!recordings.empty()) {
        m_document.showRecording(recordings.front().id);
    }
}

void RecordingList::step(int rows)
{
    if (const QModelIndex next = m_rows->index(m_table->currentIndex().row() + rows, 0); next.isValid())
        m_table->selectOnly(next);
}

std::set<Id> RecordingList::selectedIds() const
{
    std::set<Id> ids;
    for (const int row : m_table->selectedRowNumbers())
        ids.insert(recordingAt(m_rows->index(row, 0)).id);
    return ids.empty() ? std::set{m_document.recording()->id} : ids;
}

void RecordingList::regroup(std::optional<Split> split, const std::optional<QString>& group)
{
    performLongEdit(m_document, this, split ? tr("Change Split") : tr("Change Group"),
                    [&, ids = selectedIds()](Project& project, Reporter& reporter) {
                        return regroupRecordings(project, ids, {split, group}, reporter);
                    });
}

void RecordingList::askForGroup()
{
    bool isGiven = false;
    const QString group = QInputDialog::getText(
        this, tr("Set Group"), tr("Recordings of one group, such as a site, share a split.\nGroup (empty for none):"),
        QLineEdit::Normal, m_document.recording()->group, &isGiven);
    if (isGiven)
        regroup({}, group.trimmed());
}

void RecordingList::removeSelected()
{
    std::vector<Recording> doomed;
    std::int64_t events = 0;
    for (const Id id : selectedIds()) {
        doomed.push_back(*m_document.findRecording(id));
        events += m_document.progressOf(id).events;
    }
    const QString question =
        tr("Remove the selected recordings (%1) and their events (%2) from the project?\nThe audio files stay.")
            .arg(doomed.size())
            .arg(events);
    if (QMessageBox::question(this, tr("Remove Recordings"), question, QMessageBox::Yes | QMessageBox::No,
                              QMessageBox::No) != QMessageBox::Yes)
        return;
    performLongEdit(m_document, this, tr("Remove Recordings"), [&](Project& project, Reporter&) {
        return project.applyFresh([&] { return recordingRemoval(project, doomed); });
    });
}

} // namespace earmark
