#include "base/error.h"
#include "base/undecodable_names.h"
#include "labels/file_names.h"
#include "labels/label_files.h"
#include "labels/name_matching.h"
#include "metrics/psds.h"
#include "metrics/table_comparison.h"
#include "workflows/evaluation.h"

#include <QDir>

namespace earmark {
namespace {

/// Tables give durations to a few decimals, and a system's last frame may reach past the end.
constexpr double overhangSeconds = 1;

QStringList tablesAt(const QString& path)
{
    if (!QFileInfo(path).isDir())
        return {path};
    QStringList paths = undecodablePathsIn(path, {"*"});
    for (const QFileInfo& entry : QDir(path).entryInfoList(QDir::Files, QDir::Name))
        paths.append(entry.filePath());
    if (paths.isEmpty())
        throw Error(path, QObject::tr("holds no file; it should have a label table for each operating point"));
    return paths;
}

std::vector<double> durationsOf(const TableComparison& reference, const QString& path)
{
    const LabelTable table = readDurationFile(path);
    const NameMatcher matcher(fileNames(table));
    std::vector<double> durations;
    for (const QString& name : reference.timedNames) {
        const bool isOnlyChoice = name.isEmpty() && table.files.size() == 1;
        const std::vector<int> fits = isOnlyChoice ? std::vector{0} : matcher.candidates(name);
        if (fits.size() != 1)
            throw Error(path, (fits.empty() ? QObject::tr("has no duration for \"%1\"")
                                            : QObject::tr("has several names that fit \"%1\""))
                                  .arg(name));
        const double duration = table.files[fits.front()].duration.value();
        for (const ClassComparison& one : reference.files[durations.size()]) {
            if (const double end = std::ranges::max(one.reference, {}, &SecondSpan::end).end;
                end > duration + overhangSeconds)
                throw Error(path, QObject::tr("gives \"%1\" %2 s, but its labels go on until %3 s")
                                      .arg(name, QString::number(duration), QString::number(end)));
        }
        durations.push_back(duration);
    }
    return durations;
}

TableComparison compareTimes(const LabelTable& reference, const LabelTable& estimate, const QString& blamedPath)
{
    try {
        TableComparison comparison = compareTables(reference, estimate);
        if (comparison.files.empty())
            throw Error(QObject::tr("has only tags, and PSDS needs events"));
        return comparison;
    } catch (const Error& error) {
        throw Error(blamedPath, error.message());
    }
}

/// Each comparison numbers the classes of its own two tables. Those that the reference lacks count for nothing.
OperatingPoint withClasses(TableComparison comparison, const QStringList& classes)
{
    std::vector<int> indices;
    for (const QString& name : comparison.classes)
        indices.push_back(static_cast<int>(classes.indexOf(name)));
    for (FileComparison& file : comparison.files) {
        for (ClassComparison& one : file)
            one.classIndex = indices[one.classIndex];
        std::erase_if(file, [](const ClassComparison& one) { return one.classIndex < 0; });
    }
    return std::move(comparison.files);
}

} // namespace

Evaluation evaluateOperatingPoints(const QString& referencePath, const QString& estimatePath,
                                   const QString& durationsPath, double segmentSeconds, Reporter& reporter)
{
    const LabelTable table = readLabelFile(referencePath);
    const TableComparison reference = compareTimes(table, {}, referencePath);
    const std::vector<double> durations = durationsOf(reference, durationsPath);

    const QStringList paths = tablesAt(estimatePath);
    std::vector<OperatingPoint> points;
    QStringList notes;
    for (const QString& path : paths) {
        reporter.progress(QObject::tr("Reading operating points"),
                          static_cast<double>(points.size()) / static_cast<double>(paths.size()));
        TableComparison comparison = compareTimes(table, readLabelFile(path), path);
        // Every table tends to have the same remarks, so one speaks for all.
        if (comparison.notes.size() > notes.size()) {
            notes = comparison.notes;
            for (QString& note : notes)
                note.prepend(QFileInfo(path).fileName() + ": ");
        }
        points.push_back(withClasses(std::move(comparison), reference.classes));
    }

    Evaluation evaluation{reference.classes, static_cast<int>(durations.size()), segmentSeconds};
    if (QFileInfo(estimatePath).isDir()) {
        for (const QString& note : notes)
            reporter.note(note);
    } else {
        evaluation = evaluateLabelFiles(referencePath, estimatePath, segmentSeconds, reporter);
    }
    const std::optional<Psds> first = psdsOfOperatingPoints(points, durations, psds1);
    if (!first)
        throw Error(referencePath, QObject::tr("has no event with a class and a length, so there is no PSDS"));
    evaluation.psds1 = first->score;
    evaluation.psds2 = psdsOfOperatingPoints(points, durations, psds2).value().score;
    return evaluation;
}

} // namespace earmark
