#pragma once

#include "plots/report_section.h"
#include "probing/network_probe.h"

namespace earmark {

/// Gradients and cell states along time, after figure 2 of Jung, Park and Lee; and the spectra of the stem's filters,
/// after figure 5 of Moon et al. Always these three, in this order.
std::vector<ReportSection> networkSections(const NetworkProbe& probe);

} // namespace earmark
