#include "core/methods/published/hybrid/training_windows.h"

#include "core/base/parallel.h"
#include "core/base/sha256.h"
#include "core/methods/encoder/encoder_source.h"
#include "core/methods/masked_method.h"
#include "core/methods/writers.h"

namespace ductus {
namespace {

constexpr int most_pair_reference_writers = 300;
/// Tuned layers need every token's vector in memory.
constexpr double most_tuning_megabytes = 3000;
/// A step cannot be cancelled halfway, and holds every token's activations.
constexpr int most_pairs_tuned_together = 8;

/// Keeps about `allowed` tokens of one writer's texts, as evenly spread runs of `passage` tokens.
void thin_windows(std::span<const int> texts, std::vector<std::vector<WindowSpan>>& spans, double allowed,
                  int passage) {
    double total = 0;
    for (const int text : texts)
        for (const WindowSpan& window : spans[text])
            total += window.tokens;
    double credit = 0;
    int in_run = passage;
    bool keeping = false;
    for (const int text : texts) {
        std::vector<WindowSpan> kept;
        for (const WindowSpan& window : spans[text]) {
            if (in_run >= passage) {
                in_run = 0;
                keeping = credit >= 0;
            }
            in_run += window.tokens;
            credit += window.tokens * (allowed / total - double(keeping));
            if (keeping)
                kept.push_back(window);
        }
        spans[text] = std::move(kept);
    }
}

} // namespace

TrainingWindows::TrainingWindows(const TrainingSet& set, const Progress& progress) : set_(set) {
    progress.check();
    reader_.size = settings_.window;
    design_ = {.shape = {.pooling = settings_.pooling, .hidden = settings_.hidden},
               .pairs = settings_.pairs,
               .passage = settings_.passage};
    if (settings_.parts != HybridSettings::Parts::Features)
        open_encoder(progress.part(0, 0.02));
    if (settings_.parts != HybridSettings::Parts::Encoder) {
        reader_.style =
            StyleCounter::for_texts(set.all_texts(), CommonSettings{set.settings}.tagger, progress.part(0.02, 0.03));
        design_.shape.style = StyleSpace::components;
    }
    Sha256 hash;
    for (const auto& entry : reader_.save().entries)
        hash.add_field(entry.second);
    fingerprint_ = hash.finish();

    choose_windows(progress.part(0.03, 0.05));
    std::vector<TextWindow*> all;
    double tokens = 0;
    for (std::vector<TextWindow>& text : windows_)
        for (TextWindow& window : text) {
            all.push_back(&window);
            known_.insert(window.text, &window);
            tokens += window.tokens;
        }
    const double megabytes = tokens * design_.shape.top.width * sizeof(float) / 1e6;
    if (design_.shape.top.layers > 0 && megabytes > most_tuning_megabytes)
        throw Error(Tr::tr("Tuning layers on so much text would take over %1 MB of memory, and the limit is %2 MB. "
                           "Lower the setting \"text\", or set \"tuned\" to 0.")
                        .arg(qint64(megabytes))
                        .arg(most_tuning_megabytes));
    reader_.complete(all, progress.part(0.05, 1));
}

void TrainingWindows::open_encoder(const Progress& progress) {
    if (settings_.encoder.isEmpty())
        throw Error(
            Tr::tr("The hybrid verifier needs an encoder. Set \"encoder\" to a Hugging Face folder of a BERT, "
                   "RoBERTa or XLM-RoBERTa, such as a download of sentence-transformers/all-MiniLM-L6-v2; or set "
                   "\"parts\" to \"features\", which needs none."));
    RoundedEncoder encoder =
        read_rounded_encoder(settings_.encoder, set_.watch.encoder_copy, settings_.layers, settings_.tuned, progress);
    EncoderShape& top = design_.shape.top = encoder.frozen.weights.shape;
    top.layers = settings_.tuned;
    design_.top_layers = reader_.untuned_layers = encoder.untuned_layers;
    const std::optional pooling = top.layers == 0 ? std::optional(design_.shape.pooling) : std::nullopt;
    reader_.encoder =
        std::make_shared<TextEncoder>(std::move(encoder.frozen), pooling, LoopSettings{set_.settings}.device);
}

/// Only the amounts of text decide this, so it tells a holdout nothing about who wrote what.
void TrainingWindows::choose_windows(const Progress& progress) {
    const Writers chosen =
        Writers(set_).limit(set_, most_pair_reference_writers, std::numeric_limits<qsizetype>::max());
    std::vector<std::vector<WindowSpan>> spans(set_.texts.size());
    windows_.resize(set_.texts.size());
    parallel_for(chosen.count(), progress, [&](std::size_t writer) {
        const std::vector<int>& texts = chosen.texts[writer];
        for (const int text : texts) {
            progress.check();
            spans[text] = cut_windows(set_.texts[text].text, reader_.size);
        }
        const int peers = int(writer) < chosen.candidates ? chosen.candidates : chosen.count() - chosen.candidates;
        const double share = double(settings_.text) / peers;
        thin_windows(texts, spans, std::max(share, 3.0 * design_.passage), design_.passage);
        for (const int text : texts)
            windows_[text] = windows_at(set_.texts[text].text, spans[text]);
    });
}

std::vector<WriterWindows> TrainingWindows::writers(std::span<const int> left_out) const {
    std::vector<WriterWindows> writers;
    for (std::vector<int> texts : Writers(set_, left_out).texts) {
        std::ranges::stable_sort(texts, {}, [&](int text) { return set_.texts[text].group; });
        WriterWindows& writer = writers.emplace_back();
        for (const int text : texts)
            for (const TextWindow& window : windows_[text]) {
                writer.windows.push_back(&window);
                writer.groups.push_back(set_.texts[text].group);
            }
    }
    return writers;
}

TrainingOptions TrainingWindows::options(std::span<const int> left_out) const {
    Archive inputs;
    inputs.put_strings("files", {fingerprint_});
    inputs.put("left_out", left_out);
    TrainingOptions options = training_options(set_, inputs);
    options.stop_on_f1 = true;
    if (design_.shape.top.layers > 0)
        options.batch = std::min(options.batch, most_pairs_tuned_together);
    return options;
}

} // namespace ductus
