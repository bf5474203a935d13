#include "workflows/recording_import.h"

#include "workflows/import_input.h"

namespace earmark {

RecordingImport::RecordingImport(const Project& project, const Recording& recording, const ClassRoutes& routes,
                                 ImportSummary& summary)
    : m_recording(recording),
      m_routes(routes),
      m_summary(summary),
      m_stored(project.labels(recording.id)),
      m_events(m_stored.events, recording.sampleRate)
{
    for (const ImportedProposal& proposal : project.importedProposals(recording.id))
        m_proposals.emplace(proposal.classId, proposal.span);
}

SampleSpan RecordingImport::spanOf(const TimedLabel& label)
{
    m_summary.cutShort += label.time.end > m_recording.duration() + toleratedOverhangSeconds ? 1 : 0;
    return m_recording.samples(label.time);
}

Event RecordingImport::eventOf(const TimedLabel& label, Id classId)
{
    Event event{0,          m_recording.id, classId,         spanOf(label), label.band, label.channel,
                label.note, m_author,       Origin::Imported};
    // Some formats must give a band and a channel. All frequencies, or the only channel, say nothing.
    if (event.band && event.band->start <= 0 && event.band->end >= m_recording.sampleRate / 2.0)
        event.band.reset();
    const bool lacksChannel = event.channel >= m_recording.channels;
    m_summary.withoutChannel += lacksChannel ? 1 : 0;
    if (lacksChannel || m_recording.channels == 1)
        event.channel.reset();
    return event;
}

void RecordingImport::addTag(Id classId)
{
    const bool isRepeat = !m_tagged.insert(classId).second;
    const auto stored = m_stored.tags.find(classId);
    if (stored != m_stored.tags.end() && !stored->second) {
        ++m_summary.passedOver[QObject::tr("tags of a class that the project has tagged as absent")];
    } else if (isRepeat || stored != m_stored.tags.end() ||
               std::ranges::find(m_stored.events, classId, &Event::classId) != m_stored.events.end()) {
        ++m_summary.duplicates;
    } else {
        ++m_summary.tags;
        m_edit.added.tags.push_back({m_recording.id, classId, true});
        // An earlier table of tags made the class absent by not listing it. In the other order it would not have.
        if (m_stored.hasOnlyTags() && m_stored.tagOf(classId, m_recording.whole()) == false) {
            m_edit.removed.checked.push_back({m_recording.id, classId, m_recording.whole()});
            ++m_summary.noLongerAbsent;
        }
    }
}

void RecordingImport::addLabels(const FileLabels& file, bool isComplete)
{
    m_isComplete = m_isComplete || isComplete;
    std::vector<Event> rows;
    for (const TimedLabel& label : file.labels) {
        const auto [target, namesake] = m_routes.byName[label.className];
        if (target) {
            rows.push_back(eventOf(label, *target));
            m_timed.insert(*target);
        } else {
            ++m_summary.skipped;
        }
        // The file says that the sound is there, so the class of that name is not absent. Without a name, none is.
        if (label.className.isEmpty() ? !target : namesake != 0 && target != namesake)
            m_doubtful[namesake].push_back(Event{.span = m_recording.samples(label.time)}.covered());
    }
    const auto offered = std::ssize(rows);
    rows = m_events.admit(std::move(rows));
    m_summary.events += std::ssize(rows);
    m_summary.duplicates += offered - std::ssize(rows);
    std::ranges::move(rows, std::back_inserter(m_edit.added.events));

    for (const QString& tag : file.tags) {
        const auto [target, namesake] = m_routes.byName[tag];
        if (target.value_or(0) != 0)
            addTag(*target);
        else
            ++m_summary.skipped;
        if (namesake != 0 && target != namesake)
            m_doubtful[namesake].push_back(m_recording.whole());
    }
}

void RecordingImport::addProposals(const FileLabels& file)
{
    for (const TimedLabel& label : file.labels) {
        const std::optional<Id> target = m_routes.byName[label.className].target;
        if (!target) {
            ++m_summary.skipped;
        } else if (*target == 0) {
            ++m_summary.passedOver[QObject::tr("detections without a class")];
        } else if (const SampleSpan span = spanOf(label); m_proposals.emplace(*target, span).second) {
            ++m_summary.proposals;
            m_edit.added.proposals.push_back({m_recording.id, *target, span, label.score.value_or(1)});
        } else {
            ++m_summary.duplicates;
        }
    }
    if (!file.tags.isEmpty())
        m_summary.passedOver[QObject::tr("detections without a time")] += file.tags.size();
}

Edit RecordingImport::finish(SampleSpan completeSpan)
{
    if (m_isComplete) {
        const SampleSpans certain = SampleSpans({completeSpan}).without(SampleSpans(m_doubtful[0]));
        for (const Id classId : m_routes.allClasses) {
            // A tag without events says that the class is there, but not where.
            const bool wasTagged = m_stored.tags.contains(classId) && m_stored.tags.at(classId);
            if ((wasTagged || m_tagged.contains(classId)) && !m_timed.contains(classId))
                continue;
            for (const SampleSpan& span : certain.without(SampleSpans(m_doubtful[classId])))
                m_edit.added.checked.push_back({m_recording.id, classId, span});
        }
        m_summary.checkedRecordings += m_edit.added.checked.empty() ? 0 : 1;
    }
    return std::move(m_edit);
}

} // namespace earmark
