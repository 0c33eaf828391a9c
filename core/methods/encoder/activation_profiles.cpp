#include "core/methods/encoder/activation_profiles.h"

#include "core/base/parallel.h"
#include "core/statistics/linear_algebra.h"
#include "core/text/normalise.h"
#include "core/text/tokens.h"

#include <bit>
#include <mutex>
#include <numeric>

namespace ductus {
namespace {

// Means are added up in whole numbers of this part of 1, so the order of adding cannot matter. With activations of
// at most 200, they fit in 32 bits.
constexpr float profile_parts = 1 << 24;
constexpr float highest_activation = 200;

int first_profiled_layer(const EncoderShape& shape) {
    return std::max(0, shape.layers - most_profiled_layers);
}

std::size_t window_room(const EncoderShape& shape) {
    return std::min(longest_encoded_window, shape.longest_sequence() - 2);
}

/// As it stands within a text: after a space.
std::vector<Subword> sentence_subwords(const TextEncoder& encoder, QStringView sentence) {
    std::vector<Subword> subwords = encoder.tokenizer().subwords(QString(u' ').append(sentence));
    for (Subword& subword : subwords)
        subword.span = {std::max(subword.span.start - 1, 0), std::max(subword.span.end - 1, 1)};
    return subwords;
}

DUCTUS_VECTORISED void add_activations(const float* values, std::size_t size, float* sums) {
#pragma omp simd
    for (std::size_t i = 0; i < size; ++i) {
        const float positive = values[i] > 0 ? values[i] : 0;
        sums[i] += positive < highest_activation ? positive : highest_activation;
    }
}

/// `cells` hold whole numbers meanwhile.
DUCTUS_VECTORISED void add_whole_parts(const float* sums, std::size_t size, float factor, float* cells) {
#pragma omp simd
    for (std::size_t i = 0; i < size; ++i)
        cells[i] = std::bit_cast<float>(std::bit_cast<std::uint32_t>(cells[i]) +
                                        std::uint32_t(sums[i] * factor + 0.5F)); // NOLINT(bugprone-incorrect-roundings)
}

struct DistinctSentence {
    QStringView text;
    /// Once for each use.
    std::vector<std::size_t> texts;
    std::vector<int> tokens;
};

/// They lie in `texts`.
std::vector<DistinctSentence> distinct_sentences(const TextEncoder& encoder, std::span<const QString> texts,
                                                 const Progress& progress) {
    std::vector<std::vector<Span>> spans(texts.size());
    parallel_for(texts.size(), progress.part(0, 0.3),
                 [&](std::size_t text) { spans[text] = split_sentences(texts[text]); });
    std::vector<DistinctSentence> sentences;
    QHash<QStringView, std::size_t> numbers;
    for (std::size_t text = 0; text < texts.size(); ++text) {
        for (const Span span : spans[text]) {
            const QStringView sentence = QStringView(texts[text]).sliced(span.start, span.length());
            if (!numbers.contains(sentence)) {
                numbers.insert(sentence, sentences.size());
                sentences.push_back({sentence});
            }
            sentences[numbers.value(sentence)].texts.push_back(text);
        }
    }
    parallel_for(sentences.size(), progress.part(0.3, 1), [&](std::size_t index) {
        for (const Subword& subword : sentence_subwords(encoder, sentences[index].text))
            sentences[index].tokens.push_back(subword.token);
    });
    return sentences;
}

} // namespace

std::size_t profile_size(const EncoderShape& shape) {
    return std::size_t(shape.layers - first_profiled_layer(shape)) * shape.inner;
}

Matrix activation_profiles(const TextEncoder& encoder, std::span<const QString> texts, const Progress& progress) {
    std::vector<QString> whole(texts.size());
    std::ranges::transform(texts, whole.begin(), without_gaps);
    const std::vector<DistinctSentence> sentences = distinct_sentences(encoder, whole, progress.part(0, 0.01));
    std::vector<std::span<const int>> windows;
    std::vector<const DistinctSentence*> sentence_of_window;
    std::vector<std::size_t> tokens(texts.size());
    for (const DistinctSentence& sentence : sentences) {
        if (sentence.tokens.empty())
            continue;
        std::ranges::copy(deal_evenly(sentence.tokens, window_room(encoder.shape())), std::back_inserter(windows));
        sentence_of_window.resize(windows.size(), &sentence);
        for (const std::size_t text : sentence.texts)
            tokens[text] += sentence.tokens.size();
    }

    const std::size_t inner = encoder.shape().inner;
    const int first_layer = first_profiled_layer(encoder.shape());
    Matrix profiles(texts.size(), profile_size(encoder.shape()));
    std::array<std::mutex, 256> locks;
    encoder.activate(windows, progress.part(0.01, 1), [&](std::size_t window, int layer, std::span<const float> rows) {
        if (layer < first_layer)
            return;
        std::vector<float> sums(inner);
        for (; !rows.empty(); rows = rows.subspan(inner))
            add_activations(rows.data(), inner, sums.data());
        for (const std::size_t text : sentence_of_window[window]->texts) {
            const std::lock_guard lock(locks[text % locks.size()]);
            add_whole_parts(sums.data(), inner, profile_parts / float(tokens[text]),
                            &profiles(text, (layer - first_layer) * inner));
        }
    });
    for (float& cell : profiles.values())
        cell = float(std::bit_cast<std::uint32_t>(cell)) / profile_parts;
    return profiles;
}

TokenProducts token_products(const TextEncoder& encoder, const QString& text, const Matrix& weights,
                             const Progress& progress) {
    const QString whole = without_gaps(text);
    std::vector<int> places;
    for (int place = 0; std::ssize(places) < whole.size(); ++place)
        if (text[place] == whole[std::ssize(places)])
            places.push_back(place);

    TokenProducts found;
    std::vector<int> tokens;
    std::vector<Span> sentences;
    for (const Span sentence : split_sentences(whole)) {
        const auto before = int(tokens.size());
        for (const Subword& subword :
             sentence_subwords(encoder, QStringView(whole).sliced(sentence.start, sentence.length()))) {
            tokens.push_back(subword.token);
            found.spans.push_back(
                {places[sentence.start + subword.span.start], places[sentence.start + subword.span.end - 1] + 1});
        }
        if (std::ssize(tokens) > before)
            sentences.push_back({before, int(tokens.size())});
    }
    std::vector<std::span<const int>> windows;
    for (const Span sentence : sentences)
        std::ranges::copy(
            deal_evenly(std::span(tokens).subspan(sentence.start, sentence.length()), window_room(encoder.shape())),
            std::back_inserter(windows));

    const std::size_t inner = encoder.shape().inner;
    const int first_layer = first_profiled_layer(encoder.shape());
    std::vector<Matrix> by_layer;
    for (std::vector<int> rows(inner); by_layer.size() * inner < weights.rows();) {
        std::iota(rows.begin(), rows.end(), int(by_layer.size() * inner));
        by_layer.push_back(select_rows(weights, rows));
    }
    found.products = Matrix(tokens.size(), weights.columns());
    encoder.activate(windows, progress, [&](std::size_t window, int layer, std::span<const float> rows) {
        if (layer < first_layer)
            return;
        Matrix activations(windows[window].size(), inner);
        add_activations(rows.data(), rows.size(), activations.values().data());
        const Matrix products = multiply(activations, by_layer[layer - first_layer]);
        float* const sums = &found.products(windows[window].data() - tokens.data(), 0);
        std::transform(products.values().begin(), products.values().end(), sums, sums, std::plus());
    });
    return found;
}

} // namespace ductus
