#pragma once

#include "core/base/document.h"
#include "core/base/progress.h"

#include <cstdint>
#include <span>

namespace ductus {

/// Recognises some texts again without holding them, whatever their file format, layout, letter case or punctuation,
/// and after they were cut, joined or lightly edited. It keeps a hash of each text's words, and hashes of a quarter of
/// all runs of five words.
class Fingerprints {
public:
    Fingerprints(std::span<const Document> documents, const Progress& progress);
    /// Throws an Error if `stored` is not from `save`.
    explicit Fingerprints(const QByteArray& stored);
    QByteArray save() const;

    /// Whether the analysed text has the same words as one of the texts, or takes half of its wording from them.
    bool recognises(const Document& document) const;

private:
    /// Ascending.
    std::vector<std::uint32_t> hashes_;
};

} // namespace ductus
