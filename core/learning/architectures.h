#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace earmark {

enum class FrontEndKind {
    LogMel,
    Waveform ///< A frame's features are its own samples
};

/// A network and the front end that it expects.
struct Architecture {
    std::string_view name;
    int sampleRate;
    int windowLength; ///< The samples that are looked at for each frame
    int frameRate;
    int frameValues; ///< Mel bands, or the samples of one frame
    int chunkFrames; ///< How much the recurrent layers see at once
    FrontEndKind frontEnd = FrontEndKind::LogMel;
    double width = 1; ///< The share of the paper's channels; only waveform networks can be narrowed

    /// What features hold for silence, and so for padding.
    constexpr float silence() const { return frontEnd == FrontEndKind::LogMel ? -1.0F : 0.0F; }
    bool operator==(const Architecture&) const = default;
};

/// The first is the default, and the first of a name has that network's default rate.
/// A file in networks/ registers each name.
inline constexpr std::array architectures = {
    Architecture{"cbrnn", 44100, 2205, 40, 40, 200},
    Architecture{"crnn", 44100, 2205, 40, 40, 200},
    Architecture{"resglu-se", 22050, 11025, 10, 2205, 100, FrontEndKind::Waveform},
    Architecture{"resglu-se", 44100, 22050, 10, 4410, 100, FrontEndKind::Waveform},
    Architecture{"glu", 22050, 11025, 10, 2205, 100, FrontEndKind::Waveform},
    Architecture{"glu", 44100, 22050, 10, 4410, 100, FrontEndKind::Waveform},
};

constexpr double narrowestWidth = 0.0625;
constexpr double widestWidth = 2;

/// A rate of 0 is the network's default. Not set if the network is unknown, or lacks that rate or width.
inline std::optional<Architecture> findArchitecture(std::string_view name, int sampleRate = 0, double width = 1)
{
    for (Architecture architecture : architectures) {
        const bool hasWidth = architecture.frontEnd == FrontEndKind::Waveform
                                  ? width >= narrowestWidth && width <= widestWidth
                                  : width == 1;
        if (architecture.name == name && (sampleRate == 0 || sampleRate == architecture.sampleRate) && hasWidth) {
            architecture.width = width;
            return architecture;
        }
    }
    return std::nullopt;
}

} // namespace earmark
