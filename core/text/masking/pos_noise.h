#pragma once

#include "core/text/masking/mask.h"
#include "core/text/tagging/tagger.h"

#include <boost/unordered/unordered_flat_set.hpp>

namespace ductus {

/// POSNoise (Halvani and Graner 2021): nouns, names, verbs, adjectives, adverbs and numbers become a symbol for their
/// part of speech, unless they belong to a listed word or phrase.
class PosNoise : public Mask {
public:
    /// `doubtful` says that the tagger may be for another language than the texts'.
    PosNoise(Tagger tagger, QStringList phrases, bool doubtful);
    /// The archive holds the tagger, so a model needs neither its file nor the same shipped weights.
    explicit PosNoise(const Archive& archive);

    std::vector<Replacement> replacements(QStringView text) const override;
    bool uses_context() const override { return true; }
    Archive save() const override;
    QStringList notes() const override;

private:
    /// Whether each word of a sentence lies in a listed phrase.
    std::vector<bool> listed(QStringView text, std::span<const TaggedWord> sentence) const;

    Tagger tagger_;
    QStringList phrases_;
    bool doubtful_;
    /// The hashes of the phrases, and of every run of words that begins one.
    boost::unordered_flat_set<std::uint64_t> whole_;
    boost::unordered_flat_set<std::uint64_t> beginnings_;
};

/// POSNoise with the tagger in `tagger_file`, or if that is empty with the shipped one for the language of `texts`.
/// Where there is none it is text distortion, and its notes say so.
std::shared_ptr<const Mask> pos_noise_for(std::span<const QString> texts, const QString& tagger_file,
                                          const Progress& progress);

} // namespace ductus
