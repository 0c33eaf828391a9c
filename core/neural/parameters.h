#pragma once

#include "core/base/archive.h"
#include "core/base/random.h"
#include "core/statistics/matrix.h"

#include <ATen/ATen.h>
#include <ATen/core/grad_mode.h>

namespace ductus {

using at::Tensor;

/// Copies. A tensor that is read must be of floats.
Tensor tensor_of(std::span<const float> values, at::IntArrayRef shape);
Tensor tensor_of(std::span<const int> indices, at::Device device);
Matrix matrix_of(const Tensor& rows);
void put_tensor(Archive& archive, const QString& name, const Tensor& tensor);

/// "cpu", "cuda" or "auto". Throws an Error if CUDA is asked for and missing.
at::Device choose_device(const QString& name);

/// A network's weights by name: new ones to train, or stored ones to use. Torch's own random numbers are never used,
/// as all threads share them.
class Parameters {
public:
    struct Entry {
        QString name;
        Tensor value;
        /// Multiplies the learning rate. 0 freezes it.
        double pace = 1;
        /// It changes in training, but not by its gradient.
        bool is_statistic = false;
    };

    Parameters(std::uint64_t seed, at::Device device) : random_(seed), device_(device) {}
    /// Each size is checked against the archive before anything is allocated.
    explicit Parameters(Archive stored) : random_(0), stored_(std::move(stored)) {}

    /// `first` gives a new weight's first value.
    Tensor add(const QString& name, at::IntArrayRef shape, const std::function<Tensor()>& first, double pace = 1);
    /// For mean_rows. It stays on the processor, where its rows learn one by one.
    Tensor table(const QString& name, at::IntArrayRef shape, const std::function<Tensor()>& first, double pace = 1);
    /// New numbers between -limit and limit.
    Tensor drawn(at::IntArrayRef shape, double limit);
    Tensor uniform(const QString& name, at::IntArrayRef shape, double limit);
    Tensor glorot(const QString& name, std::int64_t outputs, std::int64_t inputs);
    Tensor constant(const QString& name, std::int64_t size, double value);
    Tensor statistic(const QString& name, std::int64_t size, double first);

    const std::vector<Entry>& entries() const { return entries_; }
    at::Device device() const { return device_; }
    Archive save() const;

private:
    Tensor add_on(at::Device device, const QString& name, at::IntArrayRef shape, const std::function<Tensor()>& first,
                  double pace);

    Random random_;
    at::Device device_ = at::kCPU;
    std::optional<Archive> stored_;
    std::vector<Entry> entries_;
};

} // namespace ductus
