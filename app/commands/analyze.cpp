#include "base/error.h"
#include "command.h"
#include "language/english.h"
#include "model/model_file.h"
#include "plots/report.h"
#include "plots/report_folder.h"
#include "probe_options.h"
#include "project/project.h"
#include "runs/loss_section.h"
#include "score_options.h"
#include "workflows/audio_links.h"

#include <QDateTime>
#include <QFileInfo>

namespace earmark {
namespace {

/// What the analysis had to say belongs in the report too.
class NoteKeeper : public Reporter {
public:
    NoteKeeper(Reporter& reporter, QStringList& notes) : m_reporter(reporter), m_notes(notes) {}

    void progress(const QString& stage, double fractionDone) override { m_reporter.progress(stage, fractionDone); }

    void note(const QString& text) override
    {
        if (!m_notes.contains(text)) {
            m_notes.append(text);
            m_reporter.note(text);
        }
    }

    /// A report on part of a split would pass for one on all of it.
    void failure(const QString& message) override { throw Error(message); }

private:
    Reporter& m_reporter;
    QStringList& m_notes;
};

ReportSection lossesOf(QStringList modelPaths)
{
    std::ranges::transform(modelPaths, modelPaths.begin(), normalisedPath);
    modelPaths.removeDuplicates();
    const QStringList names = runNames(modelPaths);
    std::vector<NamedHistory> runs;
    runs.reserve(names.size());
    for (qsizetype index = 0; index < names.size(); ++index)
        runs.push_back({names[index], historyFromJson(readModelInfo(modelPaths[index]).history)});
    return lossSection(runs);
}

Report emptyReport(const Project& project, const QString& modelPath, Split split)
{
    const ModelInfo model = readModelInfo(modelPath);
    return {QObject::tr("%1 on %2")
                .arg(QFileInfo(modelPath).completeBaseName(), QFileInfo(project.path()).completeBaseName()),
            {{"project", QObject::tr("Project"), QFileInfo(project.path()).fileName()},
             {"split", QObject::tr("Split"), splitName(split)},
             {"model", QObject::tr("Model"), QFileInfo(modelPath).fileName()},
             {"architecture", QObject::tr("Network"), QString::fromUtf8(model.architecture.name)},
             {"weights_checksum", QObject::tr("Checksum of the weights"), model.checksum},
             {"written", QObject::tr("Written"), QDateTime::currentDateTimeUtc().toString(Qt::ISODate)},
             {"version", QObject::tr("Earmark"), EARMARK_VERSION}}};
}

void analyze(const Arguments& arguments, Reporter& console)
{
    const QStringList paths = arguments.positional(2, 2);
    const QString& modelPath = paths[1];
    const QString folder = arguments.required("output");
    const auto split = static_cast<Split>(arguments.choice("split", splitNames()));
    Project project = Project::open(paths[0]);
    Report report = emptyReport(project, modelPath, split);
    requireReportFolder(folder);
    const ProbeReportSettings probing = probeReportSettings(arguments, project, split);
    const ReportSection losses = lossesOf(QStringList(modelPath) + arguments.texts("run"));

    NoteKeeper reporter(console, report.notes);
    const auto add = [&](std::vector<ReportSection> sections) {
        std::ranges::move(sections, std::back_inserter(report.sections));
    };
    reconnectAudio(project, reporter);
    add(scoreSections(arguments, project, modelPath, split, reporter));
    add(probeSections(project, modelPath, probing, reporter));
    add({losses});
    print(writeReport(report, folder, reporter));
}

void run(const Arguments& arguments, Reporter& reporter)
{
    workInEnglish(reporter, [&](Reporter& console) { analyze(arguments, console); });
}

} // namespace

Command analyzeCommand()
{
    const QList<QCommandLineOption> options = {
        {{"o", "output"}, QObject::tr("The folder for the report. An earlier report in it is replaced."), "FOLDER"},
        {"split", QObject::tr("test (the default), validation or train."), "SPLIT", "test"},
        {"seed", QObject::tr("For all that is drawn at random. The default is 0."), "N", "0"},
        {"run", QObject::tr("Another model whose loss curves are overlaid. May be repeated."), "MODEL"},
    };
    return {"analyze", "PROJECT MODEL -o FOLDER [options]",
            QObject::tr("Write a model's figures and tables, and a report of them.\nIt needs no display."),
            options + scoreOptions() + probeReportOptions() + computeOptions(), run};
}

} // namespace earmark
