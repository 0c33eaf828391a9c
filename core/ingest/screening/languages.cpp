#include "core/ingest/screening/languages.h"

#include "core/base/tr.h"

#include <boost/unordered/unordered_flat_map.hpp>
#include <unicode/uscript.h>

#include <algorithm>
#include <array>
#include <bit>

namespace ductus {
namespace {

constexpr std::size_t words_for_a_guess = 120;

struct CommonWords {
    const char* language;
    const char16_t* words;
};

// Model-written lists, for the scripts that several languages share.
constexpr std::array common_words{
    CommonWords{
        QT_TRANSLATE_NOOP("ductus::Tr", "English"),
        u"the and of to that is was it you with for have this not be are i my we he she they but at on in will"},
    CommonWords{
        QT_TRANSLATE_NOOP("ductus::Tr", "French"),
        u"le la les et des est que qui une dans pas pour je vous il elle du au ne sur avec ce de un en nous mais"},
    CommonWords{QT_TRANSLATE_NOOP("ductus::Tr", "German"),
                u"der die das und ist nicht ich sie ein eine zu mit den von auf dem sich auch es wir für dass aber in"},
    CommonWords{QT_TRANSLATE_NOOP("ductus::Tr", "Spanish"),
                u"el la los las y que de en un una es por con para su del al lo pero se no como más muy yo"},
    CommonWords{QT_TRANSLATE_NOOP("ductus::Tr", "Italian"),
                u"il la che di e un una per non è con del della sono gli le si ma ho nel più anche era lo in"},
    CommonWords{QT_TRANSLATE_NOOP("ductus::Tr", "Portuguese"),
                u"o os que de e um uma não é com para da em na dos ao mas eu você por se mais foi ele"},
    CommonWords{QT_TRANSLATE_NOOP("ductus::Tr", "Dutch"),
                u"de het een en van ik dat niet is op te zijn je voor met maar ook er aan hij wij naar in"},
    CommonWords{QT_TRANSLATE_NOOP("ductus::Tr", "Polish"),
                u"i w nie się na z że to jest jak ale po co tak od przez jego już tylko go był czy"},
    CommonWords{QT_TRANSLATE_NOOP("ductus::Tr", "Swedish, Danish or Norwegian"),
                u"och og att det som en är er på jag jeg inte ikke med för av af til till har den i"},
    CommonWords{QT_TRANSLATE_NOOP("ductus::Tr", "Turkish"),
                u"ve bir bu için ile çok ben ama gibi daha ne değil var kadar sonra olarak da de"},
    CommonWords{QT_TRANSLATE_NOOP("ductus::Tr", "Russian"),
                u"и в не на что я с он как это но по она к из от мы вы был его"},
    CommonWords{QT_TRANSLATE_NOOP("ductus::Tr", "Ukrainian"),
                u"і в не на що я з він як це але та вона до від ми ви був його"},
    CommonWords{QT_TRANSLATE_NOOP("ductus::Tr", "Persian"), u"و در به از که این را با است برای آن تو ز چو بر تا هم من"},
    CommonWords{QT_TRANSLATE_NOOP("ductus::Tr", "Arabic"), u"في من على إلى أن عن هذا هذه التي الذي كان لا مع قد لم هو"},
};

/// For each listed word, one bit for each language that lists it.
const boost::unordered_flat_map<WordHash, unsigned>& languages_by_word() {
    static const auto index = [] {
        boost::unordered_flat_map<WordHash, unsigned> built;
        for (std::size_t language = 0; language < common_words.size(); ++language) {
            for (const WordHash word : hash_words(common_words[language].words))
                built[word] |= 1U << language;
        }
        return built;
    }();
    return index;
}

/// The script of most letters at the start of the analysed text, if there are enough.
UScriptCode main_script(const Document& document) {
    constexpr int sampled = 60;
    std::array<UScriptCode, sampled> scripts{};
    int count = 0;
    auto exclusion = document.exclusions.begin();
    for (int at = 0; at < document.text.size() && count < sampled; ++at) {
        if (exclusion != document.exclusions.end() && at >= exclusion->span.start) {
            at = std::max(at, exclusion++->span.end) - 1;
            continue;
        }
        if (const QChar unit = document.text[at]; unit.isLetter()) {
            UErrorCode status = U_ZERO_ERROR;
            const UScriptCode script =
                unit.unicode() < 0x80 ? USCRIPT_LATIN : uscript_getScript(unit.unicode(), &status);
            scripts[count++] = script == USCRIPT_HIRAGANA || script == USCRIPT_KATAKANA ? USCRIPT_HAN : script;
        }
    }
    std::sort(scripts.begin(), scripts.begin() + count);
    const UScriptCode median = scripts[count / 2];
    const bool is_clear = count >= 12 && std::count(scripts.begin(), scripts.begin() + count, median) * 4 >= count * 3;
    return is_clear ? median : USCRIPT_UNKNOWN;
}

} // namespace

QString guess_language(const Document& document, std::span<const WordHash> words) {
    words = words.first(std::min(words.size(), words_for_a_guess));
    std::array<int, common_words.size()> hits{};
    const auto& index = languages_by_word();
    for (const WordHash word : words) {
        const auto listed = index.find(word);
        for (unsigned bits = listed == index.end() ? 0 : listed->second; bits != 0; bits &= bits - 1)
            ++hits[std::countr_zero(bits)];
    }
    const auto best = std::ranges::max_element(hits);
    const int most = std::exchange(*best, 0);
    if (most >= 5 && most * 8 >= std::ssize(words) && most >= std::ranges::max(hits) + 4)
        return Tr::tr(common_words[best - hits.begin()].language);

    const UScriptCode script = main_script(document);
    const bool is_shared = script == USCRIPT_LATIN || script == USCRIPT_CYRILLIC || script == USCRIPT_ARABIC;
    if (script == USCRIPT_UNKNOWN || (is_shared && (words.size() < 100 || most * 20 > std::ssize(words))))
        return {};
    return (is_shared ? Tr::tr("%1 script (an unrecognised language, or lists and not prose)") : Tr::tr("%1 script"))
        .arg(uscript_getName(script));
}

QString guess_language(const Document& document) {
    constexpr qsizetype opening = 1200;
    if (document.text.size() > opening && document.exclusions.empty()) {
        // The last word may be cut, so there must be one to spare.
        const std::vector<WordHash> words = hash_analysed_words({.text = document.text.first(opening)});
        if (words.size() > words_for_a_guess)
            return guess_language(document, words);
    }
    return guess_language(document, hash_analysed_words(document));
}

} // namespace ductus
