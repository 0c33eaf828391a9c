#pragma once

#include "core/methods/published/hybrid/pair_verifier.h"
#include "core/methods/published/hybrid/window_reader.h"

namespace ductus {

struct HybridSettings : DeclaredSettings {
    enum class Parts { Both, Encoder, Features };

    QString encoder = path("encoder", Tr::tr("Encoder folder"),
                           Tr::tr("A Hugging Face folder of a BERT, RoBERTa or XLM-RoBERTa: config.json, "
                                  "model.safetensors and the tokenizer's "
                                  "files. The model keeps a copy of what it uses."),
                           Type::Folder);
    Parts parts =
        choice<Parts>("parts", Tr::tr("Parts"),
                      Tr::tr("Whether to use the encoder, the style features or both. \"features\" needs no folder."),
                      {{"both", Parts::Both}, {"encoder", Parts::Encoder}, {"features", Parts::Features}});
    int layers = integer("layers", Tr::tr("Encoder layers"),
                         Tr::tr("How many of the encoder's layers to use, from the lowest; 0 for all. Higher layers "
                                "take more time and say more about the topic."),
                         2, 0, 48);
    int tuned =
        integer("tuned", Tr::tr("Tuned layers"),
                Tr::tr("How many of those, from the top, are fine-tuned. Each makes training far slower."), 0, 0, 48);
    Pooling pooling =
        choice<Pooling>("pooling", Tr::tr("Pooling"),
                        Tr::tr("A window's vector is the mean of its tokens' vectors, or that of its first token."),
                        {{"mean", Pooling::Mean}, {"cls", Pooling::FirstToken}});
    int window = integer("window", Tr::tr("Window"),
                         Tr::tr("The encoder reads about this many words and marks at a time."), 100, 10, 400);
    int passage = integer("passage", Tr::tr("Passage"),
                          Tr::tr("The longest passage in a pair, in words and marks. Longer texts are cut, and their "
                                 "scores averaged."),
                          600, 20, 10'000);
    int text = integer("text", Tr::tr("Most text"),
                       Tr::tr("The most words and marks to read of the known texts, and again of the reference "
                              "texts. The writers share them equally."),
                       500'000, 1000, 20'000'000);
    int pairs = integer("pairs", Tr::tr("Pairs"), Tr::tr("How many pairs to train on. Half are by one writer."), 8000,
                        20, 200'000);
    int hidden =
        integer("hidden", Tr::tr("Hidden units"), Tr::tr("The size of the classifier's hidden layer."), 64, 1, 1024);
};

/// A training set that has been read as its settings ask: the work that all trainings of one run share.
class TrainingWindows {
public:
    /// `set` must outlive this.
    TrainingWindows(const TrainingSet& set, const Progress& progress);
    Q_DISABLE_COPY_MOVE(TrainingWindows)

    const WindowReader& reader() const { return reader_; }
    const PairDesign& design() const { return design_; }
    const ReadText::Known& known() const { return known_; }

    /// The candidates come first. `left_out` holds indices of training texts, ascending.
    std::vector<WriterWindows> writers(std::span<const int> left_out) const;
    TrainingOptions options(std::span<const int> left_out) const;

private:
    void open_encoder(const Progress& progress);
    void choose_windows(const Progress& progress);

    const TrainingSet& set_;
    HybridSettings settings_{set_.settings};
    WindowReader reader_;
    PairDesign design_;
    /// Of the encoder and the tagger, which come from files.
    QString fingerprint_;
    /// For each training text, those that the bound on text leaves.
    std::vector<std::vector<TextWindow>> windows_;
    ReadText::Known known_;
};

} // namespace ductus
