#pragma once

#include "learning/architectures.h"
#include "learning/data.h"

#include <ATen/core/Tensor.h>

namespace earmark {

/// The batch's montages as numbers, in a shape that depends only on the size of the batch.
at::Tensor tableOfMontages(const Batch& batch);

/// A run's stored features on a device, where batches are cut from them and augmented.
class HeldFeatures {
public:
    HeldFeatures(const Architecture& architecture, std::int64_t values, const FeatureReader& read, at::Device device);

    /// What rendered() makes on the processor, as [items, frames, values]. It does the same work for every table of one
    /// shape, and never waits for the device.
    at::Tensor render(const at::Tensor& table) const;

private:
    at::Tensor valuesAt(const at::Tensor& places) const;
    at::Tensor plain(const at::Tensor& excerpts) const;
    at::Tensor warped(const at::Tensor& excerpts) const;
    at::Tensor powerOf(const at::Tensor& features) const;
    at::Tensor mixed(const at::Tensor& first, const at::Tensor& firstGain, const at::Tensor& second,
                     const at::Tensor& secondGain) const;

    Architecture m_architecture;
    int m_bands;
    at::Tensor m_values;
};

} // namespace earmark
