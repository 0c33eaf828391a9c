#include "core/evaluation/subject_order.h"

#include "core/base/parallel.h"
#include "core/text/word_hash.h"

namespace ductus {
namespace {

constexpr std::size_t sketch_size = 512;
using Sketch = std::array<float, sketch_size>;

DUCTUS_VECTORISED float sketch_product(const Sketch& one, const Sketch& other) {
    float product = 0;
#pragma omp simd reduction(+ : product)
    for (std::size_t i = 0; i < sketch_size; ++i)
        product += one[i] * other[i];
    return product;
}

/// Which longer words the text has, hashed to a unit vector.
Sketch sketch_of(QStringView text) {
    constexpr qsizetype stem_length = 5;
    Sketch sketch{};
    for (qsizetype at = 0, start = 0; at <= text.size(); ++at) {
        if (at < text.size() && text[at] != u' ')
            continue;
        if (at - start >= stem_length) {
            const std::uint64_t hash = caseless_hash(text.sliced(start, stem_length));
            sketch[hash % sketch_size] += hash >> 40 & 1 ? 1.0F : -1.0F;
        }
        start = at + 1;
    }
    const float length = std::sqrt(std::max(sketch_product(sketch, sketch), 1.0F));
    for (float& value : sketch)
        value /= length;
    return sketch;
}

Sketch mean_sketch(std::span<const Sketch> sketches, std::span<const int> chosen) {
    Sketch mean{};
    for (const int text : chosen)
        for (std::size_t i = 0; i < sketch_size; ++i)
            mean[i] += sketches[text][i] / float(chosen.size());
    return mean;
}

} // namespace

std::vector<int> order_by_subject(std::span<const QStringView> texts, int runs) {
    constexpr int rounds = 3;
    std::vector<int> order(texts.size());
    std::iota(order.begin(), order.end(), 0);
    if (std::ssize(texts) <= runs)
        return order;
    std::vector<Sketch> sketches(texts.size());
    std::ranges::transform(texts, sketches.begin(), sketch_of);
    const Sketch usual = mean_sketch(sketches, order);
    for (Sketch& sketch : sketches)
        std::ranges::transform(sketch, usual, sketch.begin(), std::minus());

    // As in k-means, but one run at a time: the texts nearest to a centre, and then the centre of those.
    std::vector<float> nearness(texts.size());
    const auto start_of = [&](int run) { return (run * texts.size() + runs - 1) / runs; };
    for (int run = 0; run + 1 < runs; ++run) {
        const std::span<int> left = std::span(order).subspan(start_of(run));
        const std::span<int> taken = left.first(start_of(run + 1) - start_of(run));
        for (int round = 0; round < rounds; ++round) {
            const Sketch centre = mean_sketch(sketches, round == 0 ? left.first(1) : taken);
            for (const int text : left)
                nearness[text] = sketch_product(sketches[text], centre);
            std::ranges::stable_sort(left, std::greater(), [&](int text) { return nearness[text]; });
        }
        std::ranges::sort(taken);
        std::ranges::sort(left.subspan(taken.size()));
    }
    return order;
}

} // namespace ductus
