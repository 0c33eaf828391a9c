#include "core/text/listed_habits.h"

#include "core/text/tagging/shipped_languages.h"

#include <QSet>

#include <vector>

namespace ductus {

bool is_listed_function_word(const QString& folded) {
    static const QSet<QString> words = [] {
        QSet<QString> all;
        for (const ShippedLanguage& language : shipped_languages())
            for (const QString& phrase : language.function_phrases())
                all.insert(phrase.toCaseFolded());
        return all;
    }();
    return words.contains(folded);
}

std::span<const SpacingHabit> spacing_habits() {
    static const std::vector<SpacingHabit> all{
        {R"([,،](?=\p{L}))", QT_TRANSLATE_NOOP("ductus::Tr", "no space after a comma")},
        {R"([;؛](?=\p{L}))", QT_TRANSLATE_NOOP("ductus::Tr", "no space after a semicolon")},
        {R"([?؟](?=\p{L}))", QT_TRANSLATE_NOOP("ductus::Tr", "no space after a question mark")},
        {R"(!(?=\p{L}))", QT_TRANSLATE_NOOP("ductus::Tr", "no space after an exclamation mark")},
        {R"((?<=\h)[,،])", QT_TRANSLATE_NOOP("ductus::Tr", "space before a comma")},
        {R"((?<=\h)[;؛])", QT_TRANSLATE_NOOP("ductus::Tr", "space before a semicolon")},
        {R"((?<=\h):(?!\S))", QT_TRANSLATE_NOOP("ductus::Tr", "space before a colon")},
        {R"((?<=\h)\.(?!\S))", QT_TRANSLATE_NOOP("ductus::Tr", "space before a full stop")},
        {R"((?<=\h)[?؟])", QT_TRANSLATE_NOOP("ductus::Tr", "space before a question mark")},
        {R"((?<=\h)!)", QT_TRANSLATE_NOOP("ductus::Tr", "space before an exclamation mark")}};
    return all;
}

} // namespace ductus
