#pragma once

#include "core/base/span.h"

#include <QString>

#include <cstdint>
#include <vector>

namespace ductus {

enum class TokenKind : std::uint8_t { Word, Number, Mark, Gap };

/// A word, a number, or one punctuation mark, symbol or emoji. White space is no token.
struct Token {
    Span span;
    TokenKind kind = TokenKind::Word;

    bool counts_as_word() const { return kind == TokenKind::Word || kind == TokenKind::Number; }
    QStringView in(QStringView text) const { return text.sliced(span.start, span.length()); }
};

/// Cuts at ICU's word boundaries, so Thai and Chinese are cut by dictionary. Any thread may call these.
std::vector<Token> tokenise(QStringView text);

/// ICU's sentences, without the white space that follows them.
std::vector<Span> split_sentences(QStringView text);

/// Words and numbers.
int count_words(QStringView text);

} // namespace ductus
