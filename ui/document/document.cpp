#include "document/document.h"

#include "base/error.h"
#include "workflows/joined_proposals.h"

#include <QFileSystemWatcher>

#include <cmath>

namespace earmark {

namespace {

constexpr int refreshDelayMilliseconds = 300;

template <typename Row>
const Row* findById(const std::vector<Row>& sortedRows, Id id)
{
    const auto found = std::ranges::lower_bound(sortedRows, id, {}, &Row::id);
    return found != sortedRows.end() && found->id == id ? &*found : nullptr;
}

} // namespace

class Document::EditCommand : public QUndoCommand {
public:
    EditCommand(Document& document, Edit applied, const QString& description)
        : QUndoCommand(description), m_document(document), m_next(std::move(applied))
    {
    }

    void undo() override { toggle(tr("Undone: %1.")); }

    void redo() override
    {
        // The stack calls this on pushing, when the edit is already in the project.
        if (std::exchange(m_isPushed, true))
            toggle(tr("Redone: %1."));
    }

private:
    void toggle(const QString& report)
    {
        setObsolete(!m_document.attempt([&] {
            m_next = m_document.m_project.apply(m_next.inverse());
            m_document.replay(m_next);
            emit m_document.replayed(report.arg(text()));
        }));
    }

    Document& m_document;
    Edit m_next;
    bool m_isPushed = false;
};

Document::Document(Project project, QObject* parent) : QObject(parent), m_project(std::move(project))
{
    m_refreshTimer.setSingleShot(true);
    m_refreshTimer.setInterval(refreshDelayMilliseconds);
    connect(&m_refreshTimer, &QTimer::timeout, this, &Document::refresh);
    connect(new QFileSystemWatcher({m_project.path()}, this), &QFileSystemWatcher::fileChanged, &m_refreshTimer,
            qOverload<>(&QTimer::start));
    m_outsideRevision = m_project.outsideRevision();
    readRecordings();
    readLabels();
}

const SoundClass* Document::findClass(Id classId) const
{
    return findById(m_classes, classId);
}

const Recording* Document::findRecording(Id recordingId) const
{
    return findById(m_recordings, recordingId);
}

LabellingProgress Document::progressOf(Id recordingId) const
{
    const auto found = m_progress.find(recordingId);
    return found == m_progress.end() ? LabellingProgress() : found->second;
}

bool Document::attempt(const std::function<void()>& action)
{
    try {
        action();
        return true;
    } catch (const Error& error) {
        emit failed(error.message());
        return false;
    }
}

void Document::readRecordings()
{
    m_recordings = m_project.recordings();
    m_progress = m_project.progress();
    m_activeModelPath = m_project.activeModelPath();
    if (m_recordingId != 0 && recording() == nullptr)
        showRecording(0);
    emit recordingsChanged();
}

void Document::readLabels()
{
    setLabels(m_project.labels(m_recordingId));
}

void Document::setLabels(RecordingLabels labels)
{
    auto classes = m_project.classes();
    m_labels = std::move(labels);
    m_importedProposals = m_project.importedProposals(m_recordingId);
    joinProposals();
    if (classes != m_classes) {
        m_classes = std::move(classes);
        emit classesChanged();
    }
    emit labelsChanged();
}

void Document::joinProposals()
{
    m_prediction.proposals = joinedProposals(m_modelProposals, m_importedProposals);
    markReviewed(m_prediction.proposals, m_labels);
}

void Document::showRecording(Id recordingId)
{
    if (recordingId == m_recordingId)
        return;
    attempt([&] {
        auto proposals = m_project.importedProposals(recordingId);
        m_labels = m_project.labels(recordingId);
        m_recordingId = recordingId;
        m_importedProposals = std::move(proposals);
        m_modelProposals.clear();
        m_prediction = {};
        joinProposals();
        emit currentRecordingChanged();
    });
}

void Document::setPrediction(Prediction prediction)
{
    m_prediction = std::move(prediction);
    m_modelProposals = m_prediction.proposals;
    joinProposals();
    emit predictionChanged();
}

void Document::refresh()
{
    // Waiting for a long import beside the window would freeze it.
    if (m_project.isLocked()) {
        m_refreshTimer.start();
        return;
    }
    attempt([this] {
        const auto revision = m_project.outsideRevision();
        if (revision == std::exchange(m_outsideRevision, revision))
            return;
        readRecordings();
        readLabels();
        emit projectChangedOutside();
    });
}

/// Goes to where an undone or redone edit is, so that nothing changes out of sight.
void Document::replay(const Edit& edit)
{
    follow(edit);
    if (const auto touched = edit.labelledRecordings();
        touched.size() == 1 && findRecording(*touched.begin()) != nullptr)
        showRecording(*touched.begin());
}

void Document::follow(const Edit& applied)
{
    const auto touched = applied.labelledRecordings();
    if (!applied.added.recordings.empty() || !applied.removed.recordings.empty()) {
        readRecordings();
        readLabels();
        return;
    }
    if (applied.added.classes.size() != applied.removed.classes.size()) {
        m_progress = m_project.progress();
    } else if (!touched.empty()) {
        for (const auto& [id, progress] : m_project.progress(*touched.begin(), *touched.rbegin()))
            m_progress[id] = progress;
    }
    if (m_project.outsideRevision() == m_outsideRevision)
        setLabels(m_project.labelsAfter(applied, m_recordingId, m_labels.events));
    else
        readLabels();
}

void Document::pushUndo(const Edit& applied, const QString& description)
{
    if (!applied.isEmpty())
        m_undoStack.push(new EditCommand(*this, applied, description));
}

void Document::recordApplied(const Edit& applied, const QString& description)
{
    pushUndo(applied, description);
    refresh();
}

Edit Document::perform(const Edit& edit, const QString& description)
{
    Edit applied;
    if (edit.isEmpty())
        return applied;
    attempt([&] {
        applied = m_project.apply(edit);
        pushUndo(applied, description);
        follow(applied);
    });
    return applied;
}

Id Document::addClass(const QString& name)
{
    const Edit applied = perform({.added = {.classes = {{0, name}}}}, tr("Add Class"));
    return applied.isEmpty() ? 0 : applied.added.classes.front().id;
}

Id Document::drawEvent(Id classId, SampleSpan span, std::optional<FrequencyBand> band, std::optional<int> channel)
{
    const Event event{0, m_recordingId, classId, span, band, channel, {}, currentAuthor()};
    const Edit applied = perform({.added = {.events = {event}}}, tr("Draw Event"));
    return applied.isEmpty() ? 0 : applied.added.events.front().id;
}

void Document::changeEvents(const std::vector<Event>& changed, const QString& description)
{
    std::map<Id, const Event*> changedById;
    for (const Event& event : changed)
        changedById[event.id] = &event;
    Edit edit;
    for (const Event& original : m_labels.events) {
        if (const auto found = changedById.find(original.id);
            found != changedById.end() && *found->second != original) {
            edit.removed.events.push_back(original);
            edit.added.events.push_back(*found->second);
        }
    }
    perform(edit, description);
}

void Document::changeClass(const SoundClass& changed, const QString& description)
{
    if (const SoundClass* original = findClass(changed.id); original != nullptr && *original != changed)
        perform({{.classes = {*original}}, {.classes = {changed}}}, description);
}

void Document::setThreshold(Id classId, std::optional<double> threshold)
{
    setThreshold(classId, threshold, m_prediction.modelChecksum);
}

void Document::setThreshold(Id classId, std::optional<double> threshold, const QByteArray& modelChecksum)
{
    if (findClass(classId) == nullptr)
        return;
    SoundClass changed = *findClass(classId);
    const double level =
        std::clamp<double>(std::round(threshold.value_or(0) * highestScoreLevel), 1, highestScoreLevel);
    changed.threshold = threshold ? level / highestScoreLevel : 0;
    changed.thresholdModel = threshold ? modelChecksum : QByteArray();
    changeClass(changed, tr("Change Threshold"));
}

void Document::setTag(Id classId, std::optional<bool> isPresent)
{
    Edit edit;
    if (isPresent)
        edit.added.tags = {{m_recordingId, classId, *isPresent}};
    else
        edit.removed.tags = {{m_recordingId, classId, true}, {m_recordingId, classId, false}};
    perform(edit, tr("Change Tag"));
}

void Document::deleteEvents(const std::vector<Id>& eventIds)
{
    const std::set<Id> doomed(eventIds.begin(), eventIds.end());
    Edit edit;
    std::ranges::copy_if(m_labels.events, std::back_inserter(edit.removed.events),
                         [&](const Event& event) { return doomed.contains(event.id); });
    perform(edit, tr("Delete"));
}

void Document::accept(const std::vector<Proposal>& proposals)
{
    perform(acceptance(m_recordingId, proposals), tr("Accept"));
}

void Document::reject(const std::vector<Proposal>& proposals)
{
    perform(rejection(m_recordingId, proposals), tr("Reject"));
}

void Document::setChecked(SampleSpan span, const std::vector<Id>& classIds, bool isChecked)
{
    Edit edit;
    for (const Id classId : classIds)
        (isChecked ? edit.added : edit.removed).checked.push_back({m_recordingId, classId, span});
    perform(edit, isChecked ? tr("Mark as Checked") : tr("Mark as Unchecked"));
}

} // namespace earmark
