#pragma once

#include "learning/engine.h"

namespace earmark {

/// Loads LibTorch into this process, which the window's process must never do. Throws an Error.
const Engine& loadEngine();

} // namespace earmark
