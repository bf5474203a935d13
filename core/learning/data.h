#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <vector>

namespace earmark {

/// A row of values for each frame.
template <typename Value>
struct FrameMatrix {
    int width = 0;
    std::vector<Value> values;

    FrameMatrix() = default;
    FrameMatrix(std::int64_t frames, int columns, Value fill = {}) : width(columns), values(frames * columns, fill) {}

    std::int64_t frames() const { return width == 0 ? 0 : std::ssize(values) / width; }
    Value& at(std::int64_t frame, int column) { return values[frame * width + column]; }
    const Value& at(std::int64_t frame, int column) const { return values[frame * width + column]; }
    std::span<Value> rows(std::int64_t first, std::int64_t count)
    {
        return {values.data() + first * width, size(count)};
    }
    std::span<const Value> rows(std::int64_t first, std::int64_t count) const
    {
        return {values.data() + first * width, size(count)};
    }
    void append(std::span<const Value> moreRows) { values.insert(values.end(), moreRows.begin(), moreRows.end()); }

private:
    std::size_t size(std::int64_t rowCount) const { return static_cast<std::size_t>(rowCount * width); }
};

/// What features hold for silence, and so for padding.
constexpr float silentFeature = -1.0F;

enum class Target : std::int8_t { Unknown = -1, Absent = 0, Present = 1 };

/// A continuous stretch of audio, of any length.
struct Clip {
    FrameMatrix<float> features;
    FrameMatrix<Target> targets; ///< A column per class
};

struct WeightArray {
    std::vector<std::int64_t> shape;
    std::vector<float> values;

    bool operator==(const WeightArray&) const = default;
};

using Weights = std::map<std::string, WeightArray>;

} // namespace earmark
