#pragma once

#include "learning/engine.h"

namespace earmark {

std::unique_ptr<Inspector> makeTorchInspector(const Architecture& architecture, int classCount, const Weights& weights);

} // namespace earmark
