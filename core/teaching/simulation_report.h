#pragma once

#include "plots/report_section.h"
#include "teaching/simulation.h"

namespace earmark {

/// Where the mean curve first reaches that F1: between two points, and never before the first. Not set if it never
/// does.
std::optional<double> minutesReaching(const SimulatedCurve& curve, double f1);

/// The table, the plot of F1 against minutes, and as the text how many minutes the queue needs to match random picks.
ReportSection simulationSection(const Simulation& simulation, const std::map<Picks, SimulatedCurve>& curves);

} // namespace earmark
