#include "scoring/confusion.h"

#include <set>

namespace earmark {
namespace {

/// A class comes on or goes off, on one side.
struct Switch {
    std::int64_t segment;
    int classIndex;
    bool isReference;
    bool isOn;
};

std::vector<Switch> switchesOf(const FileComparison& file, double segmentSeconds)
{
    std::vector<Switch> switches;
    for (const ClassComparison& events : file) {
        const ActiveSegments active = activeSegments(events, segmentSeconds);
        for (const bool isReference : {true, false}) {
            for (const FrameSpan& run : isReference ? active.reference : active.estimate) {
                switches.push_back({run.start, events.classIndex, isReference, true});
                switches.push_back({run.end, events.classIndex, isReference, false});
            }
        }
    }
    std::ranges::sort(switches, {}, &Switch::segment);
    return switches;
}

/// Calls credit(reference, estimate, share) for what one segment adds to each cell.
void shareOut(const std::set<int>& reference, const std::set<int>& estimate, const auto& credit)
{
    std::vector<int> missed;
    std::vector<int> spurious;
    std::ranges::set_difference(reference, estimate, std::back_inserter(missed));
    std::ranges::set_difference(estimate, reference, std::back_inserter(spurious));
    const auto most = static_cast<double>(std::max(missed.size(), spurious.size()));

    for (const int index : reference) {
        if (estimate.contains(index))
            credit(index, index, 1.0);
    }
    for (const int labelled : missed) {
        for (const int found : spurious)
            credit(labelled, found, 1 / most);
        if (spurious.size() < missed.size())
            credit(labelled, noClass, 1 - static_cast<double>(spurious.size()) / most);
    }
    for (const int found : spurious) {
        if (missed.size() < spurious.size())
            credit(noClass, found, 1 - static_cast<double>(missed.size()) / most);
    }
}

void addPlace(std::vector<Place>& places, int recordingIndex, SecondSpan time, double weight)
{
    if (places.empty() || places.back().recordingIndex != recordingIndex || places.back().time.end < time.start)
        places.push_back({recordingIndex, time});
    places.back().time.end = time.end;
    places.back().weight += weight;
}

/// The classes that occur on either side, and then noClass.
std::vector<int> axisOf(const Confusion& confusion)
{
    std::set<int> used;
    for (const auto& [key, cell] : confusion)
        used.insert({key.first, key.second});
    used.erase(noClass);
    std::vector<int> axis(used.begin(), used.end());
    axis.push_back(noClass);
    return axis;
}

QString whyNoMatrix(std::size_t classes)
{
    if (classes == 0)
        return QObject::tr("Neither side has any event, so nothing is taken for anything.");
    if (classes == 1)
        return QObject::tr("Only one class occurs, so none can be taken for another. The table has its misses and "
                           "false alarms.");
    return {};
}

} // namespace

SideNames SideNames::forAnnotators(const QString& first, const QString& second)
{
    return {first, second, QObject::tr("(nothing)"), QObject::tr("(nothing)")};
}

Confusion confusionOf(const LabelComparison& comparison, double segmentSeconds)
{
    Confusion confusion;
    for (int recordingIndex = 0; recordingIndex < std::ssize(comparison.files); ++recordingIndex) {
        const double duration = comparison.recordings[recordingIndex].duration();
        std::set<int> reference;
        std::set<int> estimate;
        std::int64_t previous = 0;
        for (const Switch& next : switchesOf(comparison.files[recordingIndex], segmentSeconds)) {
            if (next.segment > previous) {
                const SecondSpan time{previous * segmentSeconds, std::min(next.segment * segmentSeconds, duration)};
                shareOut(reference, estimate, [&](int labelled, int found, double share) {
                    ConfusionCell& cell = confusion[{labelled, found}];
                    const double segments = share * static_cast<double>(next.segment - previous);
                    cell.segments += segments;
                    addPlace(cell.places, recordingIndex, time, segments);
                });
            }
            previous = next.segment;
            std::set<int>& side = next.isReference ? reference : estimate;
            if (next.isOn)
                side.insert(next.classIndex);
            else
                side.erase(next.classIndex);
        }
    }
    return confusion;
}

ConfusionReport reportConfusion(const LabelComparison& comparison, const Confusion& confusion, double segmentSeconds,
                                const SideNames& names)
{
    ConfusionReport report{{"confusion", QObject::tr("Which class is taken for which")}, axisOf(confusion)};
    report.section.text =
        QObject::tr("Counted in %1 s segments; each row adds up to 100%. Where events overlap, a class on both sides "
                    "is correct first. The classes that are left are paired in equal shares, and what has no partner "
                    "goes to the last row or column.")
            .arg(segmentSeconds);

    std::map<int, double> rowSums;
    for (const auto& [key, cell] : confusion)
        rowSums[key.first] += cell.segments;
    const auto rowName = [&](int index) { return comparison.classNames.value(index, names.noReference); };
    const auto columnName = [&](int index) { return comparison.classNames.value(index, names.noEstimate); };

    Panel matrix{.kind = Panel::Kind::Matrix,
                 .xLabel = names.estimate,
                 .yLabel = names.reference,
                 .cellLabel = QObject::tr("Share of the row (%)"),
                 .explanation = whyNoMatrix(report.axis.size() - 1)};
    for (const int row : report.axis) {
        matrix.categories.append(rowName(row));
        matrix.columnNames.append(columnName(row));
        std::vector<double>& cells = matrix.cells.emplace_back();
        for (const int column : report.axis) {
            const auto cell = confusion.find({row, column});
            cells.push_back(cell == confusion.end() ? 0 : 100 * cell->second.segments / rowSums[row]);
        }
    }
    report.section.figure = Figure{{std::move(matrix)}};

    for (const auto& [key, cell] : confusion)
        report.tableKeys.push_back(key);
    // Confusions between classes come first, since the class table has the rest.
    std::ranges::stable_sort(report.tableKeys, std::greater(), [&](std::pair<int, int> key) {
        const bool isError = key.first != key.second;
        return std::tuple(isError && key.first != noClass && key.second != noClass, isError,
                          confusion.at(key).segments);
    });
    using enum ReportColumn::Kind;
    ReportTable table{{{"reference", names.reference, Text},
                       {"estimate", names.estimate, Text},
                       {"segments", QObject::tr("Segments")},
                       {"share", QObject::tr("Of the row"), Percent}}};
    for (const auto& key : report.tableKeys) {
        const double segments = confusion.at(key).segments;
        table.rows.push_back({rowName(key.first), columnName(key.second), segments, segments / rowSums[key.first]});
    }
    report.section.table = std::move(table);
    return report;
}

std::vector<Place> placesIn(const Confusion& confusion, std::pair<int, int> key, const PlaceWords& words)
{
    const auto cell = confusion.find(key);
    if (cell == confusion.end())
        return {};
    const auto [labelled, found] = key;
    const QString finding = labelled == found ? words.agreed : labelled == noClass ? words.falseAlarm : words.missed;
    std::vector<Place> places = cell->second.places;
    for (Place& place : places) {
        place.classIndex = labelled == noClass ? found : labelled;
        place.finding = finding;
        if (labelled != found && labelled != noClass && found != noClass)
            place.confusedWith = found;
    }
    sortByWeight(places);
    return places;
}

} // namespace earmark
