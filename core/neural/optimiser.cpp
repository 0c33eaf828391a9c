#include "core/neural/optimiser.h"

#include <torch/csrc/autograd/autograd.h>

namespace ductus {
namespace {

constexpr double warm_up_steps = 20;
constexpr double longest_gradient = 5;
constexpr double weight_decay = 0.01;
/// The average reaches back over about this share of the steps so far.
constexpr double averaged_share = 0.125;

} // namespace

Optimiser::Optimiser(const Parameters& parameters, double learning_rate) : learning_rate_(learning_rate) {
    for (const Parameters::Entry& entry : parameters.entries())
        if (entry.pace > 0 || entry.is_statistic)
            slots_.push_back({entry.value, at::zeros_like(entry.value), at::zeros_like(entry.value),
                              entry.value.detach().clone(), entry.pace});
    std::stable_partition(slots_.begin(), slots_.end(), [](const Slot& slot) { return slot.pace > 0; });
}

void Optimiser::descend(const Tensor& loss) {
    std::vector<Tensor> weights;
    for (const Slot& slot : slots_)
        if (slot.pace > 0)
            weights.push_back(slot.weight);
    std::vector<Tensor> gradients = torch::autograd::grad({loss}, weights, {}, false, false, true);
    const at::NoGradGuard no_gradients;
    Tensor squares = loss.new_zeros({});
    for (std::size_t i = 0; i < weights.size(); ++i) {
        gradients[i] = gradients[i].defined() ? gradients[i].contiguous() : at::zeros_like(weights[i]);
        squares += at::dot(gradients[i].view(-1), gradients[i].view(-1));
    }
    const double length = std::sqrt(squares.item<double>());
    if (!std::isfinite(length))
        throw Error(Tr::tr("The network's training ran out of control. Lower the learning rate."));

    ++steps_;
    const Tensor step = loss.new_full({}, steps_);
    const double rate = learning_rate_ * std::min(1.0, steps_ / warm_up_steps);
    for (std::size_t i = 0; i < weights.size(); ++i) {
        Slot& slot = slots_[i];
        const Tensor gradient = length > longest_gradient ? gradients[i] * (longest_gradient / length) : gradients[i];
        at::_fused_adamw_(slot.weight, gradient, slot.mean, slot.square, {}, step, rate * slot.pace, 0.9, 0.999,
                          weight_decay, 1e-8, false, false);
    }
    for (Slot& slot : slots_)
        slot.average.lerp_(slot.weight, std::min(1.0, 1 / (averaged_share * steps_)));
}

void Optimiser::swap_average() {
    const at::NoGradGuard no_gradients;
    for (Slot& slot : slots_)
        slot.weight.copy_(std::exchange(slot.average, slot.weight.clone()));
}

Archive Optimiser::save() const {
    Archive archive;
    archive.put_value("steps", steps_);
    for (int i = 0; const Slot& slot : slots_)
        for (const Tensor& tensor : {slot.weight, slot.mean, slot.square, slot.average})
            put_tensor(archive, QString::number(i++), tensor);
    return archive;
}

void Optimiser::restore(const Archive& archive) {
    const at::NoGradGuard no_gradients;
    steps_ = archive.value<int>("steps");
    Archive::require(steps_ >= 0 && steps_ < 1'000'000'000, "steps");
    for (int i = 0; const Slot& slot : slots_)
        for (const Tensor& tensor : {slot.weight, slot.mean, slot.square, slot.average})
            tensor.copy_(tensor_of(archive.view<float>(QString::number(i++), tensor.numel()), tensor.sizes()));
}

} // namespace ductus
