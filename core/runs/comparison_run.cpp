#include "runs/comparison_run.h"

#include "base/error.h"
#include "runs/run.h"
#include "runs/run_files.h"
#include "workflows/evaluation.h"

#include <QElapsedTimer>

namespace earmark {
namespace {

/// Tells of a run as one fraction, which only its steps advance.
class WholeRunReporter : public Reporter {
public:
    explicit WholeRunReporter(Reporter& reporter) : m_reporter(reporter) {}

    void note(const QString& text) override { m_reporter.note(text); }
    void failure(const QString& message) override { m_reporter.failure(message); }
    bool wantsStop() const override { return m_reporter.wantsStop(); }

    void trainingStage(int index, int count, const QString& /*title*/) override
    {
        m_stage = index;
        m_stages = count;
    }

    void trainingStep(int step, int steps, double /*loss*/) override
    {
        m_reporter.progress(QObject::tr("Training"), (m_stage + static_cast<double>(step) / steps) / m_stages);
    }

private:
    Reporter& m_reporter;
    int m_stage = 0;
    int m_stages = 1;
};

std::optional<ComparisonResult> finishedResult(const ComparedRunFiles& files)
{
    if (!QFile::exists(files.model) || QFile::exists(RunFiles(files.model).checkpoint))
        return std::nullopt;
    try {
        return readComparisonResult(files.result);
    } catch (const Error&) {
        return std::nullopt;
    }
}

QJsonArray scoreStages(const Project& project, const RunFiles& files, qsizetype stages, const ComputeSettings& compute,
                       Split split, Reporter& reporter)
{
    QJsonArray scores;
    for (int stage = 1; stage <= stages; ++stage) {
        // Neither pre-training nor a stage that finds nothing in validation leaves a model.
        const QString model = stage == stages ? files.model : files.stageModel(stage);
        if (!QFile::exists(model)) {
            scores.append(QJsonValue());
            continue;
        }
        const Detector detector(model, compute);
        scores.append(toJson(evaluateModel(project, detector, split, validationSegmentSeconds, reporter)));
    }
    return scores;
}

} // namespace

void finishComparedRun(Project& project, const QString& folder, const RunSettings& settings, Split split,
                       Reporter& reporter)
{
    const QString labels = labelsDigest(project);
    const ComparedRunFiles files(folder, settings, labels);
    const RunFiles runFiles(files.model);
    const auto save = [&](const ComparisonResult& result) {
        if (labelsDigest(project) != labels)
            throw Error(project.path(), QObject::tr("its labels have changed during the comparison"));
        writeComparisonResult(result, files.result);
    };

    WholeRunReporter whole(reporter);
    std::optional<ComparisonResult> result = finishedResult(files);
    if (!result) {
        const RunOptions options{
            .resumes = QFile::exists(runFiles.checkpoint), .keepsStageModels = true, .activates = false};
        QElapsedTimer clock;
        clock.start();
        const RunResult run = trainModel(project, files.model, settings, options, whole);
        if (!run.isFinished)
            return;
        result = {portableSettings(settings), labels, run.model.training["device"].toString(),
                  options.resumes ? std::nullopt : std::optional(static_cast<double>(clock.elapsed()) / 1000),
                  run.model.history};
        save(*result);
    }
    result->scores[splitName(split)] =
        scoreStages(project, runFiles, result->history.size(), settings.compute, split, whole);
    save(*result);
}

} // namespace earmark
