#include "teams/team_store.h"

#include "base/error.h"
#include "project/class_store.h"
#include "project/label_store.h"
#include "project/project.h"
#include "project/recording_store.h"
#include "project/stored_values.h"
#include "teams/opinion_json.h"

namespace earmark {
namespace {

struct Rehearsed : std::exception {};

} // namespace

void TeamEdit::append(const TeamEdit& more)
{
    edit.append(more.edit);
    removed.insert(removed.end(), more.removed.begin(), more.removed.end());
    added.insert(added.end(), more.added.begin(), more.added.end());
}

// Opening it as a Project first refuses whatever is not one.
TeamStore::TeamStore(const QString& path)
    : m_path(Project::open(path).path()), m_folder(QFileInfo(path).canonicalPath()), m_database(path, false)
{
}

TeamStore TeamStore::forReading(const QString& path)
{
    TeamStore store(path);
    store.m_database.runScript("PRAGMA query_only = ON; BEGIN");
    return store;
}

std::vector<Recording> TeamStore::recordings() const
{
    return readRecordings(m_database, m_folder);
}

QHash<QByteArray, std::vector<SplitSpan>> TeamStore::splits() const
{
    return readSplits(m_database);
}

std::vector<SoundClass> TeamStore::classes() const
{
    return readClasses(m_database);
}

RecordingLabels TeamStore::labels(Id recordingId) const
{
    return readLabels(m_database, recordingId, readEvents(m_database, recordingId));
}

std::vector<ImportedProposal> TeamStore::proposals(Id recordingId) const
{
    return readProposals(m_database, recordingId);
}

std::vector<Disagreement> TeamStore::select(const char* condition, const std::vector<SqlValue>& values,
                                            std::size_t most) const
{
    const std::string sql = std::string("SELECT id, recording_id, start, stop, kind, verdict, source, opinions FROM "
                                        "disagreements WHERE recording_id IN (SELECT id FROM recordings) AND ") +
                            condition + " ORDER BY recording_id, start, id";
    const OpinionJson json(classes());
    const QStringList kinds = disputeNames();
    const QStringList verdicts = verdictNames();
    std::vector<Disagreement> found;
    m_database.forEachRow(sql.c_str(), values, [&](const SqlRow& row) {
        if (found.size() >= most)
            return;
        const auto kind = kinds.indexOf(row.text(4));
        const auto verdict = verdicts.indexOf(row.text(5));
        Disagreement one{row.integer(0),
                         row.integer(1),
                         {row.integer(2), row.integer(3)},
                         static_cast<Dispute>(kind),
                         static_cast<Verdict>(verdict),
                         row.text(6)};
        const auto outcome = json.read(row.text(7), one);
        requireSoundRow(kind >= 0 && verdict >= 0 && isPossible(one.span) && outcome != OpinionJson::Outcome::Damaged,
                        "disagreements");
        if (outcome == OpinionJson::Outcome::Read)
            found.push_back(std::move(one));
    });
    return found;
}

std::map<Id, std::vector<Disagreement>> TeamStore::disagreements() const
{
    std::map<Id, std::vector<Disagreement>> byRecording;
    for (Disagreement& one : select("true", {}))
        byRecording[one.recordingId].push_back(std::move(one));
    return byRecording;
}

std::vector<Disagreement> TeamStore::openDisagreements(std::size_t most) const
{
    return select("verdict = 'open'", {}, most);
}

std::vector<Disagreement> TeamStore::openDisagreementsIn(Id recordingId, SampleSpan span) const
{
    return select("verdict = 'open' AND recording_id = ? AND stop >= ? AND start <= ?",
                  {recordingId, span.start, span.end});
}

TeamEdit TeamStore::apply(const TeamEdit& change)
{
    const QStringList kinds = disputeNames();
    const QStringList verdicts = verdictNames();
    TeamEdit applied{.removed = change.removed, .added = change.added};
    transaction([&] {
        for (const Disagreement& removed : applied.removed) {
            if (m_database.run("DELETE FROM disagreements WHERE id = ? AND verdict = ?",
                               {removed.id, verdicts.at(static_cast<int>(removed.verdict))}) != 1)
                throw Error(m_path, QObject::tr("another window or command has changed this disagreement"));
        }
        applied.edit = writeEdit(m_database, m_folder, change.edit, m_path);
        const OpinionJson json(classes());
        for (Disagreement& added : applied.added)
            added.id = m_database.insert(
                "INSERT INTO disagreements VALUES (nullif(?, 0), ?, ?, ?, ?, ?, ?, ?)",
                {added.id, added.recordingId, added.span.start, added.span.end, kinds.at(static_cast<int>(added.kind)),
                 verdicts.at(static_cast<int>(added.verdict)), added.source, json.write(added)});
    });
    return applied;
}

void TeamStore::rehearse(const std::function<void()>& work)
{
    try {
        transaction([&] {
            work();
            throw Rehearsed();
        });
    } catch (const Rehearsed&) {
        return;
    }
}

} // namespace earmark
