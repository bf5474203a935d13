#include "embedding/mesh.h"

#include "spectral/fftw.h"

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>

namespace earmark {
namespace {

using Complex = std::complex<float>;

/// A cache line of each row.
constexpr int columnsAtOnce = 8;
constexpr int columnsPerPart = 2 * columnsAtOnce;
constexpr int rowsPerPart = 16;

fftwf_complex* forFftw(Complex* values)
{
    return reinterpret_cast<fftwf_complex*>(values);
}

struct PlanDeleter {
    void operator()(fftwf_plan plan) const
    {
        const std::scoped_lock lock(fftwPlannerMutex());
        fftwf_destroy_plan(plan);
    }
};

using Plan = std::unique_ptr<fftwf_plan_s, PlanDeleter>;

template <typename Planner, typename... Arguments>
Plan planOf(Planner planner, Arguments... arguments)
{
    const std::scoped_lock lock(fftwPlannerMutex());
    // Planning by measurement would choose another algorithm, and so other rounding, from run to run.
    Plan plan(planner(arguments..., FFTW_ESTIMATE));
    if (!plan)
        throw std::runtime_error("FFTW cannot plan a transform");
    return plan;
}

float kernelOf(double squaredDistance, double floor)
{
    return static_cast<float>(1 / (1 + squaredDistance) - floor);
}

/// For each frequency, what undoes the blur of spreading and of interpolating, and the transform's own gain.
std::vector<float> sharpening(int length)
{
    std::vector<float> factors(length);
    for (int index = 0; index < length; ++index) {
        const double spline = (2 + std::cos(2 * std::numbers::pi * index / length)) / 3;
        factors[index] = static_cast<float>(1 / (spline * spline * length));
    }
    return factors;
}

} // namespace

/// Both axes are padded to twice their length, so that the convolution does not wrap around. Transforming the axes one
/// by one skips the rows of padding, and keeps each column in the cache from its transform to its inverse.
struct Mesh::Transforms {
    explicit Transforms(const MeshShape& shape)
        : width(2 * shape.columns),
          height(shape.rows == 1 ? 1 : 2 * shape.rows),
          stride((shape.columns / columnsAtOnce + 1) * columnsAtOnce),
          spectra(fftwArray<Complex>((height / 2 + 1) * stride))
    {
        std::fill_n(spectra.get(), (height / 2 + 1) * stride, Complex());
        const auto values = fftwArray<float>(width);
        const auto column = fftwArray<fftwf_complex>(height);
        const auto other = fftwArray<fftwf_complex>(height);
        alongRow = planOf(fftwf_plan_dft_r2c_1d, width, values.get(), spectrumOf(0));
        backAlongRow = planOf(fftwf_plan_dft_c2r_1d, width, spectrumOf(0), values.get());
        alongColumn = planOf(fftwf_plan_dft_1d, height, column.get(), other.get(), FFTW_FORWARD);
        backAlongColumn = planOf(fftwf_plan_dft_1d, height, other.get(), column.get(), FFTW_BACKWARD);
    }

    fftwf_complex* spectrumOf(int row) const { return forFftw(&spectra[row * stride]); }

    /// `fill` sets a row's values, which are at first zero.
    template <typename Fill>
    void transformRows(int count, Workers& workers, const Fill& fill) const
    {
        workers.forRanges(count, rowsPerPart, [&](int first, int end) {
            const auto values = fftwArray<float>(width);
            std::fill_n(values.get(), width, 0.0F);
            for (int row = first; row < end; ++row) {
                fill(row, values.get());
                fftwf_execute_dft_r2c(alongRow.get(), values.get(), spectrumOf(row));
            }
        });
    }

