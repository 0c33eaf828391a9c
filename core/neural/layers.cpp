#include "core/neural/layers.h"

#include "core/base/parallel.h"
#include "core/neural/kernels/dropout_mask.h"
#include "core/neural/kernels/product.h"

#include <ATen/Parallel.h>
#include <torch/csrc/autograd/custom_function.h>

namespace ductus {
namespace {

/// The rows of a contiguous tensor, along its last dimension.
Factor factor_of(const Tensor& rows) {
    return {rows.const_data_ptr<float>(), std::size_t(c10::size_to_dim_(int(rows.dim()) - 1, rows.sizes())),
            std::size_t(rows.size(-1))};
}

struct QuickLinear : torch::autograd::Function<QuickLinear> {
    static Tensor forward(torch::autograd::AutogradContext* context, const Tensor& values, const Tensor& weights,
                          const std::optional<Tensor>& biases) {
        std::vector<std::int64_t> shape = values.sizes().vec();
        shape.back() = weights.size(0);
        Tensor result = at::empty(shape);
        if (biases)
            result.copy_(*biases);
        multiply(factor_of(values), factor_of(weights).transposed(), result.data_ptr<float>(),
                 biases ? Product::Adds : Product::Replaces);
        context->save_for_backward({values, weights});
        context->saved_data["biased"] = biases.has_value();
        return result;
    }

    static std::vector<Tensor> backward(torch::autograd::AutogradContext* context,
                                        const std::vector<Tensor>& gradients) {
        const std::vector<Tensor> saved = context->get_saved_variables();
        const Tensor &values = saved[0], &weights = saved[1];
        const Tensor of_result = gradients[0].contiguous();
        Tensor of_values;
        if (context->needs_input_grad(0)) {
            of_values = at::empty_like(values);
            multiply(factor_of(of_result), factor_of(weights), of_values.data_ptr<float>());
        }
        const Tensor of_weights = at::empty_like(weights);
        multiply(factor_of(of_result).transposed(), factor_of(values), of_weights.data_ptr<float>());
        return {of_values, of_weights, context->saved_data["biased"].toBool() ? sum_of_rows(of_result) : Tensor()};
    }
};

} // namespace

int threads_at_hand() {
    return at::in_parallel_region() ? 1 : thread_count();
}

Tensor quick_linear(const Tensor& values, const Tensor& weights, const Tensor& biases) {
    if (!values.is_cpu())
        return at::linear(values, weights, biases);
    TORCH_CHECK(values.size(-1) == weights.size(1), "a layer does not fit its input");
    return QuickLinear::apply(values.contiguous(), weights.contiguous(),
                              biases.defined() ? std::optional(biases) : std::nullopt);
}

Tensor Dropout::masked(const Tensor& values, at::IntArrayRef shape, double rate) {
    if (!random_ || rate <= 0)
        return values;
    const Tensor mask = at::empty(shape);
    draw_dropout_mask({mask.data_ptr<float>(), std::size_t(mask.numel())}, rate, *random_);
    return values * mask.to(values.device());
}

Tensor Dropout::operator()(const Tensor& values, double rate) {
    return masked(values, values.sizes(), rate);
}

Tensor Dropout::across_steps(const Tensor& values, double rate) {
    return masked(values, values.sizes().slice(1), rate);
}

Linear::Linear(Parameters& parameters, const QString& name, int inputs, int outputs, double first_bias)
    : weight(parameters.glorot(name + ".weight", outputs, inputs)),
      bias(parameters.constant(name + ".bias", outputs, first_bias)) {}

BatchNorm::BatchNorm(Parameters& parameters, const QString& name, int width)
    : mean_(parameters.statistic(name + ".mean", width, 0)),
      variance_(parameters.statistic(name + ".variance", width, 1)) {}

Tensor BatchNorm::operator()(const Tensor& rows) const {
    // A few rows say too little about the spread.
    const bool learning = at::GradMode::is_enabled() && rows.size(0) >= 4;
    return at::batch_norm(rows, {}, {}, mean_, variance_, learning, 0.05, 1e-4, false);
}

} // namespace ductus
