#include "learning/torch/cpu/lstm.h"

#include <ATen/ops/empty.h>

#include <span>

namespace earmark {
namespace {

constexpr int units = lstmUnits;
constexpr int gateCount = 4 * units;
enum GateStart { In = 0, Forget = units, Fresh = 2 * units, Out = 3 * units };

/// With fewer chunks, a product waits for its weights.
constexpr int fewestChunksPerTask = 4;

/// One direction of some chunks. A row is one direction of one frame of one chunk.
struct Lane {
    std::int64_t direction;
    std::int64_t chunks;
    std::int64_t frames;
    std::int64_t firstRow;
    std::int64_t rowsPerChunk;
    std::int64_t rowsPerStep; ///< Negative in the second direction

    std::int64_t row(std::int64_t step, std::int64_t chunk = 0) const
    {
        return firstRow + step * rowsPerStep + chunk * rowsPerChunk;
    }
};

template <typename Action>
void forEachLane(const at::Tensor& outputs, const Action& action)
{
    const auto frames = outputs.size(0);
    const auto chunks = outputs.size(1);
    const auto directions = outputs.size(2);
    const auto groups =
        std::max<std::int64_t>(1, std::min(at::get_num_threads() / directions, chunks / fewestChunksPerTask));
    withElementType(outputs, [&](auto* element) {
        forEachIndex(groups * directions, [&](std::int64_t task) {
            const auto direction = task % directions;
            const auto first = task / directions * chunks / groups;
            const auto end = (task / directions + 1) * chunks / groups;
            action(Lane{direction, end - first, frames,
                        (direction * (frames - 1) * chunks + first) * directions + direction, directions,
                        (1 - 2 * direction) * chunks * directions},
                   element);
        });
    });
}

/// A lane's rows lie too far apart for the processor to foresee them.
template <typename Value>
void prefetch(std::span<Value> row)
{
    constexpr std::size_t cacheLine = 64;
    for (std::size_t index = 0; index < row.size(); index += cacheLine / sizeof(Value))
        __builtin_prefetch(&row[index]);
}

inline float tanhOf(float value)
{
    return 2 * sigmoid(2 * value) - 1;
}

// The costly functions have loops of their own, whose lengths fill whole vectors better than the units do.

template <typename Element>
void activate(const Element* shares, const float* sums, float* gates)
{
#pragma omp simd
    for (int index = 0; index < gateCount; ++index) {
        const float scale = index >= Fresh && index < Out ? 2 : 1; // That gate is a tanh
        gates[index] = scale * sigmoid(scale * (load(shares[index]) + sums[index])) - (scale - 1);
    }
}

void squash(const float* values, std::int64_t count, float* squashed)
{
#pragma omp simd
    for (std::int64_t index = 0; index < count; ++index)
        squashed[index] = tanhOf(values[index]);
}

template <typename Element>
EARMARK_VECTORISED void advance(const Lane lane, const PackedMatrices& weights, const Element* shares, Element* outputs,
                                float* keptGates, float* keptCells)
{
    std::vector<float> sums(lane.chunks * gateCount);
    std::vector<float> cells(lane.chunks * units);
    std::vector<float> squashed(cells.size());
    const auto gatesAt = [&](std::int64_t step, std::int64_t chunk) {
        return keptGates != nullptr ? keptGates + lane.row(step, chunk) * gateCount : &sums[chunk * gateCount];
    };
    for (std::int64_t step = 0; step < lane.frames; ++step) {
        if (step > 0)
            weights.multiply<Element>({outputs + lane.row(step - 1) * units, lane.chunks, lane.rowsPerChunk * units},
                                      lane.direction, sums.data());
        for (std::int64_t chunk = 0; chunk < lane.chunks; ++chunk) {
            float* gates = gatesAt(step, chunk);
            float* cell = &cells[chunk * units];
            if (step + 1 < lane.frames)
                prefetch(std::span(shares + lane.row(step + 1, chunk) * gateCount, gateCount));
            activate(shares + lane.row(step, chunk) * gateCount, &sums[chunk * gateCount], gates);
#pragma omp simd
            for (int unit = 0; unit < units; ++unit)
                cell[unit] = gates[Forget + unit] * cell[unit] + gates[In + unit] * gates[Fresh + unit];
            if (keptCells != nullptr)
                std::copy_n(cell, units, keptCells + lane.row(step, chunk) * units);
        }
        squash(cells.data(), lane.chunks * units, squashed.data());
        for (std::int64_t chunk = 0; chunk < lane.chunks; ++chunk) {
            const float* gates = gatesAt(step, chunk);
            const float* cell = &squashed[chunk * units];
            Element* output = outputs + lane.row(step, chunk) * units;
#pragma omp simd
            for (int unit = 0; unit < units; ++unit)
                store(gates[Out + unit] * cell[unit], output[unit]);
        }
    }
}

template <typename Element>
EARMARK_VECTORISED void retreat(const Lane lane, const PackedMatrices& weights, const float* allGates,
                                const float* allCells, const Element* outputSlopes, Element* gateSlopes)
{
    const std::array<float, units> noCell{};
    std::vector<float> fromLater(lane.chunks * units);
    std::vector<float> cellSlopes(fromLater.size());
    std::vector<float> squashed(fromLater.size());
    for (auto step = lane.frames - 1; step >= 0; --step) {
        for (std::int64_t chunk = 0; chunk < lane.chunks; ++chunk)
            std::copy_n(allCells + lane.row(step, chunk) * units, units, &squashed[chunk * units]);
        squash(squashed.data(), lane.chunks * units, squashed.data());
        for (std::int64_t chunk = 0; chunk < lane.chunks; ++chunk) {
            const auto row = lane.row(step, chunk);
            if (step > 0)
                prefetch(std::span(allGates + lane.row(step - 1, chunk) * gateCount, gateCount));
            const float* gates = allGates + row * gateCount;
            const float* cellBefore = step > 0 ? allCells + lane.row(step - 1, chunk) * units : noCell.data();
            const float* cell = &squashed[chunk * units];
            const float* later = &fromLater[chunk * units];
            float* carried = &cellSlopes[chunk * units];
            Element* slopes = gateSlopes + row * gateCount;
#pragma omp simd
            for (int unit = 0; unit < units; ++unit) {
                const float in = gates[In + unit];
                const float forget = gates[Forget + unit];
                const float fresh = gates[Fresh + unit];
                const float out = gates[Out + unit];
                const float outputSlope = load(outputSlopes[row * units + unit]) + later[unit];
                const float cellSlope = carried[unit] + outputSlope * out * (1 - cell[unit] * cell[unit]);
                store(cellSlope * fresh * in * (1 - in), slopes[In + unit]);
                store(cellSlope * cellBefore[unit] * forget * (1 - forget), slopes[Forget + unit]);
                store(cellSlope * in * (1 - fresh * fresh), slopes[Fresh + unit]);
                store(outputSlope * cell[unit] * out * (1 - out), slopes[Out + unit]);
                carried[unit] = cellSlope * forget;
            }
        }
        weights.multiply<Element>({gateSlopes + lane.row(step) * gateCount, lane.chunks, lane.rowsPerChunk * gateCount},
                                  lane.direction, fromLater.data());
    }
}

} // namespace

LstmTrace advanceLstmOnCpu(const at::Tensor& inputShares, const PackedMatrices& weights, bool keepsTrace)
{
    const auto shares = inputShares.contiguous();
    LstmTrace trace{shares.new_empty({shares.size(0), shares.size(1), shares.size(2), units})};
    if (keepsTrace)
        trace = {trace.outputs, at::empty(shares.sizes(), at::kFloat), at::empty(trace.outputs.sizes(), at::kFloat)};
    forEachLane(trace.outputs, [&]<typename Element>(const Lane& lane, Element*) {
        advance(lane, weights, elementsOf<Element>(shares), elementsOf<Element>(trace.outputs),
                keepsTrace ? elementsOf<float>(trace.gates) : nullptr,
                keepsTrace ? elementsOf<float>(trace.cells) : nullptr);
    });
    return trace;
}

at::Tensor gateSlopesOnCpu(const LstmTrace& trace, const at::Tensor& weights, const at::Tensor& outputSlopes)
{
    const PackedMatrices packed(weights, trace.outputs.scalar_type());
    auto slopes = trace.outputs.new_empty(trace.gates.sizes());
    forEachLane(trace.outputs, [&]<typename Element>(const Lane& lane, Element*) {
        retreat(lane, packed, elementsOf<float>(trace.gates), elementsOf<float>(trace.cells),
                elementsOf<Element>(outputSlopes), elementsOf<Element>(slopes));
    });
    return slopes;
}

} // namespace earmark
