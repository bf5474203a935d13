#include "scoring/model_pair.h"

#include "runs/loss_section.h"

namespace earmark {
namespace {

QVariantList pairRow(const ModelPair& pair, std::size_t lineIndex, ScoreMeasure measure)
{
    const ScoreLine& first = pair.sheets[0].lines[lineIndex];
    const ScoreLine& second = pair.sheets[1].lines[lineIndex];
    const ResampledScore gain = difference(second.scores.at(measure), first.scores.at(measure));
    QVariantList row = {first.name, columnOf(measure).title, valueOrDash(first.scores.at(measure).value),
                        valueOrDash(second.scores.at(measure).value), valueOrDash(gain.value)};
    const auto interval = first.hasIntervals ? gain.interval() : std::nullopt;
    if (!interval)
        return row << QVariant() << QVariant() << QVariant();
    const bool isClear = interval->start > 0 || interval->end < 0;
    const bool isSecondBetter = (interval->start > 0) != (measure == ScoreMeasure::ErrorRate);
    return row << interval->start << interval->end
               << (isClear ? pair.names[isSecondBetter ? 1 : 0] : QObject::tr("Not clear"));
}

Panel pairPanel(const ModelPair& pair, ScoreMeasure measure)
{
    Panel panel{
        .kind = Panel::Kind::Bars, .title = columnOf(measure).title, .series = {{pair.names[0]}, {pair.names[1]}}};
    for (std::size_t index = 0; index < pair.sheets[0].lines.size(); ++index) {
        panel.categories.append(pair.sheets[0].lines[index].name);
        for (const int side : {0, 1}) {
            if (const auto value = pair.sheets[side].lines[index].scores.at(measure).value)
                panel.series[side].points.push_back({static_cast<double>(index), *value});
        }
    }
    if (panel.series[0].points.empty() && panel.series[1].points.empty())
        panel.explanation = QObject::tr("No class has this score in this split.");
    return panel;
}

void addOwnErrors(const ClassComparison& own, const ClassComparison& other, int recordingIndex, const QString& name,
                  std::vector<Place>& places)
{
    for (const bool isMiss : {true, false}) {
        const auto errors = isMiss ? missedTime : falseTime;
        const QString finding =
            (isMiss ? QObject::tr("Only %1 misses it") : QObject::tr("False alarm of %1 only")).arg(name);
        for (const SecondSpan& time : errors(own).without(errors(other))) {
            if (!isTolerated(time))
                places.push_back({recordingIndex, time, own.classIndex, finding, {}, time.length(), isMiss, !isMiss});
        }
    }
}

std::vector<Place> findDifferences(const LabelComparison& first, const LabelComparison& second,
                                   const std::array<QString, 2>& names)
{
    std::vector<Place> places;
    for (int recording = 0; recording < std::ssize(first.files); ++recording) {
        for (int index = 0; index < first.classCount(); ++index) {
            addOwnErrors(first.files[recording][index], second.files[recording][index], recording, names[0], places);
            addOwnErrors(second.files[recording][index], first.files[recording][index], recording, names[1], places);
        }
    }
    sortByWeight(places);
    return places;
}

} // namespace

ModelPair scorePair(const TimedReference& reference, const FrameScoreCache& first, const FrameScoreCache& second,
                    const ScoreSettings& settings, Reporter& reporter)
{
    const QStringList names = runNames({first.modelPath(), second.modelPath()});
    ModelPair pair{{names[0], names[1]}};
    std::array<LabelComparison, 2> comparisons;
    for (const int side : {0, 1}) {
        const ScoredSplit scored(reference, side == 0 ? first : second, reporter);
        pair.sheets[side] = scoreModel(scored, settings, reporter);
        comparisons[side] = scored.comparison();
    }
    pair.differences = {comparisons[0], findDifferences(comparisons[0], comparisons[1], pair.names)};
    return pair;
}

ReportSection pairSection(const ModelPair& pair, std::span<const ScoreMeasure> measures)
{
    using enum ReportColumn::Kind;
    ReportTable table{{{"class", QObject::tr("Class"), Text},
                       {"score", QObject::tr("Score"), Text},
                       {"first", pair.names[0]},
                       {"second", pair.names[1]},
                       {"difference", QObject::tr("Difference")},
                       {"low", QObject::tr("Low")},
                       {"high", QObject::tr("High")},
                       {"better", QObject::tr("Better"), Text}}};
    Figure figure{.columns = 2};
    for (const ScoreMeasure measure : measures) {
        figure.panels.push_back(pairPanel(pair, measure));
        for (std::size_t index = 0; index < pair.sheets[0].lines.size(); ++index)
            table.rows.push_back(pairRow(pair, index, measure));
    }
    if (measures.size() == 1) {
        figure.columns = 1;
        table.columns.erase(table.columns.begin() + 1);
        for (QVariantList& row : table.rows)
            row.removeAt(1);
    }

    const ScoreSheet& sheet = pair.sheets[0];
    QStringList text = {QObject::tr("The difference is %1 less %2, on the same audio and with %3 s segments. Low and "
                                    "High bound it, with both models scored on each resample.")
                            .arg(pair.names[1], pair.names[0], QString::number(sheet.settings.segmentSeconds)),
                        describeResampling(sheet.groups, sheet.settings.resampling)};
    for (const int side : {0, 1}) {
        if (const QString chosen = describeChosenThresholds(pair.sheets[side]); !chosen.isEmpty())
            text.append(pair.names[side] + ": " + chosen);
        QStringList lacking;
        for (const ScoreLine& line : std::span(pair.sheets[side].lines).first(sheet.lines.size() - 1)) {
            if (!line.threshold && line.events > 0)
                lacking.append(line.name);
        }
        if (!lacking.isEmpty())
            text.append(QObject::tr("%1 lacks these classes, whose events count as missed: %2.")
                            .arg(pair.names[side], lacking.join(", ")));
    }
    text.removeAll(QString());
    return {"two-models", QObject::tr("Two models"), text.join(' '), std::move(table), std::move(figure)};
}

} // namespace earmark
