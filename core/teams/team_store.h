#pragma once

#include "project/database.h"
#include "teams/disagreement.h"

#include <QDir>
#include <QHash>

#include <limits>

namespace earmark {

/// An edit, and the disagreements that change with it. A changed one is removed, and added again under the same id.
struct TeamEdit {
    Edit edit;
    std::vector<Disagreement> removed;
    std::vector<Disagreement> added;

    bool isEmpty() const { return edit.isEmpty() && removed.empty() && added.empty(); }
    TeamEdit inverse() const { return {edit.inverse(), added, removed}; }

    /// Joins an edit that touches other rows.
    void append(const TeamEdit& more);
};

/// A project file with its disagreements, on a connection of its own. An object serves one thread. Every failure is an
/// Error that names the file, and changes nothing.
class TeamStore {
public:
    explicit TeamStore(const QString& path);

    /// Cannot write, and sees the project as it was at the first reading for as long as it lives.
    static TeamStore forReading(const QString& path);

    QString path() const { return m_path; }
    QDir folder() const { return m_folder; }

    std::vector<Recording> recordings() const;
    QHash<QByteArray, std::vector<SplitSpan>> splits() const;
    std::vector<SoundClass> classes() const;
    RecordingLabels labels(Id recordingId) const;
    std::vector<ImportedProposal> proposals(Id recordingId) const;

    /// Open and settled, by recording.
    std::map<Id, std::vector<Disagreement>> disagreements() const;

    /// By recording, and then by time.
    std::vector<Disagreement> openDisagreements(std::size_t most = std::numeric_limits<std::size_t>::max()) const;
    std::vector<Disagreement> openDisagreementsIn(Id recordingId, SampleSpan span) const;

    /// As Project::apply(). It also refuses to remove a disagreement that someone else has settled or reopened.
    TeamEdit apply(const TeamEdit& change);

    void transaction(const std::function<void()>& work) { m_database.transaction(work); }

    /// A transaction that is then rolled back.
    void rehearse(const std::function<void()>& work);

private:
    std::vector<Disagreement> select(const char* condition, const std::vector<SqlValue>& values,
                                     std::size_t most = std::numeric_limits<std::size_t>::max()) const;

    QString m_path;
    QDir m_folder;
    mutable Database m_database;
};

} // namespace earmark
