#include "base/error.h"
#include "command.h"
#include "workflows/audio_links.h"
#include "workflows/evaluation.h"

#include <QFileInfo>

namespace earmark {
namespace {

constexpr qsizetype narrowestCell = 12;

/// A terminal gives Korean and Chinese characters two places each.
qsizetype widthOf(const QString& text)
{
    return text.size() + std::ranges::count_if(text, [](QChar one) {
               return one.script() == QChar::Script_Hangul || one.script() == QChar::Script_Han;
           });
}

QString row(const QString& name, qsizetype nameWidth, const QStringList& cells, const QStringList& headings)
{
    QString line = name + QString(nameWidth - widthOf(name), ' ');
    for (qsizetype column = 0; column < cells.size(); ++column) {
        const qsizetype width = std::max(narrowestCell, widthOf(headings.value(column)) + 2);
        line += QString(std::max<qsizetype>(1, width - widthOf(cells[column])), ' ') + cells[column];
    }
    return line;
}

QString percent(double fraction)
{
    return QString::number(100 * fraction, 'f', 2);
}

QString decimal(std::optional<double> value)
{
    return value ? QString::number(*value, 'f', 3) : "-";
}

QStringList cellsOf(const ClassCounts& scores)
{
    return {percent(scores.total.f1()), percent(scores.total.precision()), percent(scores.total.recall()),
            percent(scores.macroF1())};
}

void printTotals(const Evaluation& evaluation, const QString& segments, qsizetype width)
{
    QStringList headings = {QObject::tr("F1"), QObject::tr("Precision"), QObject::tr("Recall"),
                            QObject::tr("Macro F1")};
    if (evaluation.segment)
        headings.append(QObject::tr("Error rate"));
    print(row("", width, headings, headings));
    for (const auto& [name, scores] :
         {std::pair(segments, evaluation.segment), {QObject::tr("Events"), evaluation.event}}) {
        if (scores)
            print(row(name, width, cellsOf(*scores) << decimal(scores->errorRate()), headings));
    }
    const auto& tagging = evaluation.tagging;
    if (tagging)
        print(row(QObject::tr("Tags"), width, cellsOf(*tagging), headings));
    if (tagging && tagging->accuracy)
        print('\n' + QObject::tr("Accuracy: %1, over the %2 of %3 recordings that have exactly one tag.")
                         .arg(percent(*tagging->accuracy))
                         .arg(tagging->singleTagClips)
                         .arg(tagging->clips));
}

QString f1OrDash(const DetectionCounts& counts)
{
    return counts.reference > 0 ? percent(counts.f1()) : "-";
}

void printClasses(const Evaluation& evaluation, qsizetype width)
{
    QStringList headings;
    if (evaluation.segment)
        headings << QObject::tr("Events") << QObject::tr("Segment F1") << QObject::tr("Event F1");
    if (!evaluation.auc.empty())
        headings << QObject::tr("AUC");
    if (evaluation.tagging)
        headings << QObject::tr("Tags") << QObject::tr("Tag F1");
    print('\n' + row(QObject::tr("Class"), width, headings, headings));

    for (int index = 0; index < evaluation.classes.size(); ++index) {
        QStringList cells;
        if (evaluation.segment && evaluation.event)
            cells << QString::number(evaluation.event->byClass[index].reference)
                  << f1OrDash(evaluation.segment->byClass[index]) << f1OrDash(evaluation.event->byClass[index]);
        if (!evaluation.auc.empty())
            cells << decimal(evaluation.auc[index]);
        if (evaluation.tagging)
            cells << QString::number(evaluation.tagging->byClass[index].reference)
                  << f1OrDash(evaluation.tagging->byClass[index]);
        print(row(evaluation.classes[index], width, cells, headings));
    }
}

void printTable(const Evaluation& evaluation)
{
    const QString psds = QObject::tr("PSDS1: %1. PSDS2: %2.").arg(decimal(evaluation.psds1), decimal(evaluation.psds2));
    if (evaluation.psds1 && !evaluation.segment) {
        print(psds);
        return;
    }
    const QString segments = QObject::tr("%1 s segments").arg(evaluation.segmentSeconds);
    qsizetype width = widthOf(segments);
    for (const QString& name :
         evaluation.classes + QStringList{QObject::tr("Events"), QObject::tr("Tags"), QObject::tr("Class")})
        width = std::max(width, widthOf(name));
    printTotals(evaluation, segments, width);
    if (evaluation.psds1)
        print('\n' + psds);
    printClasses(evaluation, width);
}

Evaluation evaluateTables(const Arguments& arguments, double segment, Reporter& reporter)
{
    if (arguments.has("always-on"))
        throw Error(QObject::tr("--always-on takes a project, not label files"));
    arguments.positional(0, 0);
    const QString reference = arguments.required("reference");
    const QString estimate = arguments.required("estimate");
    if (arguments.has("durations"))
        return evaluateOperatingPoints(reference, estimate, arguments.required("durations"), segment, reporter);
    if (QFileInfo(estimate).isDir())
        throw Error(estimate, QObject::tr("is a folder; to score its tables as operating points, give --durations"));
    return evaluateLabelFiles(reference, estimate, segment, reporter);
}

Evaluation evaluate(const Arguments& arguments, Reporter& reporter)
{
    const double segment = arguments.segmentSeconds();
    if (arguments.has("reference") || arguments.has("estimate"))
        return evaluateTables(arguments, segment, reporter);
    if (arguments.has("durations"))
        throw Error(QObject::tr("--durations goes with --reference and --estimate"));
    const auto split = static_cast<Split>(arguments.choice("split", splitNames()));
    if (arguments.has("always-on"))
        return evaluateAlwaysOn(Project::open(arguments.positional(1, 1).front()), split, segment, reporter);
    const QStringList paths = arguments.positional(2, 2);
    Project project = Project::open(paths[0]);
    reconnectAudio(project, reporter);
    return evaluateModel(project, Detector(paths[1], arguments.compute()), split, segment, reporter,
                         arguments.has("model-thresholds") ? Thresholds::OfModel : Thresholds::Chosen);
}

void run(const Arguments& arguments, Reporter& reporter)
{
    const Evaluation evaluation = evaluate(arguments, reporter);
    if (arguments.has("json"))
        print(toJson(evaluation));
    else
        printTable(evaluation);
}

} // namespace

Command evaluateCommand()
{
    const QList<QCommandLineOption> options = {
        {"reference", QObject::tr("The true labels."), "LABELS"},
        {"estimate", QObject::tr("The labels to score. For PSDS, a folder with a table for each operating point."),
         "LABELS"},
        {"durations", QObject::tr("For PSDS: a table with the columns filename and duration, in seconds."), "TABLE"},
        segmentOption(),
        {"split", QObject::tr("The project's split to score. The default is test."), "SPLIT", "test"},
        {"always-on", QObject::tr("Instead of a model, score the baseline that has every class always on.")},
        {"model-thresholds", QObject::tr("Use the model file's thresholds, also where the project has chosen others.")},
        jsonOption()};
    return {
        "evaluate", "PROJECT MODEL [options]\n       earmark evaluate --reference LABELS --estimate LABELS [options]",
        QObject::tr("Score a model on a project, or one label file against another.\nGives segment, event and tagging "
                    "metrics, and for a model PSDS and the AUC of each class."),
        options + computeOptions(), run};
}

} // namespace earmark
