#include "scoring/score_report.h"

#include "scoring/class_curves.h"
#include "scoring/confusion.h"
#include "scoring/model_pair.h"

namespace earmark {
namespace {

constexpr std::size_t mostPlacesReported = 100;

ReportSection placeSection(const QString& name, const QString& title, const QString& rule,
                           const LabelComparison& comparison, std::vector<Place> places,
                           const std::function<bool(const Place&)>& isWanted)
{
    std::erase_if(places, std::not_fn(isWanted));
    if (places.empty())
        return {name, title, QObject::tr("There are none.")};
    const auto shown = std::span(places).first(std::min(places.size(), mostPlacesReported));
    return {name, title, QObject::tr("%1 of %2 are listed.").arg(shown.size()).arg(places.size()) + ' ' + rule,
            placeTable(comparison, shown)};
}

QString longestFirst()
{
    return QObject::tr("The longest come first. Edges that differ by up to %1 s are left out.")
        .arg(toleratedEdgeSeconds);
}

ReportSection withNotes(ReportSection section, const QStringList& notes)
{
    section.text = (QStringList{section.text} + notes).join(' ');
    return section;
}

} // namespace

QString describeMistakes()
{
    return QObject::tr("The worst are long and confident: a stretch weighs its seconds times how wrong its mean score "
                       "is. Edges that are out by up to %1 s are left out.")
        .arg(toleratedEdgeSeconds);
}

std::vector<ReportSection> modelSections(const Project& project, const FrameScoreCache& model, Split split,
                                         const ScoreSettings& settings, Reporter& reporter)
{
    const TimedReference reference = readTimedReference(project, split, {model.model()});
    if (!reference.explanation.isEmpty())
        return {{"classes", QObject::tr("Scores by class"), reference.explanation}};
    model.fill(reference.recordings(), reporter);

    const ScoredSplit scored(reference, model, reporter);
    const LabelComparison& comparison = scored.comparison();
    const ScoreSheet sheet = scoreModel(scored, settings, reporter);
    const auto curves = classCurves(scored, reporter);
    const auto places = findPlaces(comparison, PlaceWords::forModel(), &scored);
    return {
        withNotes(classSection(sheet), reference.notes),
        curveSection(curves, CurveKind::Roc),
        curveSection(curves, CurveKind::PrecisionRecall),
        psdsSection(psdsOf(scored, reporter)),
        reportConfusion(comparison, confusionOf(comparison, settings.segmentSeconds), settings.segmentSeconds).section,
        placeSection("misses", QObject::tr("The worst misses"), describeMistakes(), comparison, places, &Place::isMiss),
        placeSection("false-alarms", QObject::tr("The worst false alarms"), describeMistakes(), comparison, places,
                     &Place::isFalseAlarm),
        intervalSection(sheet)};
}

std::vector<ReportSection> pairSections(const Project& project, const FrameScoreCache& first,
                                        const FrameScoreCache& second, Split split, const ScoreSettings& settings,
                                        Reporter& reporter)
{
    const TimedReference reference = readTimedReference(project, split, {first.model(), second.model()});
    if (!reference.explanation.isEmpty())
        return {{"two-models", QObject::tr("Two models"), reference.explanation}};
    first.fill(reference.recordings(), reporter);
    second.fill(reference.recordings(), reporter);

    const ModelPair pair = scorePair(reference, first, second, settings, reporter);
    return {withNotes(pairSection(pair, allScoreMeasures), reference.notes),
            placeSection("two-models-differences", QObject::tr("Where only one model is wrong"), longestFirst(),
                         pair.differences.comparison, pair.differences.places, &Place::isError)};
}

ReportSection annotatorSection(const AnnotatorComparison& annotators, const ScoreSettings& settings, Reporter& reporter)
{
    ReportSection section{"annotators", QObject::tr("Two annotators"), annotators.explanation};
    if (!annotators.explanation.isEmpty())
        return section;
    const ReportSection classes = classSection(scoreEvents(annotators.comparison, settings, reporter));
    section.table = classes.table;
    section.text = QObject::tr("The labels of %1 are scored against those of %2, over the %3 s that both have looked "
                               "at, in any split.")
                       .arg(annotators.names[1], annotators.names[0], QString::number(annotators.seconds, 'f', 0));
    return withNotes(section, annotators.notes + QStringList{classes.text});
}

std::vector<ReportSection> annotatorSections(const AnnotatorComparison& annotators, const ScoreSettings& settings,
                                             Reporter& reporter)
{
    const ReportSection table = annotatorSection(annotators, settings, reporter);
    if (!table.table)
        return {table};
    const auto& [first, second] = annotators.names;
    const LabelComparison& comparison = annotators.comparison;
    ReportSection matrix = reportConfusion(comparison, confusionOf(comparison, settings.segmentSeconds),
                                           settings.segmentSeconds, SideNames::forAnnotators(first, second))
                               .section;
    matrix.name = "annotators-confusion";
    matrix.title = QObject::tr("Which classes the annotators take for each other");
    return {table, matrix,
            placeSection("disagreements", QObject::tr("Where the annotators disagree"), longestFirst(), comparison,
                         findPlaces(comparison, PlaceWords::forAnnotators(first, second)), &Place::isError)};
}

} // namespace earmark
