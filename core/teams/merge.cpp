#include "teams/merge.h"

#include "base/error.h"
#include "project/project.h"
#include "teams/counterparts.h"
#include "teams/merge_steps.h"
#include "teams/split_merge.h"
#include "workflows/recording_matches.h"

namespace earmark {
namespace {

/// Restates the other copy's labels in the ids of this project.
class Translation {
public:
    Translation(QString otherPath, std::map<Id, Id> classIds)
        : m_otherPath(std::move(otherPath)), m_classIds(std::move(classIds))
    {
        for (const auto& [theirs, mine] : m_classIds)
            ++m_sourceCounts[mine];
    }

    Id classOf(Id theirs) const
    {
        if (theirs != 0 && !m_classIds.contains(theirs))
            throw Error(m_otherPath, QObject::tr("the project is damaged"));
        return theirs == 0 ? 0 : m_classIds.at(theirs);
    }

    RecordingWork of(RecordingWork work, Id recordingId) const
    {
        translate(work.labels.events, recordingId);
        work.labels.checked = joined(work.labels.checked, &SampleSpans::intersected, [](const auto&) { return false; });
        work.labels.tags = joined(work.labels.tags, std::logical_or(), std::identity());
        for (Disagreement& disagreement : work.disagreements) {
            disagreement.classId = classOf(disagreement.classId);
            translate(disagreement.mine.events, recordingId);
            translate(disagreement.theirs.events, recordingId);
        }
        return work;
    }

private:
    void translate(std::vector<Event>& events, Id recordingId) const
    {
        for (Event& event : events) {
            event.id = 0;
            event.recordingId = recordingId;
            event.classId = classOf(event.classId);
        }
    }

    /// Several of their classes may be one here, which is then absent only where all of them are.
    template <typename Value>
    std::map<Id, Value> joined(const std::map<Id, Value>& byClass, auto join, auto holdsAlone) const
    {
        std::map<Id, Value> result;
        std::map<Id, int> sources;
        for (const auto& [theirs, value] : byClass) {
            const Id mine = classOf(theirs);
            result[mine] = sources[mine]++ == 0 ? value : std::invoke(join, result[mine], value);
        }
        std::erase_if(result, [&](const auto& entry) {
            return entry.first == 0 ||
                   (sources[entry.first] < m_sourceCounts.at(entry.first) && !holdsAlone(entry.second));
        });
        return result;
    }

    QString m_otherPath;
    std::map<Id, Id> m_classIds;
    std::map<Id, int> m_sourceCounts;
};

class CopyMerge {
public:
    CopyMerge(TeamStore& project, const TeamStore& other)
        : m_project(project),
          m_other(other),
          m_recordings(project.recordings()),
          m_theirRecordings(other.recordings()),
          m_disagreements(project.disagreements()),
          m_theirDisagreements(other.disagreements())
    {
        const QFileInfo file(normalisedPath(other.path()));
        const bool isNamesake = file.fileName() == QFileInfo(project.path()).fileName();
        m_counts.source = (isNamesake ? file.dir().dirName() + '/' : QString()) + file.fileName();
    }

    MergeResult run(Reporter& reporter)
    {
        const Translation translation(m_other.path(), mergeClasses());
        TeamEdit change = mergeRecordings(reporter);
        for (std::size_t index = 0; index < m_theirRecordings.size(); ++index) {
            reporter.progress(QObject::tr("Comparing labels"), static_cast<double>(index) / m_theirRecordings.size());
            const Id theirId = m_theirRecordings[index].id;
            const Recording& recording = m_recordings[m_positions[index]];
            change.append(mergeWork(
                recording, translation.of({m_other.labels(theirId), m_theirDisagreements[theirId]}, recording.id)));
            for (const ImportedProposal& row : m_other.proposals(theirId))
                change.edit.added.proposals.push_back(
                    {recording.id, translation.classOf(row.classId), row.span, row.confidence});
        }
        reporter.progress(QObject::tr("Saving"), 1);
        m_applied.append(m_project.apply(change));
        return {m_counts, std::move(m_applied)};
    }

private:
    std::map<Id, Id> mergeClasses()
    {
        const std::vector<SoundClass> mine = m_project.classes();
        std::vector<SoundClass> theirs = m_other.classes();
        QSet<QString> theirNames;
        for (const SoundClass& soundClass : theirs)
            theirNames.insert(soundClass.name);

        QStringList names;
        for (const SoundClass& soundClass : mine)
            names.append(soundClass.name);

        std::map<Id, Id> ids;
        TeamEdit change;
        std::vector<Id> newIds;
        for (SoundClass& soundClass : theirs) {
            // A name that has been given to another class since means that one now.
            soundClass.formerNames.removeIf([&](const QString& name) { return theirNames.contains(name); });
            if (const SoundClass* own = matchClass(mine, soundClass)) {
                ids[soundClass.id] = own->id;
                if (own->name != soundClass.name)
                    m_counts.classesRenamed.emplace_back(soundClass.name, own->name);
            } else {
                newIds.push_back(soundClass.id);
                change.edit.added.classes.push_back({0, soundClass.name, soundClass.colour, soundClass.formerNames});
                for (const QString& name : names.filter(soundClass.name, Qt::CaseInsensitive)) {
                    if (name.size() == soundClass.name.size())
                        m_counts.classesAlike.emplace_back(soundClass.name, name);
                }
                names.append(soundClass.name);
                m_counts.classesAdded.append(soundClass.name);
            }
        }
        m_applied.append(m_project.apply(change));
        for (std::size_t index = 0; index < newIds.size(); ++index)
            ids[newIds[index]] = m_applied.edit.added.classes[index].id;
        return ids;
    }

