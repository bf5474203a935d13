#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace earmark {

enum class FrontEndKind {
    LogMel,
    FittedMel, ///< Two log-mel spectra a frame. The rates, the window and the range of the bands follow the project.
    Waveform   ///< A frame's features are its own samples
};

constexpr int fittedSpectraPerFrame = 2;
constexpr int fittedBands = 96;
constexpr int fittedValues = fittedSpectraPerFrame * fittedBands;

/// A network and the front end that it expects.
struct Architecture {
    std::string_view name;
    int sampleRate;
    int windowLength; ///< The samples that are looked at for each frame
    int frameRate;
    int frameValues; ///< Mel bands and then any embedding, or the samples of one frame
    int chunkFrames; ///< How much the recurrent layers see at once
    FrontEndKind frontEnd = FrontEndKind::LogMel;
    double width = 1;    ///< The share of the usual channels; the first paper's networks have only 1
    int lowestHertz = 0; ///< Of fitted bands
    int highestHertz = 0;
    bool isEncoded = false; ///< Its features are encodings: what the layers before the recurrent ones would give

    /// What a pretrained encoder adds to each frame.
    constexpr int embeddingValues() const
    {
        return frontEnd == FrontEndKind::FittedMel && !isEncoded ? frameValues - fittedValues : 0;
    }

    /// The rest of the network, which takes encodings of that width and has none of the encoder's weights.
    constexpr Architecture afterEncoder(int encodingValues) const
    {
        Architecture rest = *this;
        rest.frameValues = encodingValues;
        rest.isEncoded = true;
        return rest;
    }

    /// What features hold for silence, and so for padding.
    constexpr float silence() const { return frontEnd == FrontEndKind::Waveform || isEncoded ? 0.0F : -1.0F; }
    bool operator==(const Architecture&) const = default;
};

/// The first of a name has that network's default rate. A fitted front end stands here as it is for everyday sounds.
/// A file in networks/ registers each name.
inline constexpr std::array architectures = {
    Architecture{"cbrnn", 44100, 2205, 40, 40, 200},
    Architecture{"crnn", 44100, 2205, 40, 40, 200},
    Architecture{"compact", 48000, 1024, 40, fittedValues, 128, FrontEndKind::FittedMel, 1, 0, 24000},
    Architecture{"ensemble", 48000, 1024, 40, fittedValues, 128, FrontEndKind::FittedMel, 1, 0, 24000},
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
        const bool hasWidth = architecture.frontEnd != FrontEndKind::LogMel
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
