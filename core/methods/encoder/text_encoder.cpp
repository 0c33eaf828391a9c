#include "core/methods/encoder/text_encoder.h"

#include "core/base/parallel.h"
#include "core/base/stored_layout.h"
#include "core/methods/neural/neural_module.h"

namespace ductus {
namespace {

/// Enough for products to run at full speed, and few enough to stay in the cache and to cancel soon.
constexpr std::size_t tokens_encoded_together = 512;
constexpr int stored_as_unpooled = -1;

/// Calls `work(first, batch)` from several threads, for runs of the sequences.
void for_each_batch(std::span<const std::vector<int>> sequences, const Progress& progress,
                    const std::function<void(std::size_t, std::span<const std::vector<int>>)>& work) {
    std::vector<std::size_t> firsts;
    for (std::size_t index = 0, filled = tokens_encoded_together; index < sequences.size(); ++index) {
        if ((filled += sequences[index].size()) > tokens_encoded_together) {
            firsts.push_back(index);
            filled = sequences[index].size();
        }
    }
    firsts.push_back(sequences.size());
    parallel_for(firsts.size() - 1, progress, [&](std::size_t batch) {
        work(firsts[batch], sequences.subspan(firsts[batch], firsts[batch + 1] - firsts[batch]));
    });
}

} // namespace

TextEncoder::TextEncoder(EncoderFolder folder, std::optional<Pooling> pooling, const QString& device)
    : tokenizer_(std::move(folder.tokenizer)), weights_(std::move(folder.weights)), pooling_(pooling),
      layers_(neural_module().frozen_layers(weights_, device)) {}

std::shared_ptr<const TextEncoder> TextEncoder::load(const Archive& archive) {
    EncoderFolder folder = EncoderFolder::load(archive);
    const int pooling = archive.value<int>("pooling");
    Archive::require(pooling >= stored_as_unpooled && pooling <= int(Pooling::FirstToken), "pooling");
    return std::make_shared<TextEncoder>(
        std::move(folder), pooling == stored_as_unpooled ? std::nullopt : std::optional(Pooling(pooling)), "cpu");
}

Archive TextEncoder::save() const {
    Archive archive;
    archive.put_archive("tokenizer", tokenizer_.rules().save());
    static_assert(is_stored_as(EncoderShape{.vocabulary = 1,
                                            .positions = 2,
                                            .width = 3,
                                            .inner = 4,
                                            .heads = 5,
                                            .layers = 6,
                                            .padding = 7,
                                            .epsilon = 8},
                               1, 2, 3, 4, 5, 6, 7, 8.F));
    static_assert(are_stored_in_order<int>({Pooling::Mean, Pooling::FirstToken}));
    archive.put_value("shape", weights_.shape);
    archive.put_archive("weights", weights_.arrays);
    archive.put_value("pooling", pooling_ ? int(*pooling_) : stored_as_unpooled);
    return archive;
}

std::vector<int> TextEncoder::enclosed(std::span<const int> tokens) const {
    std::vector<int> sequence{tokenizer_.rules().special.first};
    sequence.insert(sequence.end(), tokens.begin(), tokens.end());
    sequence.push_back(tokenizer_.rules().special.last);
    return sequence;
}

std::vector<std::vector<int>> TextEncoder::sequences(QStringView text) const {
    const std::vector<int> tokens = tokenizer_.tokens(text);
    std::vector<std::vector<int>> sequences;
    for (const std::span<const int> part : deal_evenly(tokens, shape().longest_sequence() - 2))
        sequences.push_back(enclosed(part));
    return sequences;
}

std::vector<std::vector<EncodedSequence>> TextEncoder::encode(std::span<const QString> texts,
                                                              const Progress& progress) const {
    std::vector<std::vector<int>> all;
    std::vector<std::pair<std::size_t, std::size_t>> places;
    std::vector<std::vector<EncodedSequence>> by_text(texts.size());
    for (std::size_t text = 0; text < texts.size(); ++text) {
        progress.check();
        for (std::vector<int>& sequence : sequences(texts[text])) {
            all.push_back(std::move(sequence));
            places.emplace_back(text, by_text[text].size());
            by_text[text].emplace_back();
        }
    }
    for_each_batch(all, progress, [&](std::size_t index, std::span<const std::vector<int>> batch) {
        for (EncodedSequence& sequence : layers_->encode(batch, pooling_)) {
            const auto [text, place] = places[index++];
            by_text[text][place] = std::move(sequence);
        }
    });
    return by_text;
}

void TextEncoder::activate(std::span<const std::span<const int>> windows, const Progress& progress,
                           const std::function<void(std::size_t, int, std::span<const float>)>& found) const {
    std::vector<std::vector<int>> all(windows.size());
    std::ranges::transform(windows, all.begin(), [&](std::span<const int> window) { return enclosed(window); });
    const std::size_t inner = shape().inner;
    for_each_batch(all, progress, [&](std::size_t first, std::span<const std::vector<int>> batch) {
        layers_->activate(batch, [&](int layer, std::span<const float> values) {
            for (std::size_t window = first; window < first + batch.size(); ++window) {
                found(window, layer, values.subspan(inner, windows[window].size() * inner));
                values = values.subspan(all[window].size() * inner);
            }
        });
    });
}

std::vector<std::span<const int>> deal_evenly(std::span<const int> tokens, std::size_t most) {
    std::vector<std::span<const int>> parts(std::max<std::size_t>(1, (tokens.size() + most - 1) / most));
    for (std::size_t index = 0, start = 0; index < parts.size(); start += parts[index++].size())
        parts[index] = tokens.subspan(start, (index + 1) * tokens.size() / parts.size() - start);
    return parts;
}

} // namespace ductus
