#include "metrics/table_comparison.h"

#include "base/error.h"
#include "labels/file_names.h"
#include "labels/label_files.h"
#include "labels/name_matching.h"

#include <QObject>
#include <QSet>

#include <map>

namespace earmark {
namespace {

/// For each file of the reference, its file in the estimate or null.
using Counterparts = std::vector<const FileLabels*>;

Error ambiguity(const QString& name, const QString& first, const QString& second)
{
    return Error(
        QObject::tr("the name \"%1\" fits both \"%2\" and \"%3\"; give the folders and extensions in both tables")
            .arg(name, first, second));
}

const FileLabels* bestFit(const QString& name, const std::vector<const FileLabels*>& rivals)
{
    if (rivals.size() < 2)
        return rivals.empty() ? nullptr : rivals.front();
    QStringList names;
    for (const FileLabels* rival : rivals)
        names.append(rival->fileName);
    const std::vector<int> best = NameMatcher(names).candidates(name);
    if (best.size() != 1)
        throw ambiguity(name, names[best.empty() ? 0 : best[0]], names[best.empty() ? 1 : best[1]]);
    return rivals[best.front()];
}

Counterparts pairByName(const LabelTable& reference, const LabelTable& estimate)
{
    const QStringList names = fileNames(reference);
    const NameMatcher matcher(names);
    std::vector<std::vector<const FileLabels*>> rivals(names.size());
    for (const FileLabels& file : estimate.files) {
        const std::vector<int> fits = matcher.candidates(file.fileName);
        if (fits.size() > 1)
            throw ambiguity(file.fileName, names[fits[0]], names[fits[1]]);
        if (!fits.empty())
            rivals[fits.front()].push_back(&file);
    }
    Counterparts counterparts;
    for (qsizetype index = 0; index < names.size(); ++index)
        counterparts.push_back(bestFit(names[index], rivals[index]));
    return counterparts;
}

bool isUnnamed(const LabelTable& table)
{
    return table.files.size() == 1 && table.files.front().fileName.isEmpty();
}

Counterparts pairFiles(const LabelTable& reference, const LabelTable& estimate)
{
    if (reference.files.empty())
        throw Error(QObject::tr("the reference lists no file"));
    if (estimate.files.empty() ||
        (isUnnamed(estimate) && estimate.files.front().labels.empty() && reference.files.size() > 1))
        return Counterparts(reference.files.size());
    if (isUnnamed(reference) || isUnnamed(estimate)) {
        if (reference.files.size() > 1 || estimate.files.size() > 1)
            throw Error(
                QObject::tr("one table names no recording and the other has several, so they cannot be paired"));
        return {&estimate.files.front()};
    }
    Counterparts counterparts = pairByName(reference, estimate);
    if (std::ranges::count(counterparts, nullptr) == std::ssize(counterparts)) {
        throw Error(QObject::tr("no file of the estimate (such as \"%1\") is in the reference (such as \"%2\")")
                        .arg(estimate.files.front().fileName, reference.files.front().fileName));
    }
    return counterparts;
}

void noteUnpairedFiles(const LabelTable& reference, const LabelTable& estimate, const Counterparts& counterparts,
                       QStringList& notes)
{
    if (const auto count = std::ranges::count(counterparts, nullptr); count > 0) {
        const auto first = std::ranges::find(counterparts, nullptr) - counterparts.begin();
        notes.append(
            QObject::tr("Files of the reference that the estimate lacks count as nothing found: %1, such as \"%2\".")
                .arg(QString::number(count), reference.files[first].fileName));
    }
    const QSet<const FileLabels*> paired(counterparts.begin(), counterparts.end());
    QStringList extra;
    for (const FileLabels& file : estimate.files) {
        if (!paired.contains(&file) && !file.fileName.isEmpty())
            extra.append(file.fileName);
    }
    if (!extra.isEmpty()) {
        notes.append(QObject::tr("Files of the estimate that the reference lacks are left out: %1, such as \"%2\".")
                         .arg(QString::number(extra.size()), extra.first()));
    }
}

QSet<QString> classesIn(const FileLabels& file)
{
    QSet<QString> classes(file.tags.begin(), file.tags.end());
    for (const TimedLabel& label : file.labels)
        classes.insert(label.className);
    classes.remove({});
    return classes;
}

bool hasOnlyTags(const FileLabels& file)
{
    return file.labels.empty() && !file.tags.isEmpty();
}

bool hasOnlyTags(const LabelTable& table)
{
    if (!table.format.isEmpty() && holdsOnlyTags(table.format))
        return true;
    return std::ranges::any_of(table.files, [](const FileLabels& file) { return hasOnlyTags(file); }) &&
           std::ranges::all_of(table.files, [](const FileLabels& file) { return file.labels.empty(); });
}

/// What the scored files of one table hold.
struct ClassCensus {
    QSet<QString> classes;
    std::int64_t eventsWithoutClass = 0;

