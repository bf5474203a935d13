#pragma once

#include "probing/frame_probe.h"
#include "probing/network_probe.h"

namespace earmark {

// Probes as safetensors files, which is how they get from `earmark probe` to the window.
// Writing is atomic. Every failure is an Error that names the file.

/// Fails if the path holds anything but a probe, such as a model, or cannot be written.
void requireProbeOutput(const QString& path);

void writeProbe(FrameProbe probe, const QString& path);
void writeProbe(NetworkProbe probe, const QString& path);
FrameProbe readFrameProbe(const QString& path);
NetworkProbe readNetworkProbe(const QString& path);

} // namespace earmark
