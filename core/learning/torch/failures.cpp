#include "learning/torch/failures.h"

#include "learning/engine.h"

#include <c10/util/Exception.h>

namespace earmark {

void rethrowPlainly()
{
    constexpr auto ofComputer = "the computer is out of memory";
    constexpr auto ofGpu = "the GPU is out of memory";
    try {
        throw;
    } catch (const std::bad_alloc&) {
        throw OutOfMemory(ofComputer);
    } catch (const c10::Error& error) {
        // The allocators, the driver, cuBLAS and cuDNN share no type for it.
        const std::string_view message = error.what_without_backtrace();
        const auto says = [&](std::string_view words) { return message.find(words) != std::string_view::npos; };
        if (says("DefaultCPUAllocator"))
            throw OutOfMemory(ofComputer);
        if (says("out of memory") || says("ALLOC_FAILED") || says("ALLOCATION_FAILED"))
            throw OutOfMemory(ofGpu);
        throw std::runtime_error(std::string(message.substr(0, message.find('\n'))));
    } catch (const std::exception& error) {
        // oneDNN says this when it finds no room for the code that it generates.
        if (std::string_view(error.what()) == "could not create a primitive")
            throw OutOfMemory(ofComputer);
        throw;
    }
}

} // namespace earmark
