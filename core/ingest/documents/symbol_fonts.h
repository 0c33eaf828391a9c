#pragma once

#include <QString>

namespace ductus {

/// Fonts that draw a picture or a Greek letter in a letter's place. Word turns ":)" into the J of Wingdings.
enum class SymbolFont { None, Symbol, Wingdings, Other };

SymbolFont symbol_font(QStringView name);

/// The characters that `font` shows. A picture that is not known here lies in the private use area, from U+F021, so
/// that it is never taken for a letter.
QString shown_text(const QString& stored, SymbolFont font);

/// What a field such as `SYMBOL 74 \f "Wingdings"` shows; empty for any other field.
QString symbol_of_field(const QString& instruction);

} // namespace ductus
