#pragma once

#include <fftw3.h>

#include <memory>
#include <mutex>

namespace earmark {

/// Only running a plan is thread-safe. Hold this to make or destroy one.
inline std::mutex& fftwPlannerMutex()
{
    static std::mutex mutex;
    return mutex;
}

struct FftwDeleter {
    void operator()(void* memory) const { fftwf_free(memory); }
};

/// Aligned as FFTW wants it, so that one plan runs on any such array.
template <typename Value>
using FftwArray = std::unique_ptr<Value[], FftwDeleter>;

template <typename Value>
FftwArray<Value> fftwArray(int count)
{
    FftwArray<Value> array(static_cast<Value*>(fftwf_malloc(count * sizeof(Value))));
    if (!array)
        throw std::bad_alloc();
    return array;
}

} // namespace earmark
