#pragma once

#include <array>
#include <string_view>

namespace earmark {

/// A network and the log-mel front end that it expects.
struct Architecture {
    std::string_view name;
    int sampleRate;
    int windowLength;
    int frameRate;
    int bands;
    int chunkFrames; ///< How much the recurrent layers see at once
};

/// The first is the default. Each has a file in networks/ that registers itself under the same name.
inline constexpr std::array architectures = {
    Architecture{"cbrnn", 44100, 2205, 40, 40, 200},
};

inline const Architecture* findArchitecture(std::string_view name)
{
    for (const Architecture& architecture : architectures) {
        if (architecture.name == name)
            return &architecture;
    }
    return nullptr;
}

} // namespace earmark
