#include "batch/activity.h"

#include <cmath>
#include <map>
#include <numeric>

namespace earmark {
namespace {

constexpr int hoursPerDay = 24;
constexpr int secondsPerHour = 3600;
constexpr std::size_t mostCalendars = 6;
constexpr std::size_t mostNamedDays = 400; ///< More would make too wide a picture
constexpr qint64 longestCalendarDays = 3660;

struct Tally {
    explicit Tally(qsizetype classes) : events(classes), eventSeconds(classes) {}

    void add(const Tally& other)
    {
        recordedSeconds += other.recordedSeconds;
        std::ranges::transform(events, other.events, events.begin(), std::plus());
        std::ranges::transform(eventSeconds, other.eventSeconds, eventSeconds.begin(), std::plus());
    }

    double perHour(qsizetype classIndex) const
    {
        return static_cast<double>(events[classIndex]) * secondsPerHour / recordedSeconds;
    }

    double recordedSeconds = 0;
    std::vector<qint64> events;
    std::vector<double> eventSeconds;
};

/// By a day's Julian number and an hour of that day; either is `any` where all are added up.
using Period = std::pair<qint64, int>;
using Tallies = std::map<Period, Tally>;
constexpr int any = -1;

void addFile(Tallies& tallies, const FileLabels& file, const QDateTime& start, const QStringList& classes)
{
    const double offset = start.time().msecsSinceStartOfDay() / 1000.0;
    const auto hourOf = [&](double seconds) { return static_cast<int>((offset + seconds) / secondsPerHour); };
    const auto tallyOf = [&](int hour) -> Tally& {
        const Period period{start.date().toJulianDay() + hour / hoursPerDay, hour % hoursPerDay};
        return tallies.try_emplace(period, classes.size()).first->second;
    };
    const auto spread = [&](SecondSpan time, const auto& secondsIn) {
        for (int hour = hourOf(time.start); 1.0 * hour * secondsPerHour < offset + time.end; ++hour) {
            const SecondSpan whole{1.0 * hour * secondsPerHour - offset, (hour + 1.0) * secondsPerHour - offset};
            secondsIn(tallyOf(hour)) += whole.intersected(time).length();
        }
    };
    spread({0, file.duration.value_or(0)}, [](Tally& tally) -> double& { return tally.recordedSeconds; });
    for (const TimedLabel& label : file.labels) {
        const qsizetype index = classes.indexOf(label.className);
        if (index < 0 || label.time.isEmpty())
            continue;
        ++tallyOf(hourOf(label.time.start)).events[index];
        spread(label.time, [=](Tally& tally) -> double& { return tally.eventSeconds[index]; });
    }
}

Tallies regrouped(const Tallies& tallies, Period (*groupOf)(Period))
{
    Tallies groups;
    for (const auto& [period, tally] : tallies)
        groups.try_emplace(groupOf(period), std::ssize(tally.events)).first->second.add(tally);
    return groups;
}

QString dayName(qint64 day)
{
    return QDate::fromJulianDay(day).toString(Qt::ISODate);
}

QStringList hourNames()
{
    QStringList names;
    for (int hour = 0; hour < hoursPerDay; ++hour)
        names.append(QString::number(hour));
    return names;
}

ReportTable tableOf(const Tallies& tallies, const QStringList& classes)
{
    using Kind = ReportColumn::Kind;
    const auto [firstDay, firstHour] = tallies.begin()->first;
    ReportTable table;
    if (firstDay != any)
        table.columns.push_back({"date", QObject::tr("Date"), Kind::Text});
    if (firstHour != any)
        table.columns.push_back({"hour", QObject::tr("Hour"), Kind::Count});
    table.columns.insert(table.columns.end(), {{"class", QObject::tr("Class"), Kind::Text},
                                               {"events", QObject::tr("Events"), Kind::Count},
                                               {"events_per_hour", QObject::tr("Events an hour")},
                                               {"event_seconds", QObject::tr("Seconds heard")},
                                               {"recorded_seconds", QObject::tr("Seconds recorded")}});
    for (const auto& [period, tally] : tallies) {
        for (qsizetype index = 0; index < classes.size(); ++index) {
            QVariantList& row = table.rows.emplace_back();
            if (period.first != any)
                row << dayName(period.first);
            if (period.second != any)
                row << period.second;
            row << classes[index] << tally.events[index] << tally.perHour(index) << tally.eventSeconds[index]
                << tally.recordedSeconds;
        }
    }
    return table;
}

/// Not a number where nothing was recorded.
double rateIn(const Tallies& tallies, Period period, qsizetype classIndex)
{
    const auto found = tallies.find(period);
    return found == tallies.end() ? qQNaN() : found->second.perHour(classIndex);
}

Panel matrixOf(const QStringList& rows, const QStringList& columns, const QString& xLabel,
               const std::function<double(qsizetype row, int column)>& rateAt)
{
    Panel panel{.kind = Panel::Kind::Matrix,
                .xLabel = xLabel,
                .categories = rows,
                .columnNames = columns,
                .cellLabel = QObject::tr("Events an hour")};
    for (qsizetype row = 0; row < rows.size(); ++row) {
        std::vector<double>& cells = panel.cells.emplace_back();
        for (int column = 0; column < columns.size(); ++column)
            cells.push_back(rateAt(row, column));
    }
    return panel;
}

std::vector<qsizetype> commonestClasses(const Tallies& tallies)
{
    const std::vector<qint64> totals =
        regrouped(tallies, [](Period) { return Period(any, any); }).begin()->second.events;
    std::vector<qsizetype> order(totals.size());
    std::ranges::iota(order, 0);
    std::ranges::stable_sort(order, std::greater(), [&](qsizetype index) { return totals[index]; });
    order.resize(std::min(order.size(), mostCalendars));
    return order;
}

/// For each class, the days across and the hours up.
Figure calendarsOf(const Tallies& tallies, const QStringList& classes)
{
    const qint64 firstDay = tallies.begin()->first.first;
    const qint64 days = tallies.rbegin()->first.first - firstDay + 1;
    if (days > longestCalendarDays)
        return {
            {{.explanation =
                  QObject::tr(
                      "The recordings are from %1 to %2, which is too long to draw. Was a recorder's clock not set?")
                      .arg(dayName(firstDay), dayName(firstDay + days - 1))}}};
    Figure figure{.columns = 2};
    for (const qsizetype index : commonestClasses(tallies)) {
        Panel panel{.kind = Panel::Kind::Matrix,
                    .title = classes[index],
                    .xLabel = QObject::tr("Days since %1").arg(dayName(firstDay)),
                    .yLabel = QObject::tr("Hour of the day"),
                    .xRange = Span<double>{0, static_cast<double>(days)},
                    .yRange = Span<double>{0, hoursPerDay},
                    .cells = std::vector(hoursPerDay, std::vector(days, qQNaN())),
                    .cellLabel = QObject::tr("Events an hour")};
        for (const auto& [period, tally] : tallies)
            panel.cells[period.second][period.first - firstDay] = tally.perHour(index);
        figure.panels.push_back(std::move(panel));
    }
    return figure;
}

} // namespace

std::vector<ReportSection> activitySections(const BatchResults& results, const std::vector<QDateTime>& starts)
{
    const QStringList& classes = results.classes;
    Tallies tallies;
    for (std::size_t file = 0; file < starts.size(); ++file) {
        if (starts[file].isValid())
            addFile(tallies, results.found.files[file], starts[file], classes);
    }
    std::vector<ReportSection> sections = {
        {"by-hour", QObject::tr("By hour of the day"),
         QObject::tr(
             "Events for each hour of audio, by the recorder's clock. A dash means that nothing was recorded.")},
        {"by-day", QObject::tr("By day"),
         QObject::tr("Events for each hour of audio. Days without a recording are left out.")},
        {"by-day-and-hour", QObject::tr("By day and hour"),
         QObject::tr("The figure shows the commonest classes, and the table has all. Where it is blank, nothing was "
                     "recorded.")}};
    if (tallies.empty()) {
        for (ReportSection& section : sections)
            section.text =
                QObject::tr("No recording has a clock time. It is read from a name such as 20240501_053000.WAV, "
                            "as AudioMoths and Song Meters write it, or from a Broadcast WAV header.");
        return sections;
    }

    if (const auto unknown = std::ranges::count(starts, QDateTime()); unknown > 0) {
        for (ReportSection& section : sections)
            section.text +=
                ' ' +
                QObject::tr("Recordings left out for lack of a clock time: %1 of %2.").arg(unknown).arg(starts.size());
    }
    const Tallies byHour = regrouped(tallies, [](Period period) { return Period(any, period.second); });
    const Tallies byDay = regrouped(tallies, [](Period period) { return Period(period.first, any); });
    std::vector<qint64> days;
    QStringList dayNames;
    for (const auto& [period, tally] : byDay) {
        days.push_back(period.first);
        dayNames.append(dayName(period.first));
    }
    sections[0].table = tableOf(byHour, classes);
    sections[0].figure =
        Figure{{matrixOf(classes, hourNames(), QObject::tr("Hour of the day"),
                         [&](qsizetype index, int hour) { return rateIn(byHour, {any, hour}, index); })}};
    sections[1].table = tableOf(byDay, classes);
    sections[1].figure = Figure{{matrixOf(classes, dayNames, QObject::tr("Date"), [&](qsizetype index, int day) {
        return rateIn(byDay, {days[day], any}, index);
    })}};
    if (days.size() > mostNamedDays)
        sections[1].figure.reset();
    sections[2].table = tableOf(tallies, classes);
    sections[2].figure = calendarsOf(tallies, classes);
    return sections;
}

} // namespace earmark
