#include "core/neural/lookups.h"

#include "core/neural/kernels/rows.h"

#include <boost/unordered/unordered_flat_map.hpp>
#include <torch/csrc/autograd/custom_function.h>

namespace ductus {
namespace {

/// `count` rows, to which each of the `rows` at `sources` is added at its target. Torch's own lookups take several
/// times as long to find their gradient.
struct RowSums : torch::autograd::Function<RowSums> {
    static Tensor sums_of(const Tensor& rows, const Tensor& sources, const Tensor& shares, const Tensor& targets,
                          std::int64_t count) {
        Tensor sums = at::zeros({count, rows.size(1)});
        add_rows(rows.contiguous().const_data_ptr<float>(), sources.const_data_ptr<std::int64_t>(),
                 {shares.const_data_ptr<float>(), std::size_t(shares.numel())}, targets.const_data_ptr<std::int64_t>(),
                 sums.data_ptr<float>(), rows.size(1));
        return sums;
    }

    static Tensor forward(torch::autograd::AutogradContext* context, const Tensor& rows, const Tensor& sources,
                          const Tensor& shares, const Tensor& targets, std::int64_t count) {
        context->save_for_backward({sources, shares, targets});
        context->saved_data["rows"] = rows.size(0);
        return sums_of(rows, sources, shares, targets, count);
    }

    static std::vector<Tensor> backward(torch::autograd::AutogradContext* context,
                                        const std::vector<Tensor>& gradients) {
        const std::vector<Tensor> saved = context->get_saved_variables();
        return {
            sums_of(gradients[0], saved[2], saved[1], saved[0], context->saved_data["rows"].toInt()), {}, {}, {}, {}};
    }
};

} // namespace

Tensor picked_rows(const Tensor& rows, const Tensor& indices) {
    if (!rows.is_cpu() || !at::GradMode::is_enabled())
        return at::embedding(rows, indices);
    const std::int64_t count = indices.numel();
    return RowSums::apply(rows, indices.contiguous(), at::ones({count}), at::arange(count), count)
        .unflatten(0, indices.sizes());
}

Tensor mean_rows(const Tensor& table, Steps steps) {
    boost::unordered_flat_map<int, int> places;
    std::vector<int> distinct, sources, targets;
    std::vector<float> shares;
    for (int step = 0; step < int(steps.size()); ++step)
        for (const int symbol : steps[step]) {
            const auto [place, is_new] = places.try_emplace(symbol, int(distinct.size()));
            if (is_new)
                distinct.push_back(symbol);
            sources.push_back(place->second);
            targets.push_back(step);
            shares.push_back(1 / float(steps[step].size()));
        }
    constexpr bool sparse = true;
    return RowSums::apply(at::embedding(table, tensor_of(distinct, at::kCPU), -1, false, sparse),
                          tensor_of(sources, at::kCPU), tensor_of(shares, {std::ssize(shares)}),
                          tensor_of(targets, at::kCPU), std::ssize(steps));
}

} // namespace ductus
