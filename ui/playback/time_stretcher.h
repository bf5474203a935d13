#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace RubberBand {
class RubberBandStretcher;
}

namespace earmark {

/// Changes the speed of a mono stream but not its pitch, and adds no delay. Not thread-safe.
class TimeStretcher {
public:
    TimeStretcher(int sampleRate, double speed);
    ~TimeStretcher();

    /// Appends what is ready to the output.
    void process(std::span<const float> input, std::vector<float>& output);

    /// Appends the rest. In all, n samples give n / speed.
    void drain(std::vector<float>& output);

private:
    void stretch(std::span<const float> input);
    void give(std::int64_t end, std::vector<float>& output);
    std::int64_t due() const;

    std::unique_ptr<RubberBand::RubberBandStretcher> m_engine;
    std::int64_t m_fadeLength;
    std::int64_t m_taken = 0;
    std::int64_t m_given = 0;
    std::int64_t m_delay; ///< How many samples are still to be dropped
    std::vector<float> m_ready;
};

} // namespace earmark
