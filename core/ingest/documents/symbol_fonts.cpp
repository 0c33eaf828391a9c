#include "core/ingest/documents/symbol_fonts.h"

#include <QRegularExpression>

#include <map>

namespace ductus {
namespace {

constexpr char16_t symbol_area = 0xF000;

/// Those that Word's AutoCorrect makes, and common ticks and bullets.
const std::map<int, QStringView> wingdings_characters{
    {0x22, u"✂"}, {0x28, u"☎"}, {0x2A, u"✉"}, {0x41, u"✌"}, {0x43, u"👍"}, {0x44, u"👎"}, {0x45, u"☜"},
    {0x46, u"☞"}, {0x4A, u"☺"}, {0x4B, u"😐"}, {0x4C, u"☹"}, {0x4D, u"💣"}, {0x4E, u"☠"}, {0x6C, u"●"},
    {0x6E, u"■"}, {0x6F, u"□"}, {0x9F, u"•"}, {0xA7, u"▪"}, {0xAB, u"★"}, {0xD8, u"➢"}, {0xDF, u"←"},
    {0xE0, u"→"}, {0xE1, u"↑"}, {0xE2, u"↓"}, {0xE7, u"⬅"}, {0xE8, u"➔"}, {0xEF, u"⇦"}, {0xF0, u"⇨"},
    {0xF3, u"⬄"}, {0xFB, u"✗"}, {0xFC, u"✓"}, {0xFD, u"☒"}, {0xFE, u"☑"}};

/// Adobe's Symbol encoding from 0x20 and from 0xA0. A space stands for a piece of a larger sign.
constexpr QStringView symbol_lower_half =
    u" !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_ αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼";
constexpr QStringView symbol_upper_half = u"€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…  ↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊⟨®©™∑";

QStringView known_symbol(int code, SymbolFont font) {
    if (font == SymbolFont::Wingdings && wingdings_characters.contains(code))
        return wingdings_characters.at(code);
    if (font != SymbolFont::Symbol)
        return {};
    return (code < 0xA0 ? symbol_lower_half.mid(code - 0x20, 1) : symbol_upper_half.mid(code - 0xA0, 1)).trimmed();
}

} // namespace

SymbolFont symbol_font(QStringView name) {
    name = name.trimmed();
    if (name.compare(u"Symbol", Qt::CaseInsensitive) == 0)
        return SymbolFont::Symbol;
    if (name.compare(u"Wingdings", Qt::CaseInsensitive) == 0)
        return SymbolFont::Wingdings;
    return name.startsWith(u"Wingdings ", Qt::CaseInsensitive) || name.compare(u"Webdings", Qt::CaseInsensitive) == 0
               ? SymbolFont::Other
               : SymbolFont::None;
}

QString shown_text(const QString& stored, SymbolFont font) {
    if (font == SymbolFont::None)
        return stored;
    QString shown;
    for (const QChar character : stored) {
        const int code = character.cell();
        if (character.row() != 0 && character.row() != symbol_area >> 8)
            shown += character;
        else if (code <= ' ' || character == QChar::Nbsp)
            shown += QChar(code);
        else if (const QStringView known = known_symbol(code, font); !known.isEmpty())
            shown += known;
        else
            shown += QChar(symbol_area + code);
    }
    return shown;
}

QString symbol_of_field(const QString& instruction) {
    static const QRegularExpression field(R"re(^\s*SYMBOL\s+(\w+)(?:.*?\\f\s*"([^"]*)")?)re");
    const QRegularExpressionMatch match = field.match(instruction.left(200));
    const char16_t code = match.captured(1).toUShort(nullptr, 0);
    return code < ' ' || QChar::isSurrogate(code) ? QString() : shown_text(QChar(code), symbol_font(match.captured(2)));
}

} // namespace ductus
