#include "base/ordered_tasks.h"

#include <atomic>
#include <limits>
#include <string_view>

namespace {

/// Two tasks of Earmark's own pool write one number.
int race()
{
    int shared = 0;
    std::atomic<int> started = 0;
    earmark::OrderedTasks tasks(2);
    for (int index = 0; index < 2; ++index) {
        tasks.submit([&] {
            // Relaxed, this keeps the tasks on two threads without putting them in order.
            started.fetch_add(1, std::memory_order_relaxed);
            while (started.load(std::memory_order_relaxed) < 2)
                QThread::yieldCurrentThread();
            ++shared;
            return [] {};
        });
    }
    tasks.finish();
    return shared;
}

} // namespace

// planted_fault freed|leak|overflow|race commits that fault, for a sanitizer to report.
int main(int argc, char** argv)
{
    const std::string_view fault = argc == 2 ? argv[1] : "";
    std::vector<int> numbers(argc);
    const volatile int* first = numbers.data();
    if (fault == "freed")
        numbers = std::vector<int>();
    if (fault == "leak") {
        for (int count = 0; count < 100; ++count)
            first = new int();
    }
    if (fault == "overflow")
        return std::numeric_limits<int>::max() - 1 + argc;
    return fault == "race" ? race() : *first;
}
