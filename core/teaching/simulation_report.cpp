#include "teaching/simulation_report.h"

#include "project/split_title.h"

#include <cmath>

namespace earmark {
namespace {

using Curves = std::map<Picks, SimulatedCurve>;
using Kind = ReportColumn::Kind;

QString titleOf(Picks picks)
{
    return picks == Picks::Queue ? QObject::tr("Queue") : QObject::tr("Random");
}

QVariant cellOrDash(std::optional<double> value)
{
    return value ? QVariant(*value) : QVariant();
}

ReportTable tableOf(const Simulation& simulation, const Curves& curves)
{
    ReportTable table{{{"budget", QObject::tr("Budget"), Kind::Percent}}};
    for (const double share : simulation.shares)
        table.rows.push_back({share});
    for (const auto& [picks, curve] : curves) {
        const QString key = picks == Picks::Queue ? "queue" : "random";
        table.columns.push_back({key + "_minutes", QObject::tr("%1: minutes").arg(titleOf(picks))});
        table.columns.push_back({key + "_f1", QObject::tr("%1: F1").arg(titleOf(picks)), Kind::Percent});
        table.columns.push_back({key + "_f1_deviation", QObject::tr("Deviation"), Kind::Percent});
        for (std::size_t row = 0; row < curve.size(); ++row)
            table.rows[row] << curve[row].minutes.mean() << curve[row].f1.mean()
                            << cellOrDash(curve[row].f1.deviation());
    }
    if (curves.size() > 1) {
        table.columns.push_back({"minutes_to_match", QObject::tr("Minutes to match")});
        for (std::size_t row = 0; row < table.rows.size(); ++row)
            table.rows[row] << cellOrDash(
                minutesReaching(curves.at(Picks::Queue), curves.at(Picks::Random)[row].f1.mean()));
    }
    return table;
}

Figure figureOf(const Simulation& simulation, const Curves& curves)
{
    Panel panel{Panel::Kind::Lines, QObject::tr("What reviewing gains"), QObject::tr("Minutes reviewed"),
                QObject::tr("Segment F1 (%)")};
    for (const auto& [picks, curve] : curves) {
        Series mean{titleOf(picks), QObject::tr("mean")};
        for (const SimulatedPoint& point : curve)
            mean.points.push_back({point.minutes.mean(), 100 * point.f1.mean()});
        panel.series.push_back(mean);
        mean.role = Series::Role::Marker;
        panel.series.push_back(mean);
        for (int index = 0; simulation.seeds > 1 && index < simulation.seeds; ++index) {
            Series& one = panel.series.emplace_back(
                Series{.name = QObject::tr("Single seeds"),
                       .part = QObject::tr("%1, seed %2").arg(titleOf(picks)).arg(simulation.settings.seed + index),
                       .role = Series::Role::Faint});
            for (const SimulatedPoint& point : curve)
                one.points.push_back({point.minutes.values[index], 100 * point.f1.values[index]});
        }
    }
    return {{panel}};
}

QString matchOf(const SimulatedCurve& queue, const SimulatedPoint& random)
{
    const auto minutes = minutesReaching(queue, random.f1.mean());
    const QString text = !minutes
                             ? QObject::tr("Random picks reach an F1 of %1 in %2 min; the queue does not in %3 min.")
                         : queue.front().f1.mean() >= random.f1.mean()
                             ? QObject::tr("Random picks reach an F1 of %1 in %2 min; the queue needs at most %3 min.")
                             : QObject::tr("Random picks reach an F1 of %1 in %2 min; the queue needs %3 min.");
    return text.arg(100 * random.f1.mean(), 0, 'f', 1)
        .arg(random.minutes.mean(), 0, 'f', 1)
        .arg(minutes.value_or(queue.back().minutes.mean()), 0, 'f', 1);
}

} // namespace

std::optional<double> minutesReaching(const SimulatedCurve& curve, double f1)
{
    const auto reached =
        std::ranges::find_if(curve, [&](const SimulatedPoint& point) { return point.f1.mean() >= f1; });
    if (reached == curve.end())
        return std::nullopt;
    if (reached == curve.begin())
        return reached->minutes.mean();
    const SimulatedPoint& before = *std::prev(reached);
    return std::lerp(before.minutes.mean(), reached->minutes.mean(),
                     (f1 - before.f1.mean()) / (reached->f1.mean() - before.f1.mean()));
}

ReportSection simulationSection(const Simulation& simulation, const Curves& curves)
{
    QStringList sentences = {
        QObject::tr("F1 is over 50 ms segments of the %1 split, with its mean and standard deviation over seeds (%2).")
            .arg(splitTitle(simulation.split), QString::number(simulation.seeds))};
    for (std::size_t index = 0; curves.size() > 1 && index < simulation.shares.size(); ++index)
        sentences.append(matchOf(curves.at(Picks::Queue), curves.at(Picks::Random)[index]));
    return {"simulation", QObject::tr("F1 against minutes reviewed"), sentences.join('\n'), tableOf(simulation, curves),
            figureOf(simulation, curves)};
}

} // namespace earmark
