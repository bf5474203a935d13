#pragma once

#include "project/project.h"
#include "workflows/predictions.h"

#include <QObject>
#include <QTimer>
#include <QUndoStack>

namespace earmark {

/// An open project as the window sees it: the current recording, its labels and prediction, and the undo stack.
/// Each edit is on disk when its call returns. No method throws: a failure changes nothing and emits failed().
class Document : public QObject {
    Q_OBJECT

public:
    /// Throws an Error if the project cannot be read.
    explicit Document(Project project, QObject* parent = nullptr);

    const Project& project() const { return m_project; }
    QUndoStack& undoStack() { return m_undoStack; }

    const std::vector<Recording>& recordings() const { return m_recordings; }
    const std::vector<SoundClass>& classes() const { return m_classes; }
    /// Null if there is none, with the same lifetime as recording().
    const SoundClass* findClass(Id classId) const;
    const Recording* findRecording(Id recordingId) const;
    LabellingProgress progressOf(Id recordingId) const;
    QString activeModelPath() const { return m_activeModelPath; }

    /// Null if there is none. The pointer does not outlive the next change of the document.
    const Recording* recording() const { return findRecording(m_recordingId); }
    const RecordingLabels& labels() const { return m_labels; }

    /// For the current recording; without any scores until a model has seen it. It includes imported proposals.
    const Prediction& prediction() const { return m_prediction; }

    void showRecording(Id recordingId);
    void setPrediction(Prediction prediction);

    /// Reads the project again if another window, thread or command has written to it. That also happens by itself
    /// where the file system reports changes.
    void refresh();

    // Each of these is one step of undo. Those that return an id return 0 on failure.
    Id addClass(const QString& name);
    Id drawEvent(Id classId, SampleSpan span, std::optional<FrequencyBand> band = {}, std::optional<int> channel = {});
    void changeEvents(const std::vector<Event>& changed, const QString& description);
    void changeClass(const SoundClass& changed, const QString& description);

    /// For the model of the current prediction, whose proposals follow shortly. Not set: the model's own again.
    void setThreshold(Id classId, std::optional<double> threshold);
    void setThreshold(Id classId, std::optional<double> threshold, const QByteArray& modelChecksum);
    void setTag(Id classId, std::optional<bool> isPresent);
    void deleteEvents(const std::vector<Id>& eventIds);
    void accept(const std::vector<Proposal>& proposals);
    void reject(const std::vector<Proposal>& proposals);
    void setChecked(SampleSpan span, const std::vector<Id>& classIds, bool isChecked);

    /// Any other edit. Returns what really changed, with the ids of new rows; nothing on failure.
    Edit perform(const Edit& edit, const QString& description);

    /// Puts an edit that another connection has applied on the undo stack, and shows it.
    void recordApplied(const Edit& applied, const QString& description);

signals:
    void recordingsChanged(); ///< The list, or a split in it
    void currentRecordingChanged();
    void classesChanged();
    void labelsChanged(); ///< Also when proposals have been opened or closed by it
    void predictionChanged();
    void projectChangedOutside();
    void replayed(const QString& report); ///< What an undo or redo has done
    void failed(const QString& message);

private:
    class EditCommand;

    bool attempt(const std::function<void()>& action);
    void pushUndo(const Edit& applied, const QString& description);
    void replay(const Edit& edit);
    void follow(const Edit& applied);
    void readRecordings();
    void readLabels();
    void setLabels(RecordingLabels labels);
    void joinProposals();

    Project m_project;
    QUndoStack m_undoStack;
    QTimer m_refreshTimer;
    std::int64_t m_outsideRevision = 0;
    std::vector<Recording> m_recordings;
    std::vector<SoundClass> m_classes;
    std::map<Id, LabellingProgress> m_progress;
    QString m_activeModelPath;
    Id m_recordingId = 0;
    RecordingLabels m_labels;
    std::vector<Proposal> m_modelProposals;
    std::vector<ImportedProposal> m_importedProposals;
    Prediction m_prediction;
};

} // namespace earmark
