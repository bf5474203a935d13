#pragma once

namespace earmark {

/// Throws the exception being handled again: as OutOfMemory if that is what it means, and LibTorch's others as one
/// line.
[[noreturn]] void rethrowPlainly();

/// For every way into the engine.
template <typename Action>
auto withPlainFailures(const Action& action)
{
    try {
        return action();
    } catch (...) {
        rethrowPlainly();
    }
}

} // namespace earmark
