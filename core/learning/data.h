#pragma once

#include "learning/montage.h"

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

enum class Target : std::int8_t { Unknown = -1, Absent = 0, Present = 1 };

/// Items of equal length, end to end. An item is one or more whole chunks of continuous audio, padded with silence.
struct Batch {
    FrameMatrix<float> features;
    FrameMatrix<Target> targets; ///< A row for each frame, and a column for each class
    FrameMatrix<Target> tags;    ///< A row for each item: whether the class is anywhere in it
    std::vector<int> lengths;    ///< For each item, the frames before its padding; at least 1

    // If these are given, which only a CPU allows, the loss is their weighted mean, and targets and tags have no part.
    FrameMatrix<float> softTargets; ///< Like the targets, from 0 to 1
    FrameMatrix<float> importance;

    std::vector<Montage> montages; ///< For each item, as long as the features are still to be made
};

struct WeightArray {
    std::vector<std::int64_t> shape;
    std::vector<float> values;

    bool operator==(const WeightArray&) const = default;
};

using Weights = std::map<std::string, WeightArray>;

/// Whether the tensor or module of that name belongs to the layers before the recurrent ones.
inline bool isOfEncoder(std::string_view name)
{
    return name.starts_with("cnn");
}

/// Whether it belongs to a last layer, which has a row for each class.
inline bool isOfHead(std::string_view name)
{
    return name.starts_with("dense");
}

inline Weights withoutEncoder(Weights weights)
{
    std::erase_if(weights, [](const auto& item) { return isOfEncoder(item.first); });
    return weights;
}

} // namespace earmark
