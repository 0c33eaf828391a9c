#include "core/neural/kernels/mean_attention.h"

#include "core/base/parallel.h"
#include "core/neural/kernels/activations.h"

#include <array>
#include <vector>

namespace ductus {
namespace {

constexpr std::size_t lanes = Attention::bundled;

/// One number for each head of a bundle.
struct alignas(64) Lanes {
    std::array<float, lanes> of{};

    [[gnu::always_inline]] void set_each(const auto& value) {
#pragma omp simd
        for (std::size_t lane = 0; lane < lanes; ++lane)
            of[lane] = value(lane);
    }
    [[gnu::always_inline]] void add_product(const Lanes& left, const Lanes& right) {
        set_each([&](std::size_t lane) { return of[lane] + left.of[lane] * right.of[lane]; });
    }
};

enum Part { Queries, Keys, Values };

/// Moves a bundle's numbers between their places in the arrays and the lanes.
class Bundle {
public:
    Bundle(const Attention& attention, std::size_t index)
        : attention_(attention), first_(index * lanes),
          count_(std::min(lanes, attention.windows * attention.heads - first_)),
          width_(attention.heads * attention.dimensions) {
        // Spare lanes repeat the last head.
        for (std::size_t lane = 0; lane < lanes; ++lane) {
            const std::size_t head = first_ + std::min(lane, count_ - 1);
            starts_[lane] = head / attention.heads * 3 * width_ + head % attention.heads * attention.dimensions;
        }
    }

    /// [step, dimension]
    std::vector<Lanes> read(Part part) const {
        std::vector<Lanes> numbers(attention_.steps * attention_.dimensions);
        for_each_place(part, [&](std::size_t number, std::size_t place) {
            for (std::size_t lane = 0; lane < lanes; ++lane)
                numbers[number].of[lane] = attention_.inputs[place + starts_[lane]];
        });
        return numbers;
    }

    void write(Part part, const std::vector<Lanes>& numbers, float* all) const {
        for_each_place(part, [&](std::size_t number, std::size_t place) {
            for (std::size_t lane = 0; lane < count_; ++lane)
                all[place + starts_[lane]] = numbers[number].of[lane];
        });
    }

    /// Calls `visit(dimension, lane, place among the means)`.
    void for_each_mean(const auto& visit) const {
        for (std::size_t lane = 0; lane < count_; ++lane)
            for (std::size_t dimension = 0; dimension < attention_.dimensions; ++dimension)
                visit(dimension, lane, (first_ + lane) * attention_.dimensions + dimension);
    }

private:
    void for_each_place(Part part, const auto& visit) const {
        for (std::size_t step = 0; step < attention_.steps; ++step)
            for (std::size_t dimension = 0; dimension < attention_.dimensions; ++dimension)
                visit(step * attention_.dimensions + dimension,
                      (step * attention_.windows * 3 + part) * width_ + dimension);
    }

