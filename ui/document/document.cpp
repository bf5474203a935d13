#include "document/document.h"

#include "base/error.h"

#include <set>

namespace earmark {

class Document::EditCommand : public QUndoCommand {
public:
    EditCommand(Document& document, Edit applied, const QString& description)
        : QUndoCommand(description), m_document(document), m_next(std::move(applied))
    {
    }

    void undo() override { toggle(); }

    void redo() override
    {
        // The stack calls this on pushing, when the edit is already in the project.
        if (std::exchange(m_isPushed, true))
            toggle();
    }

private:
    void toggle()
    {
        setObsolete(!m_document.attempt([this] {
            m_next = m_document.m_project.apply(m_next.inverse());
            m_document.replay(m_next);
        }));
    }

    Document& m_document;
    Edit m_next;
    bool m_isPushed = false;
};

Document::Document(Project project, QObject* parent) : QObject(parent), m_project(std::move(project))
{
    readRecordings();
    readLabels();
}

const Recording* Document::recording() const
{
    const auto found = std::ranges::lower_bound(m_recordings, m_recordingId, {}, &Recording::id);
    return found != m_recordings.end() && found->id == m_recordingId ? &*found : nullptr;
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
    m_outsideRevision = m_project.outsideRevision();
    m_recordings = m_project.recordings();
    m_activeModelPath = m_project.activeModelPath();
    emit recordingsChanged();
}

void Document::readLabels()
{
    auto classes = m_project.classes();
    m_labels = m_project.labels(m_recordingId);
    m_progress = m_project.progress();
    markReviewed(m_prediction.proposals, m_labels);
    if (classes != m_classes) {
        m_classes = std::move(classes);
        emit classesChanged();
    }
    emit labelsChanged();
}

void Document::showRecording(Id recordingId)
{
    if (recordingId == m_recordingId)
        return;
    attempt([&] {
        m_labels = m_project.labels(recordingId);
        m_recordingId = recordingId;
        m_prediction = {};
        emit currentRecordingChanged();
    });
}

void Document::setPrediction(Prediction prediction)
{
    m_prediction = std::move(prediction);
    markReviewed(m_prediction.proposals, m_labels);
    emit predictionChanged();
}

void Document::refresh()
{
    attempt([this] {
        if (m_project.outsideRevision() == m_outsideRevision)
            return;
        readRecordings();
        readLabels();
        emit projectChangedOutside();
    });
}

/// Goes to where an undone or redone edit is, so that nothing changes out of sight.
void Document::replay(const Edit& edit)
{
    std::set<Id> touched;
    for (const LabelRows* rows : {&edit.removed, &edit.added}) {
        for (const Event& event : rows->events)
            touched.insert(event.recordingId);
        for (const CheckedSpan& checked : rows->checked)
            touched.insert(checked.recordingId);
    }
    if (touched.size() == 1)
        showRecording(*touched.begin());
    readLabels();
}

void Document::recordApplied(const Edit& applied, const QString& description)
{
    if (!applied.isEmpty())
        m_undoStack.push(new EditCommand(*this, applied, description));
    attempt([this] { readLabels(); });
}

Edit Document::perform(const Edit& edit, const QString& description)
{
    Edit applied;
    attempt([&] { applied = m_project.apply(edit); });
    recordApplied(applied, description);
    return applied;
}

Id Document::addClass(const QString& name)
{
    const Edit applied = perform({.added = {.classes = {{0, name}}}}, tr("Add Class"));
    return applied.isEmpty() ? 0 : applied.added.classes.front().id;
}

Id Document::drawEvent(Id classId, SampleSpan span)
{
    const Event event{.recordingId = m_recordingId, .classId = classId, .span = span, .author = currentAuthor()};
    const Edit applied = perform({.added = {.events = {event}}}, tr("Draw Event"));
    return applied.isEmpty() ? 0 : applied.added.events.front().id;
}

void Document::changeEvent(const Event& changed, const QString& description)
{
    const auto original = std::ranges::find(m_labels.events, changed.id, &Event::id);
    if (original != m_labels.events.end() && *original != changed)
        perform({{.events = {*original}}, {.events = {changed}}}, description);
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
