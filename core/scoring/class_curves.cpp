#include "scoring/class_curves.h"

#include "base/ordered_tasks.h"

namespace earmark {
namespace {

ClassCurve curveOf(const ScoredSplit& split, int classIndex)
{
    const SoundClass& soundClass = split.reference().classes[classIndex];
    const RankedScores ranked = split.rank(classIndex);
    ClassCurve curve{soundClass.id, soundClass.name, {}, ranked.areas(), ranked.curve(), split.threshold(classIndex)};
    if (!curve.points.empty()) {
        curve.atThreshold = ranked.at(static_cast<float>(curve.threshold->value));
        return curve;
    }
    const QString remark = split.comparison().remarks[classIndex];
    curve.explanation =
        QObject::tr("“%1” has no curve. %2")
            .arg(curve.name, remark.isEmpty()
                                 ? QObject::tr("It needs frames where it is present, and frames where it is absent.")
                                 : remark);
    return curve;
}

FigurePoint plotted(const CurvePoint& point, CurveKind kind)
{
    return kind == CurveKind::Roc ? FigurePoint{point.falsePositiveRate, point.recall}
                                  : FigurePoint{point.recall, point.precision};
}

Series staircaseOf(const QString& name, const Psds& psds)
{
    Series series{name};
    for (const PsdsPoint& point : psds.curve) {
        if (!series.points.empty())
            series.points.push_back({point.falsePositivesPerHour, series.points.back().y});
        series.points.push_back({point.falsePositivesPerHour, point.truePositiveRate});
    }
    return series;
}

} // namespace

std::vector<ClassCurve> classCurves(const ScoredSplit& split, Reporter& reporter)
{
    const int classCount = split.comparison().classCount();
    std::vector<ClassCurve> curves;
    OrderedTasks tasks;
    for (int index = 0; index < classCount; ++index) {
        tasks.submit([&, index] {
            return [&, curve = curveOf(split, index)] {
                curves.push_back(curve);
                reporter.progress(QObject::tr("Ranking frames"), static_cast<double>(curves.size()) / classCount);
            };
        });
    }
    tasks.finish();
    return curves;
}

Panel curvePanel(std::span<const ClassCurve> curves, CurveKind kind)
{
    const bool isRoc = kind == CurveKind::Roc;
    Panel panel{.title = isRoc ? QObject::tr("ROC") : QObject::tr("Precision and recall"),
                .xLabel = isRoc ? QObject::tr("False positive rate") : QObject::tr("Recall"),
                .yLabel = isRoc ? QObject::tr("Recall") : QObject::tr("Precision"),
                .xRange = Span<double>{-0.02, 1.02},
                .yRange = Span<double>{-0.02, 1.02}};
    std::vector<Series> markers;
    for (const ClassCurve& curve : curves) {
        if (curve.points.empty())
            continue;
        Series& line = panel.series.emplace_back(Series{curve.name});
        for (const CurvePoint& point : curve.points)
            line.points.push_back(plotted(point, kind));
        markers.push_back(
            {curve.name, QObject::tr("threshold"), {plotted(curve.atThreshold, kind)}, Series::Role::Marker});
    }
    if (markers.empty()) {
        panel.explanation = curves.size() == 1 ? curves.front().explanation
                                               : QObject::tr("No class of the model is both present and known to be "
                                                             "absent in this split, so there are no curves.");
        return panel;
    }
    panel.series.insert(panel.series.end(), markers.begin(), markers.end());
    if (isRoc)
        panel.series.push_back({QObject::tr("Chance"), {}, {{0, 0}, {1, 1}}, Series::Role::Faint});
    return panel;
}

ReportSection curveSection(std::span<const ClassCurve> curves, CurveKind kind)
{
    const bool isRoc = kind == CurveKind::Roc;
    QStringList text = {QObject::tr("Over frames, before the median filter. A dot marks each class's threshold.")};
    for (const ClassCurve& curve : curves)
        text.append(curve.explanation);
    text.removeAll(QString());
    return {.name = isRoc ? "roc" : "precision-recall",
            .title = isRoc ? QObject::tr("ROC curves") : QObject::tr("Precision-recall curves"),
            .text = text.join(' '),
            .figure = Figure{{curvePanel(curves, kind)}}};
}

double thresholdReaching(float score)
{
    const ScoreLevel level = toLevels(FrameMatrix(1, 1, score)).values.front();
    return std::max<double>(level, 1) / highestScoreLevel;
}

QString whyNoThresholdsOn(Split split)
{
    if (split == Split::Test)
        return QObject::tr("Thresholds are chosen on the validation split. One chosen here would fit the test labels, "
                           "and the test scores would no longer say how the model does on new audio.");
    if (split == Split::Train)
        return QObject::tr("Thresholds are chosen on the validation split. The model has learned the training audio, "
                           "so one chosen here would not suit new audio.");
    return {};
}

PsdsScores psdsOf(const ScoredSplit& split, Reporter& reporter)
{
    return {psdsOfScores(split.frames(), psds1, reporter), psdsOfScores(split.frames(), psds2, reporter)};
}

ReportSection psdsSection(const PsdsScores& scores)
{
    ReportSection section{"psds", QObject::tr("Polyphonic sound detection score")};
    if (!scores.first || !scores.second) {
        section.text = QObject::tr("No class has an event in this split, so there is no PSDS.");
        return section;
    }
    section.text = QObject::tr(
        "Each score is the area under its curve, over all thresholds and with the model's median filter. PSDS1 "
        "asks for exact times. PSDS2 forgives them, but punishes taking one class for another. Both take "
        "the mean rate of the classes less one standard deviation, so one bad class costs much.");
    section.table = {{{"score", QObject::tr("Score"), ReportColumn::Kind::Text}, {"value", QObject::tr("Value")}},
                     {{"PSDS1", scores.first->score}, {"PSDS2", scores.second->score}}};
    const double end = psds1.mostFalsePositivesPerHour;
    section.figure = Figure{{{.xLabel = QObject::tr("Effective false positives per hour"),
                              .yLabel = QObject::tr("Effective true positive rate"),
                              .series = {staircaseOf("PSDS1", *scores.first), staircaseOf("PSDS2", *scores.second)},
                              .xRange = Span<double>{0, end},
                              .yRange = Span<double>{-0.02, 1.02}}}};
    return section;
}

} // namespace earmark
