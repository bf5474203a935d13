#pragma once

#include "base/reporter.h"

namespace earmark {

/// The prefix that EARMARK_TORCH_ROOT names, else the one linked to this copy of Earmark, else the user's own.
/// Throws an Error that says what to do if LibTorch is not there, or is another release than the engine's.
QString libTorchFolder();

/// Whether downloadLibTorch() is what stands between the user and a model.
bool isLibTorchToBeDownloaded();

/// Into the user's cache folder. Notes say how it goes. Throws an Error, or Cancelled if the reporter wants to stop.
void downloadLibTorch(Reporter& reporter);

} // namespace earmark