    /// Appends those that only the other copy has, and returns the splits that it offers.
    SplitOffers placeRecordings(Reporter& reporter)
    {
        const auto matches = matchRecordings(m_recordings, m_theirRecordings);
        const SplitsByAudio stored = m_project.splits();
        AudioPlaces places(m_recordings, m_project.folder(), m_other.folder());
        SplitOffers offered;
        for (std::size_t index = 0; index < m_theirRecordings.size(); ++index) {
            reporter.progress(QObject::tr("Matching recordings"), static_cast<double>(index) / matches.size());
            const Recording& theirs = m_theirRecordings[index];
            m_positions.push_back(matches[index].value_or(m_recordings.size()));
            ++(matches[index] ? m_counts.recordingsMatched : m_counts.recordingsAdded);
            if (!matches[index]) {
                Recording& added = m_recordings.emplace_back(theirs);
                added.id = 0;
                added.path = places.placeOf(theirs);
                added.splits = stored.value(added.fingerprint);
                m_counts.audioMissing += QFileInfo::exists(added.path) ? 0 : 1;
            }
            Recording& mine = m_recordings[m_positions.back()];
            mine.group = mine.group.isEmpty() ? theirs.group : mine.group;
            SplitOffer& offer = offered[mine.fingerprint];
            for (const Disagreement& one : m_theirDisagreements[theirs.id]) {
                if (one.kind == Dispute::Split && !one.isOpen())
                    offer.round = std::max(offer.round, one.round);
            }
            // Two decoders may differ by a few samples in the length.
            offer.splits =
                theirs.wholeSplit() ? std::vector<SplitSpan>{{mine.whole(), *theirs.wholeSplit()}} : theirs.splits;
        }
        return offered;
    }

    /// Applies the changes to the recordings, and returns the disagreements about their splits.
    TeamEdit mergeRecordings(Reporter& reporter)
    {
        const std::vector<Recording> before = m_recordings;
        const SplitOffers offered = placeRecordings(reporter);
        auto disputes = mergeSplits(m_recordings, offered, m_disagreements);

        TeamEdit change;
        for (std::size_t index = 0; index < m_recordings.size(); ++index) {
            const bool isNew = index >= before.size();
            if (!isNew && m_recordings[index] == before[index])
                continue;
            if (!isNew)
                change.edit.removed.recordings.push_back(before[index]);
            change.edit.added.recordings.push_back(m_recordings[index]);
            if (!isNew && m_recordings[index].splits != before[index].splits)
                ++(before[index].splits.empty() ? m_counts.splitsTaken : m_counts.splitsMoved);
        }
        m_applied.append(m_project.apply(change));
        const auto& written = m_applied.edit.added.recordings;
        std::copy(written.end() - m_counts.recordingsAdded, written.end(), m_recordings.begin() + std::ssize(before));

        TeamEdit opened;
        for (auto& [position, disagreement] : disputes) {
            disagreement.recordingId = m_recordings[position].id;
            disagreement.source = m_counts.source;
            opened.added.push_back(std::move(disagreement));
        }
        m_counts.disagreementsOpened += std::ssize(disputes);
        return opened;
    }

    TeamEdit mergeWork(const Recording& recording, RecordingWork theirs)
    {
        const RecordingWork before{m_project.labels(recording.id), std::move(m_disagreements[recording.id])};
        WorkMerge merge{recording, before.labels, before, std::move(theirs), m_counts};
        mergeDisagreements(merge);
        const std::size_t known = merge.mine.disagreements.size();
        mergeTags(merge);
        mergeEvents(merge);
        rememberVerdicts(merge, known);
        TeamEdit change = changesBetween(recording.id, before, merge.mine);
        m_counts.recordingsChecked += change.edit.added.checked.empty() ? 0 : 1;
        return change;
    }

    TeamStore& m_project;
    const TeamStore& m_other;
    std::vector<Recording> m_recordings;
    std::vector<Recording> m_theirRecordings;
    std::vector<std::size_t> m_positions; ///< Of each of their recordings among those here
    std::map<Id, std::vector<Disagreement>> m_disagreements;
    std::map<Id, std::vector<Disagreement>> m_theirDisagreements;
    MergeCounts m_counts;
    TeamEdit m_applied;
};

} // namespace

MergeResult mergeCopy(TeamStore& project, const QString& otherPath, Reporter& reporter)
{
    if (QFileInfo(otherPath) == QFileInfo(project.path()))
        throw Error(otherPath, QObject::tr("is this same project; merge another copy of it"));
    const TeamStore other = TeamStore::forReading(otherPath);
    MergeResult result;
    project.transaction([&] { result = CopyMerge(project, other).run(reporter); });
    return result;
}

} // namespace earmark
