#pragma once

#include "core/text/tagging/parser.h"
#include "core/text/tagging/tagger.h"

#include <mutex>

namespace ductus {

/// A language whose weights are part of the program. Each part is loaded on first use. Any thread may use it.
class ShippedLanguage {
public:
    explicit ShippedLanguage(QString code) : code_(std::move(code)) {}

    /// ISO 639-1.
    const QString& code() const { return code_; }
    /// Of its weights, for read_language.
    QString path() const;
    const Tagger& tagger() const;
    const Parser& parser() const;
    /// Words and phrases that say nothing of a topic, whatever their part of speech.
    QStringList function_phrases() const;

private:
    QString code_;
    mutable std::once_flag tagger_loaded_, parser_loaded_;
    mutable std::unique_ptr<const Tagger> tagger_;
    mutable std::unique_ptr<const Parser> parser_;
};

std::span<const ShippedLanguage> shipped_languages();

/// The language of most of these texts' words, or null if it is none of the shipped ones.
const ShippedLanguage* language_of(std::span<const QString> texts);

} // namespace ductus
