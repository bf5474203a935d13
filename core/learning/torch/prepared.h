#pragma once

#include <c10/core/InferenceMode.h>

#include <mutex>
#include <optional>

namespace earmark {

/// Something that is made from weights. Only a scorer works in inference mode, and its weights and precision never
/// change, so there it is made once. Thread-safe.
template <typename Value>
class Prepared {
public:
    template <typename Make>
    Value get(const Make& make) const
    {
        if (!c10::InferenceMode::is_enabled())
            return make();
        const std::scoped_lock lock(m_mutex);
        if (!m_value)
            m_value = make();
        return *m_value;
    }

private:
    mutable std::mutex m_mutex;
    mutable std::optional<Value> m_value;
};

} // namespace earmark
