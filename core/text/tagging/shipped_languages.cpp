#include "core/text/tagging/shipped_languages.h"

#include "core/text/tagging/language_weights.h"

#include <QResource>

/// A static library's resources are linked only if something names them, and that outside any namespace.
static void link_language_resources() {
    Q_INIT_RESOURCE(languages);
}

namespace ductus {

QString ShippedLanguage::path() const {
    return ":/language/" + code_ + ".tagger";
}

const Tagger& ShippedLanguage::tagger() const {
    std::call_once(tagger_loaded_, [this] { tagger_ = std::make_unique<Tagger>(read_language(path()).tagger); });
    return *tagger_;
}

const Parser& ShippedLanguage::parser() const {
    std::call_once(parser_loaded_, [this] { parser_ = std::make_unique<Parser>(read_language(path()).parser); });
    return *parser_;
}

QStringList ShippedLanguage::function_phrases() const {
    const QString list = QString::fromUtf8(QResource(":/language/" + code_ + "-function-words.txt").uncompressedData());
    QStringList phrases;
    for (const QString& line : list.split(u'\n'))
        if (!line.startsWith(u'#'))
            for (const QString& phrase : line.split(u',', Qt::SkipEmptyParts))
                phrases.append(phrase.trimmed());
    return phrases;
}

std::span<const ShippedLanguage> shipped_languages() {
    link_language_resources();
    static const std::array<ShippedLanguage, 2> languages{ShippedLanguage("en"), ShippedLanguage("fa")};
    return languages;
}

const ShippedLanguage* language_of(std::span<const QString> texts) {
    for (const ShippedLanguage& language : shipped_languages())
        if (language.tagger().suits(texts))
            return &language;
    return nullptr;
}

} // namespace ductus
