#include "core/neural/optimiser.h"

#include "core/base/parallel.h"
#include "core/neural/kernels/rows.h"

#include <torch/csrc/autograd/autograd.h>

namespace ductus {
namespace {

constexpr double warm_up_steps = 20;
constexpr double longest_gradient = 5;
constexpr double mean_kept = 0.9;
constexpr double square_kept = 0.999;
constexpr double least_root = 1e-8;
constexpr std::size_t rows_stepped_together = 128;

Tensor numbers_of(const Tensor& gradient) {
    return (gradient.is_sparse() ? gradient._values() : gradient).contiguous();
}

QString reached_name(std::size_t slot) {
    return QString("reached%1").arg(slot);
}

} // namespace

Optimiser::Optimiser(const Parameters& parameters, double learning_rate, const Regimen& regimen)
    : learning_rate_(learning_rate), regimen_(regimen) {
    for (const Parameters::Entry& entry : parameters.entries())
        if (entry.pace > 0 || entry.is_statistic)
            slots_.push_back({entry.value, at::zeros_like(entry.value), at::zeros_like(entry.value),
                              entry.value.detach().clone(), entry.pace});
    std::stable_partition(slots_.begin(), slots_.end(), [](const Slot& slot) { return slot.pace > 0; });
}

double Optimiser::rate_of(const Slot& slot) const {
    return learning_rate_ * std::min(1.0, steps_ / warm_up_steps) * slot.pace;
}

// Step s leaves 1 - averaged_one_in / s, and most factors of that product cancel.
double Optimiser::average_kept(int from, int to) const {
    if (from >= to || from < regimen_.averaged_one_in)
        return from >= to ? 1 : 0;
    double then = 1, now = 1;
    for (int back = 0; back < regimen_.averaged_one_in; ++back) {
        then *= from - back;
        now *= to - back;
    }
    return then / now;
}

void Optimiser::descend(const Tensor& loss) {
    std::vector<Tensor> weights;
    for (const Slot& slot : slots_)
        if (slot.pace > 0)
            weights.push_back(slot.weight);
    const std::vector<Tensor> gradients = torch::autograd::grad({loss}, weights, {}, false, false, true);
    const at::NoGradGuard no_gradients;
    std::vector<Tensor> numbers, squares;
    Tensor all_squares = loss.new_zeros({});
    for (std::size_t i = 0; i < weights.size(); ++i) {
        numbers.push_back(gradients[i].defined() ? numbers_of(gradients[i]) : at::zeros_like(weights[i]));
        all_squares += squares.emplace_back(at::dot(numbers[i].view(-1), numbers[i].view(-1)));
    }
    const double length = std::sqrt(all_squares.item<double>());
    if (!std::isfinite(length))
        throw Error(Tr::tr("The network's training ran out of control. Lower the learning rate."));

    ++steps_;
    const Tensor step = loss.new_full({}, steps_);
    const double scale = longest_gradient / std::max(length, longest_gradient);
    for (std::size_t i = 0; i < slots_.size(); ++i) {
        Slot& slot = slots_[i];
        if (slot.pace > 0 && gradients[i].defined() && gradients[i].is_sparse()) {
            const Tensor rows = gradients[i]._indices().contiguous();
            const double typical = std::sqrt(squares[i].item<double>() / std::max(1.0, double(numbers[i].numel())));
            slot.reached.resize(slot.weight.size(0), steps_ - 1);
            step_rows(slot, {rows.const_data_ptr<std::int64_t>(), std::size_t(rows.numel())},
                      numbers[i].const_data_ptr<float>(), scale, regimen_.row_damping * scale * typical);
            continue;
        }
        if (slot.pace > 0)
            at::_fused_adamw_(slot.weight, scale < 1 ? numbers[i] * scale : numbers[i], slot.mean, slot.square, {},
                              step, rate_of(slot), mean_kept, square_kept, regimen_.weight_decay, least_root, false,
                              false);
        slot.average.lerp_(slot.weight, 1 - average_kept(steps_ - 1, steps_));
    }
}

void Optimiser::step_rows(Slot& slot, std::span<const std::int64_t> rows, const float* gradient, double scale,
                          double damping) const {
    const std::size_t width = slot.weight.size(1);
    const std::vector<float> no_gradient(width);
    const double rate = rate_of(slot);
    const RowStep shared{.average_kept = float(average_kept(steps_ - 1, steps_)),
                         .gradient_scale = float(scale),
                         .square_share = float(1 - square_kept),
                         .square_scale = float(1 / (1 - std::pow(square_kept, steps_))),
                         .rate = float(rate),
                         .least_root = float(least_root + damping)};
    const auto weight_shrinking = float(std::log1p(-std::min(0.5, rate * regimen_.weight_decay)));
    const auto square_shrinking = float(std::log(square_kept));
    const LearntRow first{slot.weight.data_ptr<float>(), slot.square.data_ptr<float>(), slot.average.data_ptr<float>()};
    parallel_for((rows.size() + rows_stepped_together - 1) / rows_stepped_together, {}, [&](std::size_t part) {
        const std::size_t end = std::min(rows.size(), (part + 1) * rows_stepped_together);
        for (std::size_t i = part * rows_stepped_together; i < end; ++i) {
            const int reached = std::exchange(slot.reached[rows[i]], steps_);
            RowStep step = shared;
            step.average_kept_before = float(average_kept(reached, steps_ - 1));
            step.weights_kept = std::exp(weight_shrinking * float(steps_ - reached));
            step.squares_kept = std::exp(square_shrinking * float(steps_ - reached));
            const std::size_t start = rows[i] * width;
            step_row({first.weights + start, first.squares + start, first.average + start, width},
                     gradient ? gradient + i * width : no_gradient.data(), step);
        }
    });
}

void Optimiser::swap_average() {
    const at::NoGradGuard no_gradients;
    for (Slot& slot : slots_) {
        std::vector<std::int64_t> behind;
        for (std::int64_t row = 0; row < std::ssize(slot.reached); ++row)
            if (slot.reached[row] < steps_)
                behind.push_back(row);
        if (!behind.empty())
            step_rows(slot, behind, nullptr, 0, 0);
        slot.weight.copy_(std::exchange(slot.average, slot.weight.clone()));
    }
}

Archive Optimiser::save() const {
    Archive archive;
    archive.put_value("steps", steps_);
    for (int i = 0; const Slot& slot : slots_)
        for (const Tensor& tensor : {slot.weight, slot.mean, slot.square, slot.average})
            put_tensor(archive, QString::number(i++), tensor);
    for (std::size_t slot = 0; slot < slots_.size(); ++slot)
        if (!slots_[slot].reached.empty())
            archive.put(reached_name(slot), slots_[slot].reached);
    return archive;
}

void Optimiser::restore(const Archive& archive) {
    const at::NoGradGuard no_gradients;
    steps_ = archive.value<int>("steps");
    Archive::require(steps_ >= 0 && steps_ < 1'000'000'000, "steps");
    for (int i = 0; const Slot& slot : slots_)
        for (const Tensor& tensor : {slot.weight, slot.mean, slot.square, slot.average})
            tensor.copy_(tensor_of(archive.view<float>(QString::number(i++), tensor.numel()), tensor.sizes()));
    for (std::size_t i = 0; Slot & slot : slots_) {
        const QString name = reached_name(i++);
        if (!archive.entries.contains(name))
            continue;
        slot.reached = archive.get<int>(name, slot.weight.size(0));
        Archive::require(slot.weight.dim() == 2 && slot.weight.is_cpu() &&
                             std::ranges::all_of(slot.reached, [&](int step) { return step >= 0 && step <= steps_; }),
                         name);
    }
}

} // namespace ductus
