#include "core/neural/mean_self_attention.h"

#include "core/base/parallel.h"
#include "core/neural/kernels/mean_attention.h"

#include <torch/csrc/autograd/custom_function.h>

namespace ductus {
namespace {

struct MeanAttention : torch::autograd::Function<MeanAttention> {
    static Attention attention_of(const Tensor& inputs) {
        return {inputs.const_data_ptr<float>(), std::size_t(inputs.size(0)), std::size_t(inputs.size(1)),
                std::size_t(inputs.size(3)), std::size_t(inputs.size(4))};
    }

    static Tensor forward(torch::autograd::AutogradContext* context, const Tensor& inputs) {
        const Attention attention = attention_of(inputs);
        Tensor means = at::empty({inputs.size(1), inputs.size(3) * inputs.size(4)});
        parallel_for(attention.bundles(), {},
                     [&](std::size_t bundle) { attend_on_average(attention, bundle, means.data_ptr<float>()); });
        context->save_for_backward({inputs});
        return means;
    }

    static std::vector<Tensor> backward(torch::autograd::AutogradContext* context,
                                        const std::vector<Tensor>& gradients) {
        const Tensor inputs = context->get_saved_variables()[0];
        const Attention attention = attention_of(inputs);
        const Tensor of_means = gradients[0].contiguous();
        const Tensor of_inputs = at::empty_like(inputs);
        parallel_for(attention.bundles(), {}, [&](std::size_t bundle) {
            attend_on_average_back(attention, bundle, of_means.const_data_ptr<float>(), of_inputs.data_ptr<float>());
        });
        return {of_inputs};
    }
};

} // namespace

Tensor mean_self_attention(const Tensor& projected) {
    return MeanAttention::apply(projected.cpu().contiguous()).to(projected.device());
}

} // namespace ductus
