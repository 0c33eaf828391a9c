#include "core/neural/parameters.h"

namespace ductus {

Tensor tensor_of(std::span<const float> values, at::IntArrayRef shape) {
    return at::tensor(at::ArrayRef(values.data(), values.size())).view(shape);
}

Tensor tensor_of(std::span<const int> indices, at::Device device) {
    return at::tensor(at::ArrayRef(indices.data(), indices.size())).to(device, at::kLong);
}

Matrix matrix_of(const Tensor& rows) {
    Matrix matrix(rows.size(0), rows.size(1));
    at::from_blob(matrix.values().data(), rows.sizes()).copy_(rows.detach());
    return matrix;
}

void put_tensor(Archive& archive, const QString& name, const Tensor& tensor) {
    const Tensor plain = tensor.detach().cpu().contiguous();
    archive.put(name, std::span(plain.const_data_ptr<float>(), std::size_t(plain.numel())));
}

at::Device choose_device(const QString& name) {
    const bool has_cuda = at::hasCUDA() && at::getNumGPUs() > 0;
    if (name == "cuda" && !has_cuda)
        throw Error(Tr::tr("The device \"cuda\" needs a CUDA build of LibTorch and an NVIDIA graphics processor, and "
                           "one of them is missing. Choose \"cpu\" or \"auto\"."));
    return name != "cpu" && has_cuda ? at::kCUDA : at::kCPU;
}

Tensor Parameters::add(const QString& name, at::IntArrayRef shape, const std::function<Tensor()>& first, double pace) {
    return add_on(device_, name, shape, first, pace);
}

Tensor Parameters::table(const QString& name, at::IntArrayRef shape, const std::function<Tensor()>& first,
                         double pace) {
    return add_on(at::kCPU, name, shape, first, pace);
}

Tensor Parameters::add_on(at::Device device, const QString& name, at::IntArrayRef shape,
                          const std::function<Tensor()>& first, double pace) {
    Tensor value = stored_ ? tensor_of(stored_->view<float>(name, c10::multiply_integers(shape)), shape) : first();
    value = value.to(device).detach();
    entries_.push_back({name, value.requires_grad_(!stored_ && pace > 0), pace});
    return value;
}

Tensor Parameters::drawn(at::IntArrayRef shape, double limit) {
    std::vector<float> values(c10::multiply_integers(shape));
    for (float& value : values)
        value = float(limit * (2 * random_.uniform() - 1));
    return tensor_of(values, shape);
}

Tensor Parameters::uniform(const QString& name, at::IntArrayRef shape, double limit) {
    return add(name, shape, [&] { return drawn(shape, limit); });
}

Tensor Parameters::glorot(const QString& name, std::int64_t outputs, std::int64_t inputs) {
    return uniform(name, {outputs, inputs}, std::sqrt(6.0 / double(outputs + inputs)));
}

Tensor Parameters::constant(const QString& name, std::int64_t size, double value) {
    return add(name, size, [&] { return at::full(size, value, at::kFloat); });
}

Tensor Parameters::statistic(const QString& name, std::int64_t size, double first) {
    Tensor value = constant(name, size, first).requires_grad_(false);
    entries_.back() = {name, value, 0, true};
    return value;
}

Archive Parameters::save() const {
    Archive archive;
    for (const Entry& entry : entries_)
        put_tensor(archive, entry.name, entry.value);
    return archive;
}

} // namespace ductus
