#include "scoring/annotators.h"

#include "base/error.h"
#include "scoring/other_labels.h"

#include <QFileInfo>

namespace earmark {
namespace {

/// One annotator's work on one recording.
class Side {
public:
    Side(RecordingLabels labels, const Recording& recording, bool isWhole) : m_labels(std::move(labels))
    {
        if (m_labels.hasOnlyTags())
            m_labels = {};
        if (std::ranges::any_of(m_labels.checked, [](const auto& entry) { return !entry.second.isEmpty(); }))
            return;
        const std::int64_t reach =
            isWhole ? recording.length : std::int64_t{lookedAroundSeconds} * recording.sampleRate;
        std::vector<SampleSpan> near;
        near.reserve(m_labels.events.size());
        for (const Event& event : m_labels.events)
            near.push_back({event.span.start - reach, event.span.end + reach});
        m_assumed = SampleSpans(std::move(near)).within(recording.whole());
    }

    /// An event without a class could be of any, so nothing is compared under it.
    SampleSpans lookedAt(Id classId) const
    {
        const auto checked = m_labels.checked.find(classId);
        return (checked == m_labels.checked.end() || !m_assumed.isEmpty() ? m_assumed : checked->second)
            .without(m_labels.present(0));
    }

    bool isAssumed() const { return !m_assumed.isEmpty(); }

    std::vector<SecondSpan> eventsIn(const SampleSpans& time, Id classId, const Recording& recording) const
    {
        std::vector<SecondSpan> pieces;
        for (const Event& event : m_labels.events) {
            if (event.classId != classId)
                continue;
            for (const SampleSpan& piece : time.within(event.covered()))
                pieces.push_back(recording.seconds(piece));
        }
        return pieces;
    }

private:
    RecordingLabels m_labels;
    SampleSpans m_assumed;
};

RecordingLabels labelsBy(const RecordingLabels& all, const QString& author)
{
    RecordingLabels own;
    std::ranges::copy_if(all.events, std::back_inserter(own.events),
                         [&](const Event& event) { return event.author == author; });
    return own;
}

void requireValid(const Project& project, const AnnotatorChoice& choice, Reporter& reporter)
{
    if (choice.secondPath.isEmpty() && (!choice.firstAuthor || !choice.secondAuthor))
        throw Error(QObject::tr("Name two authors, or another project or label file to compare with."));
    if (choice.secondPath.isEmpty() && choice.firstAuthor == choice.secondAuthor)
        throw Error(QObject::tr("Choose two different authors."));
    if (!choice.firstAuthor)
        return;
    const QStringList authors = authorsOf(project, reporter);
    for (const auto& author : {choice.firstAuthor, choice.secondAuthor}) {
        if (author && !authors.contains(*author))
            throw Error(project.path(),
                        QObject::tr("has no event by “%1”; its authors are: %2")
                            .arg(*author, authors.isEmpty() ? QObject::tr("none") : authors.join(", ")));
    }
}

/// Returns the time that both have looked at, for any class.
SampleSpans compareSides(const Side& first, const Side& second, const Recording& recording,
                         const std::vector<SoundClass>& classes, const std::set<Id>& leftOut, FileComparison& file)
{
    SampleSpans any;
    for (const SoundClass& soundClass : classes) {
        const Id id = soundClass.id;
        const SampleSpans both =
            leftOut.contains(id) ? SampleSpans() : first.lookedAt(id).intersected(second.lookedAt(id));
        std::vector<SecondSpan> known;
        for (const SampleSpan& span : both)
            known.push_back(recording.seconds(span));
        file.push_back({static_cast<int>(file.size()), first.eventsIn(both, id, recording),
                        second.eventsIn(both, id, recording), SecondSpans(std::move(known))});
        any = any.united(both);
    }
    return any;
}

QString remarkOn(const LabelComparison& comparison, int classIndex, const QString& firstName)
{
    const auto anyFile = [&](const auto& holds) {
        return std::ranges::any_of(comparison.files,
                                   [&](const FileComparison& file) { return holds(file[classIndex]); });
    };
    if (!anyFile([](const ClassComparison& one) { return !one.known->isEmpty(); }))
        return QObject::tr("There is no time in which both have looked for it.");
    if (!anyFile([](const ClassComparison& one) { return !one.reference.empty(); }))
        return QObject::tr("%1 has no event of it in that time.").arg(firstName);
    return {};
}

} // namespace

QStringList authorsOf(const Project& project, Reporter& reporter)
{
    std::set<QString> authors;
    const auto recordings = project.recordings();
    double done = 0;
    for (const Recording& recording : recordings) {
        reporter.progress(QObject::tr("Reading labels"), done++ / static_cast<double>(recordings.size()));
        for (const Event& event : project.labels(recording.id).events)
            authors.insert(event.author);
    }
    return {authors.begin(), authors.end()};
}

QString authorName(const QString& author)
{
    return author.isEmpty() ? QObject::tr("(no name)") : author;
}

AnnotatorComparison compareAnnotators(const Project& project, const AnnotatorChoice& choice, Reporter& reporter)
{
    requireValid(project, choice, reporter);
    const bool isOutside = !choice.secondPath.isEmpty();
    OtherLabels other = isOutside ? readOtherLabels(project, choice.secondPath, reporter) : OtherLabels();
    AnnotatorComparison result{
        .names = {choice.firstAuthor ? authorName(*choice.firstAuthor) : QObject::tr("this project"),
                  isOutside ? QDir(choice.secondPath).dirName() : authorName(*choice.secondAuthor)},
        .notes = other.notes};
    LabelComparison& comparison = result.comparison;

    const auto classes = project.classes();
    const auto recordings = project.recordings();
    bool isAssumed = false;
    double done = 0;
    for (const Recording& recording : recordings) {
        reporter.progress(QObject::tr("Comparing labels"), done++ / static_cast<double>(recordings.size()));
        const RecordingLabels all = project.labels(recording.id);
        const Side first(choice.firstAuthor ? labelsBy(all, *choice.firstAuthor) : all, recording, choice.isWhole);
        const Side second(isOutside ? other.byRecording[recording.id] : labelsBy(all, *choice.secondAuthor), recording,
                          choice.isWhole);
        FileComparison file;
        const SampleSpans both = compareSides(first, second, recording, classes, other.unknownClasses, file);
        if (both.isEmpty())
            continue;
        result.seconds += recording.seconds(both.length());
        isAssumed = isAssumed || first.isAssumed() || second.isAssumed();
        comparison.recordings.push_back(recording);
        comparison.files.push_back(std::move(file));
    }
    for (int index = 0; index < std::ssize(classes); ++index) {
        comparison.classNames.append(classes[index].name);
        comparison.remarks.append(remarkOn(comparison, index, result.names[0]));
    }

    if (isAssumed || comparison.files.empty())
        result.notes.prepend(
            choice.isWhole
                ? QObject::tr("Without checked time of their own, a person counts as having looked at all of each "
                              "recording in which they have an event.")
                : QObject::tr("Without checked time of their own, a person counts as having looked within %1 s of "
                              "their events.")
                      .arg(lookedAroundSeconds));
    if (comparison.files.empty())
        result.explanation = QObject::tr("There is no time that both %1 and %2 have looked at. %3")
                                 .arg(result.names[0], result.names[1], result.notes.join(' '));
    return result;
}

} // namespace earmark
