#include "scoring/score_sheet.h"

#include <QPointF>

namespace earmark {
namespace {

using enum ReportColumn::Kind;

std::optional<Span<double>> intervalOf(const ScoreLine& line, ScoreMeasure measure)
{
    return line.hasIntervals ? line.scores.at(measure).interval() : std::nullopt;
}

QVariant intervalCell(const ScoreLine& line, ScoreMeasure measure)
{
    const auto interval = intervalOf(line, measure);
    return interval ? QVariant(QPointF(interval->start, interval->end)) : QVariant();
}

/// The table's last column may be out of view.
QStringList describeRemarks(const ScoreSheet& sheet)
{
    constexpr qsizetype mostNamed = 5;
    QMap<QString, QStringList> namesByRemark;
    for (const ScoreLine& line : sheet.lines) {
        if (!line.remark.isEmpty())
            namesByRemark[line.remark].append(line.name);
    }
    QStringList sentences;
    for (const auto& [remark, names] : namesByRemark.asKeyValueRange()) {
        const QString more = names.size() > mostNamed ? QObject::tr(" and %1 more").arg(names.size() - mostNamed) : "";
        sentences.append(names.mid(0, mostNamed).join(", ") + more + ": " + remark);
    }
    return sentences;
}

/// Each line has the same measures, and all classes together have intervals if any line does.
std::vector<ReportColumn> classColumns(const ScoreLine& all)
{
    std::vector<ReportColumn> columns = {{"class", QObject::tr("Class"), Text},
                                         {"events", QObject::tr("Events"), Count}};
    for (const auto& [measure, score] : all.scores) {
        columns.push_back(columnOf(measure));
        if (all.hasIntervals)
            columns.push_back({columnOf(measure).key, QObject::tr("CI"), columnOf(measure).kind, true});
    }
    columns.insert(
        columns.end(),
        {{"substitutions", QObject::tr("S")}, {"deletions", QObject::tr("D")}, {"insertions", QObject::tr("I")}});
    if (all.scores.contains(ScoreMeasure::Auc))
        columns.push_back({"threshold", QObject::tr("Threshold")});
    columns.push_back({"remark", QObject::tr("Remark"), Text});
    return columns;
}

QVariantList classRow(const ScoreLine& line, const ScoreLine& all)
{
    QVariantList row = {line.name, qint64{line.events}};
    for (const auto& [measure, score] : line.scores) {
        row.append(valueOrDash(score.value));
        if (all.hasIntervals)
            row.append(intervalCell(line, measure));
    }
    row << valueOrDash(line.substitutions) << valueOrDash(line.deletions) << valueOrDash(line.insertions);
    if (all.scores.contains(ScoreMeasure::Auc))
        row.append(line.threshold ? QVariant(line.threshold->value) : QVariant());
    return row << line.remark;
}

} // namespace

QVariant valueOrDash(std::optional<double> value)
{
    return value ? QVariant(*value) : QVariant();
}

ReportColumn columnOf(ScoreMeasure measure)
{
    const std::array<ReportColumn, allScoreMeasures.size()> columns = {
        {{"auc", QObject::tr("AUC")},
         {"average_precision", QObject::tr("AP")},
         {"segment_f1", QObject::tr("Segment F1"), Percent},
         {"event_f1", QObject::tr("Event F1"), Percent},
         {"error_rate", QObject::tr("Error rate")}}};
    return columns[static_cast<std::size_t>(measure)];
}

QString describeChosenThresholds(const ScoreSheet& sheet)
{
    QStringList names;
    for (const ScoreLine& line : sheet.lines) {
        if (line.threshold && line.threshold->isChosen)
            names.append(line.name);
    }
    return describeChosenThresholds(names);
}

ReportSection classSection(const ScoreSheet& sheet)
{
    const ScoreLine& all = sheet.lines.back();
    ReportTable table{.columns = classColumns(all), .endsInTotal = true};
    for (const ScoreLine& line : sheet.lines)
        table.rows.push_back(classRow(line, all));

    QStringList text = {QObject::tr("The error rate is over %1 s segments, and is the sum of substitutions (S), "
                                    "deletions (D) and insertions (I).")
                            .arg(sheet.settings.segmentSeconds)};
    if (all.scores.contains(ScoreMeasure::Auc))
        text.append(QObject::tr("AUC and average precision (AP) are over frames; for all classes they are means."));
    text << describeResampling(sheet.groups, sheet.settings.resampling) << describeChosenThresholds(sheet)
         << describeRemarks(sheet);
    text.removeAll(QString());
    return {"classes", QObject::tr("Scores by class"), text.join(' '), std::move(table)};
}

ReportSection intervalSection(const ScoreSheet& sheet)
{
    ReportSection section{"intervals", QObject::tr("Confidence intervals"),
                          describeResampling(sheet.groups, sheet.settings.resampling)};
    ReportTable table{{{"class", QObject::tr("Class"), Text},
                       {"score", QObject::tr("Score"), Text},
                       {"value", QObject::tr("Value")},
                       {"low", QObject::tr("Low")},
                       {"high", QObject::tr("High")}}};
    for (const ScoreLine& line : sheet.lines) {
        for (const auto& [measure, score] : line.scores) {
            if (const auto interval = intervalOf(line, measure))
                table.rows.push_back(
                    {line.name, columnOf(measure).title, *score.value, interval->start, interval->end});
        }
    }
    if (!table.rows.empty())
        section.table = std::move(table);
    return section;
}

} // namespace earmark