    const Attention& attention_;
    std::size_t first_;
    std::size_t count_;
    std::size_t width_;
    std::array<std::size_t, lanes> starts_;
};

/// `sums[row]` becomes the product of that row of `rows` with `vector`.
DUCTUS_VECTORISED void multiply_rows(const Lanes* __restrict rows, const Lanes* __restrict vector,
                                     Lanes* __restrict sums, std::size_t count, std::size_t size) {
    for (std::size_t row = 0; row < count; ++row) {
        Lanes sum;
        for (std::size_t i = 0; i < size; ++i)
            sum.add_product(rows[row * size + i], vector[i]);
        sums[row].set_each([&](std::size_t lane) { return sum.of[lane]; });
    }
}

/// Adds each of the `rows` times its factor to `sum`.
DUCTUS_VECTORISED void add_weighted_rows(const Lanes* __restrict rows, const Lanes* __restrict factors,
                                         Lanes* __restrict sum, std::size_t count, std::size_t size) {
    for (std::size_t row = 0; row < count; ++row)
        for (std::size_t i = 0; i < size; ++i)
            sum[i].add_product(factors[row], rows[row * size + i]);
}

/// Adds `vector` times each row's factor to the `rows`.
DUCTUS_VECTORISED void add_to_each_row(Lanes* __restrict rows, const Lanes* __restrict factors,
                                       const Lanes* __restrict vector, std::size_t count, std::size_t size) {
    for (std::size_t row = 0; row < count; ++row)
        for (std::size_t i = 0; i < size; ++i)
            rows[row * size + i].add_product(factors[row], vector[i]);
}

/// Turns one query's products with the keys into its shares of attention, and adds those to the steps' weights.
DUCTUS_VECTORISED void share_out(Lanes* __restrict shares, Lanes* __restrict weights, std::size_t steps, float scale) {
    Lanes best = shares[0];
    for (std::size_t step = 1; step < steps; ++step)
        best.set_each([&](std::size_t lane) {
            const float one = best.of[lane], other = shares[step].of[lane];
            return one > other ? one : other;
        });
    Lanes total;
    for (std::size_t step = 0; step < steps; ++step) {
        shares[step].set_each(
            [&](std::size_t lane) { return falling_exp(scale * (shares[step].of[lane] - best.of[lane])); });
        total.set_each([&](std::size_t lane) { return total.of[lane] + shares[step].of[lane]; });
    }
    total.set_each([&](std::size_t lane) { return 1 / total.of[lane]; });
    for (std::size_t step = 0; step < steps; ++step) {
        shares[step].set_each([&](std::size_t lane) { return shares[step].of[lane] * total.of[lane]; });
        weights[step].set_each([&](std::size_t lane) { return weights[step].of[lane] + shares[step].of[lane]; });
    }
}

/// Turns one query's shares into the gradient of its products with the keys.
DUCTUS_VECTORISED void share_out_back(Lanes* __restrict shares, const Lanes* __restrict gains, std::size_t steps,
                                      float scale) {
    Lanes expected;
    for (std::size_t step = 0; step < steps; ++step)
        expected.add_product(shares[step], gains[step]);
    for (std::size_t step = 0; step < steps; ++step)
        shares[step].set_each([&](std::size_t lane) {
            return scale * shares[step].of[lane] * (gains[step].of[lane] - expected.of[lane]);
        });
}

struct BundleInputs {
    BundleInputs(const Attention& attention, const Bundle& bundle)
        : steps(attention.steps), size(attention.dimensions), scale(1 / std::sqrt(float(size))),
          queries(bundle.read(Queries)), keys(bundle.read(Keys)), values(bundle.read(Values)) {}

    /// Calls `found(query, shares)` with each step's attention to all steps, and returns each step's weight in the sum
    /// of the outputs.
    std::vector<Lanes> weigh_steps(const auto& found) const {
        Lanes own;
        own.of.fill(1);
        std::vector<Lanes> weights(steps, own);
        std::vector<Lanes> shares(steps);
        for (std::size_t query = 0; query < steps; ++query) {
            multiply_rows(keys.data(), &queries[query * size], shares.data(), steps, size);
            share_out(shares.data(), weights.data(), steps, scale);
            found(query, shares.data());
        }
        return weights;
    }

    std::size_t steps;
    std::size_t size;
    float scale;
    std::vector<Lanes> queries, keys, values;
};

} // namespace

void attend_on_average(const Attention& attention, std::size_t bundle, float* means) {
    const Bundle places(attention, bundle);
    const BundleInputs in(attention, places);
    std::vector<Lanes> sums(in.size);
    add_weighted_rows(in.values.data(), in.weigh_steps([](std::size_t, Lanes*) {}).data(), sums.data(), in.steps,
                      in.size);
    places.for_each_mean([&](std::size_t dimension, std::size_t lane, std::size_t place) {
        means[place] = sums[dimension].of[lane] / float(in.steps);
    });
}

void attend_on_average_back(const Attention& attention, std::size_t bundle, const float* of_means, float* of_inputs) {
    const Bundle places(attention, bundle);
    const BundleInputs in(attention, places);
    std::vector<Lanes> of_sums(in.size);
    places.for_each_mean([&](std::size_t dimension, std::size_t lane, std::size_t place) {
        of_sums[dimension].of[lane] = of_means[place] / float(in.steps);
    });
    // What more attention to each step would gain.
    std::vector<Lanes> gains(in.steps);
    multiply_rows(in.values.data(), of_sums.data(), gains.data(), in.steps, in.size);
    std::vector<Lanes> of_queries(in.steps * in.size), of_keys(of_queries), of_values(of_queries);
    const std::vector<Lanes> weights = in.weigh_steps([&](std::size_t query, Lanes* shares) {
        share_out_back(shares, gains.data(), in.steps, in.scale);
        add_weighted_rows(in.keys.data(), shares, &of_queries[query * in.size], in.steps, in.size);
        add_to_each_row(of_keys.data(), shares, &in.queries[query * in.size], in.steps, in.size);
    });
    add_to_each_row(of_values.data(), weights.data(), of_sums.data(), in.steps, in.size);
    places.write(Queries, of_queries, of_inputs);
    places.write(Keys, of_keys, of_inputs);
    places.write(Values, of_values, of_inputs);
}

} // namespace ductus
