#pragma once

namespace earmark {

/// CUDA C++, after a line that defines `units`. A block takes one direction of one chunk through all its frames, with
/// the recurrent weights in registers and a thread for each gate of each unit.
/// Arrays are [frames][chunks][directions][4 gates, where they have them][units]; weights
/// [directions][4][units][units].
constexpr const char* lstmKernels = R"(
constexpr int threads = 4 * units;
constexpr int slice = units / 4;                // How much of a vector one thread multiplies
constexpr int sliceStride = (slice + 3) / 4 * 4; // Aligned for wide loads
static_assert(units % 4 == 0);

__device__ float fromLane(float value, int flippedBits) { return __shfl_xor_sync(~0u, value, flippedBits); }
__device__ float ofGate(float value, int gate) { return __shfl_sync(~0u, value, gate, 4); }
__device__ float sigmoid(float value) { return __fdividef(1, 1 + __expf(-value)); }
__device__ float tanhOf(float value) { return 2 * sigmoid(2 * value) - 1; }
__device__ int slotOf(int index) { return index / slice * sliceStride + index % slice; }

// Four lanes, `spacing` apart, each multiply their own slice for all four, which quarters the reads of shared memory.
// Row n of the weights serves the lane whose place among the four is this one's xor n.
__device__ float sharedProduct(const float (&weights)[4][slice], const float* values, int spacing)
{
    float sums[4] = {};
#pragma unroll
    for (int index = 0; index < slice; ++index) {
#pragma unroll
        for (int row = 0; row < 4; ++row)
            sums[row] += weights[row][index] * values[index];
    }
    return sums[0] + fromLane(sums[1], spacing) + fromLane(sums[2], 2 * spacing) + fromLane(sums[3], 3 * spacing);
}

// The gates come in as the input's share, and go out activated.
extern "C" __global__ __launch_bounds__(threads) void forward(float* gates, const float* allWeights, float* cells,
                                                              float* outputs, int frames, int directions)
{
    const int unit = threadIdx.x / 4, gate = threadIdx.x % 4, direction = blockIdx.x % directions;
    float weights[4][slice];
#pragma unroll
    for (int index = 0; index < 4 * slice; ++index) {
        const int row = (direction * 4 + (gate ^ index / slice)) * units + unit;
        weights[index / slice][index % slice] = allWeights[row * units + gate * slice + index % slice];
    }
    __shared__ __align__(16) float hidden[2][4 * sliceStride];
    hidden[0][slotOf(unit)] = 0;

    const int advance = direction == 0 ? gridDim.x : -gridDim.x;
    int row = blockIdx.x + direction * (frames - 1) * gridDim.x;
    gates += gate * units + unit;
    float next = gates[row * threads], cell = 0;
    for (int step = 0; step < frames; ++step, row += advance) {
        const float input = next;
        if (step + 1 < frames)
            next = gates[(row + advance) * threads];
        __syncthreads();
        const float sum = input + sharedProduct(weights, hidden[step % 2] + gate * sliceStride, 1);
        const float scale = gate == 2 ? 2 : 1; // The third gate is a tanh
        const float value = scale * sigmoid(scale * sum) - (scale - 1);
        cell = ofGate(value, 1) * cell + ofGate(value, 0) * ofGate(value, 2);
        const float output = ofGate(value, 3) * tanhOf(cell);
        gates[row * threads] = value;
        if (gate == 0) {
            hidden[1 - step % 2][slotOf(unit)] = output;
            cells[row * units + unit] = cell;
            outputs[row * units + unit] = output;
        }
    }
}

// The slopes are those of the gates before their activation.
extern "C" __global__ __launch_bounds__(threads) void backward(const float* gates, const float* allWeights,
                                                               const float* cells, const float* gradient, float* slopes,
                                                               int frames, int directions)
{
    const int unit = threadIdx.x / 4, gate = threadIdx.x % 4, direction = blockIdx.x % directions;
    const int part = threadIdx.x % 16, place = gate * units + unit;
    float weights[4][slice];
#pragma unroll
    for (int index = 0; index < 4 * slice; ++index) {
        const int row = direction * threads + part * slice + index % slice;
        weights[index / slice][index % slice] = allWeights[row * units + (unit ^ index / slice)];
    }
    __shared__ __align__(16) float shared[2][16 * sliceStride];

    const int advance = direction == 0 ? -gridDim.x : gridDim.x;
    int row = blockIdx.x + (1 - direction) * (frames - 1) * gridDim.x;
    float value = gates[row * threads + place], outputSlope = gradient[row * units + unit], cellSlope = 0;
    float cell = cells[row * units + unit], cellBefore = frames > 1 ? cells[(row + advance) * units + unit] : 0;
    for (int left = frames - 1; left >= 0; --left, row += advance) {
        const float in = ofGate(value, 0), forget = ofGate(value, 1), fresh = ofGate(value, 2), out = ofGate(value, 3);
        const float squashed = tanhOf(cell);
        cellSlope += outputSlope * out * (1 - squashed * squashed);
        const float factor = gate == 0 ? fresh : gate == 1 ? cellBefore : in;
        const float slope = (gate == 3 ? outputSlope * squashed : cellSlope * factor) *
                            (gate == 2 ? 1 - value * value : value * (1 - value));
        slopes[row * threads + place] = shared[left % 2][slotOf(place)] = slope;
        if (left == 0)
            break;

        cellSlope *= forget;
        cell = cellBefore;
        cellBefore = left > 1 ? cells[(row + 2 * advance) * units + unit] : 0;
        value = gates[(row + advance) * threads + place];
        outputSlope = gradient[(row + advance) * units + unit];
        __syncthreads();
        float sum = sharedProduct(weights, shared[left % 2] + part * sliceStride, 4);
        sum += fromLane(sum, 1);
        outputSlope += sum + fromLane(sum, 2);
    }
}
)";

} // namespace earmark