    void add(const FileLabels& file)
    {
        classes.unite(classesIn(file));
        eventsWithoutClass += std::ranges::count(file.labels, QString(), &TimedLabel::className);
    }
};

void noteClasses(const ClassCensus& reference, const ClassCensus& estimate, QStringList& notes)
{
    if (reference.eventsWithoutClass + estimate.eventsWithoutClass > 0) {
        notes.append(QObject::tr("Events without a class are left out: %1 in the reference and %2 in the estimate.")
                         .arg(reference.eventsWithoutClass)
                         .arg(estimate.eventsWithoutClass));
    }
    if (!reference.classes.isEmpty() && !estimate.classes.isEmpty() &&
        !reference.classes.intersects(estimate.classes)) {
        notes.append(
            QObject::tr("The tables share no class: the reference has names such as \"%1\", the estimate \"%2\".")
                .arg(std::ranges::min(reference.classes), std::ranges::min(estimate.classes)));
    }
}

int indexIn(const QStringList& classes, const QString& name)
{
    return static_cast<int>(std::ranges::lower_bound(classes, name) - classes.begin());
}

ClipTags compareTags(const FileLabels& reference, const FileLabels* estimate, const QStringList& classes)
{
    const QSet<QString> present = classesIn(reference);
    const QSet<QString> estimated = estimate ? classesIn(*estimate) : QSet<QString>();
    ClipTags clip;
    for (const QString& name : present | estimated)
        clip.push_back({indexIn(classes, name), present.contains(name), estimated.contains(name)});
    // Any one absent class marks a file without tags as known.
    if (clip.empty() && !classes.isEmpty())
        clip.push_back({0, false});
    return clip;
}

FileComparison compareFiles(const FileLabels& reference, const FileLabels* estimate, const QStringList& classes)
{
    std::map<int, ClassComparison> byClass;
    const auto addSide = [&](const FileLabels& file, std::vector<SecondSpan> ClassComparison::* side) {
        for (const TimedLabel& label : file.labels) {
            if (label.className.isEmpty())
                continue;
            const int index = indexIn(classes, label.className);
            ClassComparison& comparison = byClass[index];
            comparison.classIndex = index;
            (comparison.*side).push_back(label.time);
        }
    };
    addSide(reference, &ClassComparison::reference);
    if (estimate)
        addSide(*estimate, &ClassComparison::estimate);

    FileComparison file;
    for (auto& [index, comparison] : byClass)
        file.push_back(std::move(comparison));
    return file;
}

} // namespace

TableComparison compareTables(const LabelTable& reference, const LabelTable& estimate)
{
    const Counterparts counterparts = pairFiles(reference, estimate);
    ClassCensus referenceCensus;
    ClassCensus estimateCensus;
    for (std::size_t index = 0; index < counterparts.size(); ++index) {
        referenceCensus.add(reference.files[index]);
        if (counterparts[index])
            estimateCensus.add(*counterparts[index]);
    }

    TableComparison comparison;
    comparison.classes = (referenceCensus.classes | estimateCensus.classes).values();
    comparison.classes.sort();
    const bool hasTimes = !hasOnlyTags(reference) && !hasOnlyTags(estimate);
    for (std::size_t index = 0; index < counterparts.size(); ++index) {
        const FileLabels& file = reference.files[index];
        comparison.clips.push_back(compareTags(file, counterparts[index], comparison.classes));
        if (hasTimes && !hasOnlyTags(file)) {
            comparison.files.push_back(compareFiles(file, counterparts[index], comparison.classes));
            comparison.timedNames.append(file.fileName);
        }
    }
    if (const auto untimed = comparison.clips.size() - comparison.files.size(); hasTimes && untimed > 0)
        comparison.notes.append(
            QObject::tr("Files of the reference that have only tags count only for tagging: %1.").arg(untimed));
    noteUnpairedFiles(reference, estimate, counterparts, comparison.notes);
    noteClasses(referenceCensus, estimateCensus, comparison.notes);
    return comparison;
}

} // namespace earmark
