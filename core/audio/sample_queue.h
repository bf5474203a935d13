#pragma once

#include <algorithm>
#include <span>
#include <vector>

namespace earmark {

/// Turns a producer that appends pieces of its own size into reads of the caller's size.
class SampleQueue {
public:
    /// The last `reserve` samples stay queued until the producer has ended, so that it can still take them back.
    explicit SampleQueue(std::size_t reserve = 0) : m_reserve(reserve) {}

    /// `produce(std::vector<float>&)` appends samples, and returns false after its last. Fewer samples than asked
    /// are returned only at the end.
    template <typename Producer>
    std::size_t read(std::span<float> output, Producer produce)
    {
        std::size_t written = 0;
        while (true) {
            const std::size_t held = m_hasEnded ? 0 : std::min(m_reserve, m_samples.size() - m_next);
            const std::size_t count = std::min(output.size() - written, m_samples.size() - m_next - held);
            std::copy_n(m_samples.data() + m_next, count, output.data() + written);
            m_next += count;
            written += count;
            if (written == output.size() || m_hasEnded)
                return written;
            m_samples.erase(m_samples.begin(), m_samples.begin() + static_cast<std::ptrdiff_t>(m_next));
            m_next = 0;
            m_hasEnded = !produce(m_samples);
        }
    }

private:
    std::size_t m_reserve;
    std::vector<float> m_samples;
    std::size_t m_next = 0;
    bool m_hasEnded = false;
};

} // namespace earmark
