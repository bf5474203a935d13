#include "command.h"
#include "workflows/audio_links.h"
#include "workflows/evaluation.h"

namespace earmark {
namespace {

constexpr int cellWidth = 12;

QString row(const QString& name, qsizetype nameWidth, const QStringList& cells)
{
    QString line = name.leftJustified(nameWidth);
    for (const QString& cell : cells)
        line += cell.rightJustified(cellWidth);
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

void printTable(const Evaluation& evaluation)
{
    const QString segments = QObject::tr("%1 s segments").arg(evaluation.segmentSeconds);
    qsizetype width = segments.size();
    for (const QString& name : evaluation.classes)
        width = std::max(width, name.size());

    print(row("", width,
              {QObject::tr("F1"), QObject::tr("Precision"), QObject::tr("Recall"), QObject::tr("Macro F1"),
               QObject::tr("Error rate")}));
    for (const auto& [name, scores] :
         {std::pair(segments, evaluation.segment), {QObject::tr("Events"), evaluation.event}})
        print(row(name, width,
                  {percent(scores.total.f1()), percent(scores.total.precision()), percent(scores.total.recall()),
                   percent(scores.macroF1()), decimal(scores.errorRate())}));

    const int columns = evaluation.auc.empty() ? 3 : 4;
    const QStringList headings = {QObject::tr("Events"), QObject::tr("Segment F1"), QObject::tr("Event F1"),
                                  QObject::tr("AUC")};
    print('\n' + row(QObject::tr("Class"), width, headings.first(columns)));
    for (int index = 0; index < evaluation.classes.size(); ++index) {
        const auto events = evaluation.event.byClass[index].reference;
        const QStringList cells = {QString::number(events),
                                   events > 0 ? percent(evaluation.segment.byClass[index].f1()) : "-",
                                   events > 0 ? percent(evaluation.event.byClass[index].f1()) : "-",
                                   evaluation.auc.empty() ? "" : decimal(evaluation.auc[index])};
        print(row(evaluation.classes[index], width, cells.first(columns)));
    }
}

Evaluation evaluate(const Arguments& arguments, Reporter& reporter)
{
    const double segment = arguments.number("segment", 0.001, 86400);
    if (arguments.has("reference") || arguments.has("estimate")) {
        arguments.positional(0, 0);
        return evaluateLabelFiles(arguments.required("reference"), arguments.required("estimate"), segment, reporter);
    }
    const QStringList paths = arguments.positional(2, 2);
    const auto split = static_cast<Split>(arguments.choice("split", splitNames()));
    Project project = Project::open(paths[0]);
    reconnectAudio(project, reporter);
    return evaluateModel(project, Detector(paths[1], arguments.compute()), split, segment, reporter);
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
        {"estimate", QObject::tr("The labels to score."), "LABELS"},
        {"segment", QObject::tr("The length of a segment. The default is %1.").arg(defaultSegmentSeconds), "SECONDS",
         QString::number(defaultSegmentSeconds)},
        {"split", QObject::tr("The project's split to score. The default is test."), "SPLIT", "test"},
        jsonOption()};
    return {"evaluate",
            "PROJECT MODEL [options]\n       earmark evaluate --reference LABELS --estimate LABELS [options]",
            QObject::tr("Score a model on a project, or one label file against another.\nGives segment and event "
                        "metrics, and for a model the AUC of each class."),
            options + computeOptions(), run};
}

} // namespace earmark
