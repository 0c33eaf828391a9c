#include "core/evaluation/conclusions/kinds.h"

#include "core/statistics/linear_algebra.h"
#include "core/statistics/sparse.h"
#include "core/text/word_hash.h"

namespace ductus {
namespace {

constexpr std::size_t kind_buckets = 1U << 13;

/// How often each bucket's tokens occur.
std::vector<SparseEntry> token_counts(QStringView text, std::span<const Token> tokens) {
    thread_local std::array<float, kind_buckets> counts{};
    std::vector<SparseEntry> entries;
    entries.reserve(tokens.size());
    for (const Token& token : tokens)
        if (const auto bucket = std::uint32_t(caseless_hash(token.in(text)) % kind_buckets); counts[bucket]++ == 0)
            entries.push_back({bucket, 0});
    for (SparseEntry& entry : entries)
        entry.value = std::exchange(counts[entry.index], 0);
    return entries;
}

/// Sublinear TF-IDF, of unit length.
void weigh_counts(std::vector<SparseEntry>& entries, std::span<const float> rarities) {
    float squares = 0;
    for (SparseEntry& entry : entries) {
        entry.value = (entry.value > 1 ? 1 + std::log(entry.value) : 1) * rarities[entry.index];
        squares += entry.value * entry.value;
    }
    for (SparseEntry& entry : entries)
        entry.value /= std::sqrt(squares);
}

} // namespace

float kind_distance(std::span<const float> one, std::span<const float> other) {
    return std::sqrt(std::transform_reduce(one.begin(), one.end(), other.begin(), 0.0F, std::plus(),
                                           [](float left, float right) { return (left - right) * (left - right); }));
}

KindSpace::KindSpace(const Controls& controls) {
    constexpr float penalty = 0.5;
    if (controls.empty())
        return;
    std::vector<std::vector<SparseEntry>> vectors;
    std::vector<std::size_t> genres;
    rarities_.resize(kind_buckets);
    for (std::size_t genre = 0; genre < controls.size(); ++genre) {
        for (const QString& text : controls[genre]) {
            genres.push_back(genre);
            for (const SparseEntry entry : vectors.emplace_back(token_counts(text, tokenise(text))))
                ++rarities_[entry.index];
        }
    }
    const std::size_t count = vectors.size();
    for (float& texts : rarities_)
        texts = 1 + std::log(float(count + 1) / (std::max(texts, 1.0F) + 1));

    Matrix kernel(count, count);
    Matrix targets(count, controls.size());
    for (std::size_t row = 0; row < count; ++row) {
        weigh_counts(vectors[row], rarities_);
        std::vector<float> dense(kind_buckets);
        for (const SparseEntry entry : vectors[row])
            dense[entry.index] = entry.value;
        for (std::size_t column = 0; column <= row; ++column) {
            // The constant stands for an intercept.
            float product = column == row ? 1 + penalty : 1;
            for (const SparseEntry entry : vectors[column])
                product += entry.value * dense[entry.index];
            kernel(row, column) = product;
        }
        targets(row, genres[row]) = 1;
    }
    invert_symmetric(kernel);
    const Matrix duals = multiply(kernel, targets);
    weights_ = Matrix(kind_buckets, controls.size());
    for (std::size_t row = 0; row < count; ++row)
        for (const SparseEntry entry : vectors[row])
            for (std::size_t genre = 0; genre < controls.size(); ++genre)
                weights_(entry.index, genre) += entry.value * duals(row, genre);
}

KindSpace::KindSpace(const Archive& archive) : rarities_(archive.get<float>("rarities")) {
    const std::span<const float> weights = archive.view<float>("weights");
    Archive::require(rarities_.size() == (weights.empty() ? 0 : kind_buckets) && weights.size() % kind_buckets == 0 &&
                         std::ranges::all_of(rarities_, [](float rarity) { return rarity >= 1; }),
                     "kinds");
    weights_ = Matrix(rarities_.size(), weights.size() / kind_buckets);
    std::ranges::copy(weights, weights_.values().begin());
}

Archive KindSpace::save() const {
    Archive archive;
    archive.put("rarities", rarities_);
    archive.put("weights", weights_.values());
    return archive;
}

Kind KindSpace::kind_of(QStringView text, std::span<const Token> tokens) const {
    constexpr std::size_t passage_tokens = 200;
    Kind kind(genres());
    const std::size_t passages = kind.empty() ? 0 : std::max<std::size_t>(tokens.size() / passage_tokens, 1);
    for (std::size_t passage = 0; passage < passages; ++passage) {
        const std::size_t first = passage * tokens.size() / passages;
        std::vector<SparseEntry> entries =
            token_counts(text, tokens.subspan(first, (passage + 1) * tokens.size() / passages - first));
        weigh_counts(entries, rarities_);
        for (const SparseEntry entry : entries)
            for (std::size_t genre = 0; genre < kind.size(); ++genre)
                kind[genre] += entry.value * weights_(entry.index, genre) / float(passages);
    }
    return kind;
}

} // namespace ductus
