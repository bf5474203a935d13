// features_bench AUDIO
// Turns a file into the CBRNN's log-mel frames as detection does, and prints their count.

#include "base/ordered_tasks.h"
#include "workflows/feature_source.h"

#include <iostream>

using namespace earmark;

int main(int /*count*/, char** arguments)
try {
    constexpr std::int64_t blockFrames = 1800;
    AudioFeatures audio(QString::fromLocal8Bit(arguments[1]), std::make_shared<FrontEnd>(architectures.front()));
    OrderedTasks tasks;
    std::int64_t frames = 0;
    for (std::int64_t start = 0, end = 0; end == start; start += blockFrames) {
        const FeatureBlock block = audio.read({start, start + blockFrames});
        end = block.end;
        tasks.submit([&frames, block] { return [&frames, made = block.compute().frames()] { frames += made; }; });
    }
    tasks.finish();
    std::cout << frames << '\n';
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
