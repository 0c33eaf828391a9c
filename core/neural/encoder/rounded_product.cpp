#include "core/neural/encoder/rounded_product.h"

#include "core/base/parallel.h"

#include <bit>
#include <numeric>

namespace ductus {
namespace {

using Layout = dnnl::memory::format_tag;
using Number = dnnl::memory::data_type;

/// oneDNN compiles a kernel for each number of rows, so that is rounded up.
constexpr std::int64_t rows_together = 32;
constexpr std::int64_t usual_rows = 512;

const dnnl::engine& processor() {
    static const dnnl::engine engine(dnnl::engine::kind::cpu, 0);
    return engine;
}

/// A value is `least` plus so many times `step`.
struct RowScale {
    float least = 0;
    float step = 0;
};

DUCTUS_VECTORISED RowScale round_inputs(const float* values, std::int64_t size, std::uint8_t* steps) {
    float least = values[0];
    float most = values[0];
#pragma omp simd reduction(min : least) reduction(max : most)
    for (std::int64_t i = 0; i < size; ++i) {
        least = least < values[i] ? least : values[i];
        most = most > values[i] ? most : values[i];
    }
    const float per_unit = most - least > 1e-30F ? 255 / (most - least) : 0;
#pragma omp simd
    for (std::int64_t i = 0; i < size; ++i)
        steps[i] = std::uint8_t(int((values[i] - least) * per_unit + 0.5F)); // NOLINT(bugprone-incorrect-roundings)
    return {least, (most - least) / 255};
}

/// `row` holds whole sums, and gets the outputs in their place.
DUCTUS_VECTORISED void scale_sums(float* row, std::int64_t size, RowScale scale, const float* step_sizes,
                                  const float* totals, const float* biases) {
#pragma omp simd
    for (std::int64_t i = 0; i < size; ++i)
        row[i] = float(std::bit_cast<std::int32_t>(row[i])) * scale.step * step_sizes[i] + scale.least * totals[i] +
                 biases[i];
}

} // namespace

RoundedProduct::RoundedProduct(std::span<const std::int8_t> steps, std::span<const float> step_sizes,
                               std::span<const float> biases)
    : inputs_(std::ssize(steps) / std::ssize(biases)), step_sizes_(step_sizes.begin(), step_sizes.end()),
      biases_(biases.begin(), biases.end()), totals_(step_sizes_) {
    for (std::size_t output = 0; output < totals_.size(); ++output) {
        const std::span row = steps.subspan(output * inputs_, inputs_);
        totals_[output] *= float(std::accumulate(row.begin(), row.end(), 0));
    }
    const dnnl::memory::dims shape{inputs_, std::ssize(biases)};
    dnnl::memory stored({shape, Number::s8, Layout::ba}, processor(), const_cast<std::int8_t*>(steps.data()));
    packed_ = dnnl::memory(plan(usual_rows, {shape, Number::s8, Layout::any}).weights_desc(), processor());
    dnnl::stream stream(processor());
    dnnl::reorder(stored, packed_).execute(stream, stored, packed_);
    stream.wait();
}

dnnl::matmul::primitive_desc RoundedProduct::plan(std::int64_t rows, const dnnl::memory::desc& weights) const {
    return {processor(),
            {{rows, inputs_}, Number::u8, Layout::ab},
            weights,
            {{rows, std::ssize(biases_)}, Number::s32, Layout::ab}};
}

std::int64_t RoundedProduct::room_for(std::int64_t rows) {
    return (rows + rows_together - 1) / rows_together * rows_together;
}

void RoundedProduct::apply(std::span<const float> inputs, float* outputs) const {
    const std::int64_t rows = std::ssize(inputs) / inputs_;
    const dnnl::matmul::primitive_desc planned = plan(room_for(rows), packed_.get_desc());
    const dnnl::memory rounded(planned.src_desc(), processor());
    auto* const steps = static_cast<std::uint8_t*>(rounded.get_data_handle());
    std::vector<RowScale> scales(rows);
    for (std::int64_t row = 0; row < rows; ++row)
        scales[row] = round_inputs(&inputs[row * inputs_], inputs_, steps + row * inputs_);
    std::fill(steps + rows * inputs_, steps + room_for(rows) * inputs_, 0);

    dnnl::stream stream(processor());
    dnnl::matmul(planned).execute(stream, {{DNNL_ARG_SRC, rounded},
                                           {DNNL_ARG_WEIGHTS, packed_},
                                           {DNNL_ARG_DST, dnnl::memory(planned.dst_desc(), processor(), outputs)}});
    stream.wait();
    const std::int64_t width = std::ssize(biases_);
    for (std::int64_t row = 0; row < rows; ++row)
        scale_sums(outputs + row * width, width, scales[row], step_sizes_.data(), totals_.data(), biases_.data());
}

const char* RoundedProduct::instructions() {
    // Each set's number has the bits of those that it extends.
    const auto has = [found = unsigned(dnnl::get_effective_cpu_isa())](dnnl::cpu_isa wanted) {
        return (found & unsigned(wanted)) == unsigned(wanted);
    };
    using enum dnnl::cpu_isa;
    return has(avx512_core_amx)    ? "AMX"
           : has(avx512_core_vnni) ? "AVX-512 VNNI"
           : has(avx512_core)      ? "AVX-512"
           : has(avx2_vnni)        ? "AVX2 VNNI"
           : has(avx2)             ? "AVX2"
                                   : "baseline";
}

} // namespace ductus
