#include "runs/loss_section.h"

#include "base/unique_names.h"

#include <QFileInfo>

#include <map>

namespace earmark {
namespace {

struct StagePanels {
    Panel training;
    Panel validation;
};

StagePanels panelsOf(StageKind kind, bool hasLogY)
{
    const auto panel = [&](const QString& title) {
        return Panel{.title = title.arg(stageTitle(kind)),
                     .xLabel = QObject::tr("Step"),
                     .yLabel = QObject::tr("Loss"),
                     .hasLogY = hasLogY};
    };
    return {panel(QObject::tr("%1: training")), panel(QObject::tr("%1: validation"))};
}

/// Each point becomes the mean over a longer stretch, since the noise of single batches would hide the other runs.
std::vector<LossPoint> smoothed(const std::vector<LossPoint>& losses)
{
    constexpr std::size_t mostPoints = 80;
    const std::size_t pooled = (losses.size() + mostPoints - 1) / mostPoints;
    std::vector<LossPoint> means;
    double sum = 0;
    double steps = 0;
    for (std::size_t index = 0; index < losses.size(); ++index) {
        const int length = std::max(1, losses[index].step - (index == 0 ? 0 : losses[index - 1].step));
        sum += length * losses[index].loss;
        steps += length;
        if ((index + 1) % pooled == 0 || index + 1 == losses.size())
            means.push_back({losses[index].step, std::exchange(sum, 0) / std::exchange(steps, 0)});
    }
    return means;
}

template <typename Point>
void addCurve(Panel& panel, const QString& name, const std::vector<Point>& points)
{
    if (points.empty())
        return;
    Series& curve = panel.series.emplace_back(Series{name});
    for (const Point& point : points)
        curve.points.push_back({static_cast<double>(point.step), point.loss});
}

ReportTable emptyTable()
{
    using Kind = ReportColumn::Kind;
    return {{{"run", QObject::tr("Run"), Kind::Text},
             {"stage", QObject::tr("Stage"), Kind::Text},
             {"steps", QObject::tr("Steps"), Kind::Count},
             {"best_step", QObject::tr("Best step"), Kind::Count},
             {"validation_loss", QObject::tr("Validation loss"), Kind::Number},
             {"validation_f1", QObject::tr("F1"), Kind::Percent},
             {"judged_by", QObject::tr("F1 over"), Kind::Text}},
            {}};
}

void addStage(StagePanels& panels, ReportTable& table, const QString& name, const StageHistory& stage)
{
    addCurve(panels.training, name, smoothed(stage.losses));
    addCurve(panels.validation, name, stage.validations);
    QVariantList& row = table.rows.emplace_back(QVariantList{name, stageTitle(stage.kind), stage.stepsRun});
    const auto best = std::ranges::find(stage.validations, stage.bestStep, &ValidationPoint::step);
    if (best == stage.validations.end())
        return;
    panels.validation.series.push_back(
        {name, QObject::tr("best step"), {{static_cast<double>(best->step), best->loss}}, Series::Role::Marker});
    row << best->step << best->loss << best->f1
        << (stage.isJudgedByTags ? QObject::tr("tags") : QObject::tr("50 ms segments"));
}

} // namespace

QStringList runNames(const QStringList& modelPaths)
{
    struct File {
        QString name;
        QString path;
    };
    std::vector<File> files;
    for (const QString& path : modelPaths) {
        const QFileInfo file(path);
        files.push_back({file.completeBaseName(), file.absolutePath() + '/' + file.completeBaseName()});
    }
    makeNamesUnique(files);
    QStringList names;
    for (const File& file : files)
        names.append(file.name);
    return names;
}

ReportSection lossSection(const std::vector<NamedHistory>& runs, bool hasLogY)
{
    std::map<StageKind, StagePanels> rows;
    ReportTable table = emptyTable();
    QStringList silent;
    for (const NamedHistory& run : runs) {
        if (run.stages.empty())
            silent.append(run.name);
        for (const StageHistory& stage : run.stages)
            addStage(rows.try_emplace(stage.kind, panelsOf(stage.kind, hasLogY)).first->second, table, run.name, stage);
    }

    ReportSection section{"losses", QObject::tr("Loss curves")};
    if (!silent.isEmpty())
        section.text = QObject::tr("These models hold no history of their training: %1.").arg(silent.join(", "));
    if (rows.empty())
        return section;

    Figure figure{{}, 2};
    for (auto& [kind, panels] : rows) {
        if (panels.training.series.empty())
            panels.training.explanation = QObject::tr("This stage ended before a loss was recorded.");
        if (panels.validation.series.empty())
            panels.validation.explanation = QObject::tr("This stage was not validated.");
        figure.panels.insert(figure.panels.end(), {panels.training, panels.validation});
    }
    section.text = (QObject::tr("Each kind of stage has its own row, because their losses cannot be compared. "
                                "A training loss is the mean since the point before. A dot "
                                "marks the step whose weights were kept. Validation is as it was labelled then.") +
                    ' ' + section.text)
                       .trimmed();
    section.table = table;
    section.figure = figure;
    return section;
}

} // namespace earmark
