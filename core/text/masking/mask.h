#pragma once

#include "core/base/archive.h"
#include "core/base/progress.h"
#include "core/text/mapped_text.h"
#include "core/text/tokens.h"

#include <memory>

namespace ductus {

/// Replaces each word that may carry a text's topic with one symbol. Punctuation, white space and gap marks stay.
/// It is immutable, so any number of threads may use it.
class Mask {
public:
    struct Replacement {
        Span span;
        char16_t symbol = 0;
    };

    virtual ~Mask() = default;

    /// In order, and not overlapping.
    virtual std::vector<Replacement> replacements(QStringView text) const = 0;
    /// Whether what becomes of a token depends on its neighbours.
    virtual bool uses_context() const = 0;
    virtual Archive save() const = 0;
    /// What a finding must say about this mask.
    virtual QStringList notes() const { return {}; }

    QString apply(QStringView text) const;
    std::vector<QString> apply(std::span<const QString> texts, const Progress& progress) const;
    /// The same text, mapped back to `text`.
    MappedText apply_mapped(QStringView text) const;
};

/// Reads what Mask::save wrote. Throws an Error if it is damaged.
std::shared_ptr<const Mask> load_mask(const Archive& archive);

} // namespace ductus
