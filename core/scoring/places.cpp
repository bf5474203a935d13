#include "scoring/places.h"

#include "scoring/scored_split.h"

namespace earmark {
namespace {

constexpr double roundingSeconds = 1e-6;

/// One class in one recording.
struct Sides {
    SecondSpans agreed;
    SecondSpans missed;
    SecondSpans spurious;
};

bool touches(const SecondSpans& spans, SecondSpan time)
{
    return !spans.within({time.start - roundingSeconds, time.end + roundingSeconds}).isEmpty();
}

/// The class that fills most of the time on that side, if one fills at least half.
std::optional<int> mainClassIn(const std::vector<Sides>& classes, SecondSpans Sides::* side, SecondSpan time)
{
    std::optional<int> best;
    double most = time.length() / 2;
    for (int index = 0; index < std::ssize(classes); ++index) {
        if (const double seconds = (classes[index].*side).within(time).length(); seconds >= most) {
            best = index;
            most = seconds;
        }
    }
    return best;
}

class PlaceFinder {
public:
    PlaceFinder(const LabelComparison& comparison, const PlaceWords& words, const ScoredSplit* scores)
        : m_comparison(comparison), m_words(words), m_scores(scores)
    {
    }

    void addRecording(int recordingIndex)
    {
        m_recordingIndex = recordingIndex;
        m_classes.clear();
        for (const ClassComparison& events : m_comparison.files[recordingIndex]) {
            const SecondSpans missed = missedTime(events);
            m_classes.push_back({SecondSpans(events.reference).without(missed), missed, falseTime(events)});
        }
        for (int index = 0; index < std::ssize(m_classes); ++index) {
            for (const SecondSpan& time : m_classes[index].agreed)
                add(index, time, m_words.agreed);
            for (const SecondSpan& time : m_classes[index].missed)
                addError(index, time, true);
            for (const SecondSpan& time : m_classes[index].spurious)
                addError(index, time, false);
        }
    }

    std::vector<Place> take() { return std::move(m_places); }

private:
    Place& add(int classIndex, SecondSpan time, const QString& finding)
    {
        return m_places.emplace_back(
            Place{m_recordingIndex, time, classIndex, finding,
                  m_scores ? m_scores->meanScore(m_recordingIndex, classIndex, time) : std::nullopt});
    }

    void addError(int classIndex, SecondSpan time, bool isMiss)
    {
        const bool isPart = touches(m_classes[classIndex].agreed, time);
        if (isPart && isTolerated(time))
            return;
        Place& place = add(classIndex, time,
                           isMiss ? (isPart ? m_words.missedInPart : m_words.missed)
                                  : (isPart ? m_words.overrun : m_words.falseAlarm));
        place.confusedWith = mainClassIn(m_classes, isMiss ? &Sides::spurious : &Sides::missed, time);
        place.isMiss = isMiss;
        place.isFalseAlarm = !isMiss;
        place.weight = time.length() * (!place.score ? 1 : isMiss ? 1 - *place.score : *place.score);
    }

    const LabelComparison& m_comparison;
    const PlaceWords& m_words;
    const ScoredSplit* m_scores;
    int m_recordingIndex = 0;
    std::vector<Sides> m_classes;
    std::vector<Place> m_places;
};

} // namespace

PlaceWords PlaceWords::forModel()
{
    return {QObject::tr("Found"), QObject::tr("Missed"), QObject::tr("Missed in part"), QObject::tr("False alarm"),
            QObject::tr("Found beyond its label")};
}

PlaceWords PlaceWords::forAnnotators(const QString& first, const QString& second)
{
    return {QObject::tr("Both agree"), QObject::tr("Only %1").arg(first), QObject::tr("Longer in %1").arg(first),
            QObject::tr("Only %1").arg(second), QObject::tr("Longer in %1").arg(second)};
}

bool isTolerated(SecondSpan edge)
{
    return edge.length() <= toleratedEdgeSeconds + roundingSeconds;
}

SecondSpans missedTime(const ClassComparison& events)
{
    return SecondSpans(events.reference).without(SecondSpans(events.estimate));
}

SecondSpans falseTime(const ClassComparison& events)
{
    const SecondSpans spurious = SecondSpans(events.estimate).without(SecondSpans(events.reference));
    return events.known ? spurious.intersected(*events.known) : spurious;
}

void sortByWeight(std::vector<Place>& places)
{
    std::ranges::stable_sort(places, std::greater(), &Place::weight);
}

std::vector<Place> findPlaces(const LabelComparison& comparison, const PlaceWords& words, const ScoredSplit* scores)
{
    PlaceFinder finder(comparison, words, scores);
    for (int index = 0; index < std::ssize(comparison.files); ++index)
        finder.addRecording(index);
    std::vector<Place> places = finder.take();
    sortByWeight(places);
    return places;
}

std::shared_ptr<const FoundPlaces> placesOf(const ScoredSplit& split)
{
    return std::make_shared<const FoundPlaces>(
        FoundPlaces{split.comparison(), findPlaces(split.comparison(), PlaceWords::forModel(), &split)});
}

ReportTable placeTable(const LabelComparison& comparison, std::span<const Place> places)
{
    using enum ReportColumn::Kind;
    ReportTable table{{{"class", QObject::tr("Class"), Text},
                       {"finding", QObject::tr("Finding"), Text},
                       {"recording", QObject::tr("Recording"), Text},
                       {"start", QObject::tr("Start (s)")},
                       {"seconds", QObject::tr("Length (s)")}}};
    const bool hasScores = std::ranges::any_of(places, [](const Place& place) { return place.score.has_value(); });
    if (hasScores)
        table.columns.push_back({"score", QObject::tr("Mean score")});
    const bool hasOthers =
        std::ranges::any_of(places, [](const Place& place) { return place.confusedWith.has_value(); });
    if (hasOthers)
        table.columns.push_back({"confused_with", QObject::tr("Confused with"), Text});
    for (const Place& place : places) {
        table.rows.push_back({comparison.classNames[place.classIndex], place.finding,
                              comparison.recordings[place.recordingIndex].name, place.time.start, place.time.length()});
        if (hasScores)
            table.rows.back().append(place.score ? QVariant(*place.score) : QVariant());
        if (hasOthers)
            table.rows.back().append(comparison.classNames.value(place.confusedWith.value_or(-1)));
    }
    return table;
}

} // namespace earmark
