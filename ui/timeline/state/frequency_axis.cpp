#include "timeline/state/frequency_axis.h"

namespace earmark {

void FrequencyAxis::reset(int sampleRate)
{
    m_highest = std::max(1.0, sampleRate / 2.0);
    m_visible = {0, m_highest};
    emit changed();
}

double FrequencyAxis::positionOf(double hertz) const
{
    return (m_visible.end - hertz) / m_visible.length();
}

double FrequencyAxis::hertzAt(double position) const
{
    return std::clamp(m_visible.end - position * m_visible.length(), 0.0, m_highest);
}

} // namespace earmark