    /// `change` takes a column's number, its values and room for as many more. Its first rows are then stored back.
    template <typename Change>
    void changeColumns(int rows, Workers& workers, const Change& change) const
    {
        // Keeps each column aligned, and out of the cache sets of the others.
        const int pitch = (height / columnsAtOnce + 2) * columnsAtOnce;
        workers.forRanges(stride, columnsPerPart, [&](int first, int end) {
            const auto columns = fftwArray<Complex>((columnsAtOnce + 1) * pitch);
            for (int left = first; left < end; left += columnsAtOnce) {
                for (int row = 0; row < rows; ++row) {
                    for (int column = 0; column < columnsAtOnce; ++column)
                        columns[column * pitch + row] = spectra[row * stride + left + column];
                }
                for (int column = 0; column < columnsAtOnce; ++column)
                    change(left + column, &columns[column * pitch], &columns[columnsAtOnce * pitch]);
                for (int row = 0; row < rows; ++row) {
                    for (int column = 0; column < columnsAtOnce; ++column)
                        spectra[row * stride + left + column] = columns[column * pitch + row];
                }
            }
        });
    }

    int width;
    int height;
    int stride;
    FftwArray<Complex> spectra; ///< Of the rows
    Plan alongRow;
    Plan backAlongRow;
    Plan alongColumn;
    Plan backAlongColumn;
};

int Mesh::fastLength(int least)
{
    for (int power = 4;; power *= 2) {
        for (const int factor : {4, 5, 6}) {
            if (factor * power >= least)
                return factor * power;
        }
    }
}

Mesh::Mesh(const MeshShape& shape, Workers& workers)
    : m_shape(shape),
      m_kernelFloor(1 / (1 + std::pow(std::max(shape.columns, shape.rows) * double{shape.spacing}, 2))),
      m_transforms(std::make_unique<Transforms>(shape))
{
    const int width = m_transforms->width;
    const int height = m_transforms->height;
    const int rows = height / 2 + 1;
    const double squaredSpacing = std::pow(double{shape.spacing}, 2);
    m_transforms->transformRows(rows, workers, [&](int row, float* values) {
        for (int column = 0; column <= shape.columns; ++column) {
            const double squaredSteps = static_cast<double>(column) * column + static_cast<double>(row) * row;
            values[column] = kernelOf(squaredSteps * squaredSpacing, m_kernelFloor);
        }
        std::reverse_copy(values + 1, values + shape.columns, values + shape.columns + 1);
    });

    // The kernel is even, so its spectrum is real.
    const std::vector<float> alongRow = sharpening(width);
    const std::vector<float> alongColumn = sharpening(height);
    m_kernelSpectrum.resize(m_transforms->stride * height);
    m_transforms->changeColumns(rows, workers, [&](int column, Complex* values, Complex* spectrum) {
        for (int row = rows; row < height; ++row)
            values[row] = values[height - row];
        fftwf_execute_dft(m_transforms->alongColumn.get(), forFftw(values), forFftw(spectrum));
        for (int row = 0; row < height; ++row)
            m_kernelSpectrum[column * height + row] = spectrum[row].real() * alongColumn[row] * alongRow[column];
    });
}

Mesh::~Mesh() = default;

void Mesh::convolve(FrameMatrix<float>& nodes, Workers& workers)
{
    const int usedRows = static_cast<int>(nodes.frames());
    const Transforms& transforms = *m_transforms;
    const int height = transforms.height;
    transforms.transformRows(usedRows, workers,
                             [&](int row, float* values) { std::copy_n(&nodes.at(row, 0), nodes.width, values); });
    if (height == 1) {
        for (int column = 0; column < transforms.stride; ++column)
            transforms.spectra[column] *= m_kernelSpectrum[column];
    } else {
        transforms.changeColumns(usedRows, workers, [&](int column, Complex* values, Complex* spectrum) {
            std::fill(values + usedRows, values + height, Complex());
            fftwf_execute_dft(transforms.alongColumn.get(), forFftw(values), forFftw(spectrum));
            for (int row = 0; row < height; ++row)
                spectrum[row] *= m_kernelSpectrum[column * height + row];
            fftwf_execute_dft(transforms.backAlongColumn.get(), forFftw(spectrum), forFftw(values));
        });
    }
    workers.forRanges(usedRows, rowsPerPart, [&](int first, int end) {
        const auto values = fftwArray<float>(transforms.width);
        for (int row = first; row < end; ++row) {
            fftwf_execute_dft_c2r(transforms.backAlongRow.get(), transforms.spectrumOf(row), values.get());
            std::copy_n(values.get(), nodes.width, &nodes.at(row, 0));
        }
    });
}

} // namespace earmark
