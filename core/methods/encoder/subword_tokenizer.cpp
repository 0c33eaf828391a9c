#include "core/methods/encoder/subword_tokenizer.h"

#include <unicode/locid.h>
#include <unicode/unistr.h>
#include <unicode/utf16.h>

namespace ductus {
namespace {

bool touches_word(QStringView text, qsizetype start, qsizetype end) {
    const auto in_word = [&](qsizetype at) {
        return at >= 0 && at < text.size() && (text[at].isLetterOrNumber() || text[at].isMark() || text[at] == u'_');
    };
    return in_word(start - 1) || in_word(end);
}

/// As Python does it, which unlike Qt knows the final sigma.
MappedText lowered_as_in_python(QStringView text) {
    icu::UnicodeString units(text.utf16(), int(text.size()));
    units.toLower(icu::Locale::getRoot());
    MappedText lowered{QStringView(units.getBuffer(), units.length()).toString(), {}};
    for (int start = 0, end = 0; start < text.size(); start = end) {
        // No other character changes its length.
        const bool dotted_i = next_character(text, end) == U'\u0130';
        lowered.origins.insert(lowered.origins.end(), dotted_i ? 2 : end - start, Span{start, end});
    }
    return lowered;
}

std::shared_ptr<const SubwordTokenizer::Cutter> subword_cutter_for(const SubwordRules& rules) {
    if (rules.has(SubwordRules::Unigram))
        return unigram_cutter(rules);
    return rules.has(SubwordRules::BytePairs) ? byte_pair_cutter(rules) : word_piece_cutter(rules);
}

} // namespace

char32_t next_character(QStringView text, int& at) {
    char32_t code = 0;
    U16_NEXT_OR_FFFD(text.utf16(), at, text.size(), code);
    return code;
}

QHash<QString, int> token_numbers(const QStringList& vocabulary) {
    QHash<QString, int> numbers;
    numbers.reserve(vocabulary.size());
    for (int token = 0; token < vocabulary.size(); ++token)
        numbers.insert(vocabulary[token], token);
    return numbers;
}

SubwordTokenizer::SubwordTokenizer(SubwordRules rules) : rules_(std::move(rules)), cutter_(subword_cutter_for(rules_)) {
    for (const SubwordRules::Added& added : rules_.added) {
        const bool late = (added.options & SubwordRules::Added::AfterNormalising) != 0;
        const QString& written = rules_.vocabulary.at(added.token);
        const QString text = late ? cutter_->normalised(written).text : written;
        if (!text.isEmpty())
            (late ? normalised_spellings_ : raw_spellings_)[text.front()].push_back({added, text});
    }
    for (Spellings* spellings : {&raw_spellings_, &normalised_spellings_})
        for (std::vector<Spelling>& rivals : *spellings)
            std::ranges::stable_sort(rivals, std::greater(), [](const Spelling& one) { return one.text.size(); });
}

void SubwordTokenizer::take_added(QStringView text, const Spellings& spellings, std::vector<Subword>& subwords,
                                  const std::function<void(QStringView)>& between) {
    qsizetype unread = 0;
    const auto read_up_to = [&](qsizetype end) {
        if (end <= unread)
            return;
        const std::size_t before = subwords.size();
        between(text.sliced(unread, end - unread));
        for (Subword& subword : std::span(subwords).subspan(before))
            subword.span = {subword.span.start + int(unread), subword.span.end + int(unread)};
    };
    for (qsizetype at = 0; !spellings.isEmpty() && at < text.size(); at = std::max(at + 1, unread)) {
        const auto rivals = spellings.constFind(text[at]);
        if (rivals == spellings.cend())
            continue;
        const auto found =
            std::ranges::find_if(*rivals, [&](const Spelling& one) { return text.sliced(at).startsWith(one.text); });
        if (found == rivals->end())
            continue;
        qsizetype start = at, end = at + found->text.size();
        if ((found->options & Spelling::WholeWord) != 0 && touches_word(text, start, end))
            continue;
        while ((found->options & Spelling::TakesSpaceBefore) != 0 && start > unread && text[start - 1].isSpace())
            --start;
        while ((found->options & Spelling::TakesSpaceAfter) != 0 && end < text.size() && text[end].isSpace())
            ++end;
        read_up_to(start);
        subwords.push_back({found->token, {int(start), int(end)}});
        unread = end;
    }
    read_up_to(text.size());
}

std::vector<Subword> SubwordTokenizer::subwords(QStringView text) const {
    if (!rules_.has(SubwordRules::LowerCaseFirst))
        return subwords_as_cased(text);
    const MappedText lowered = lowered_as_in_python(text);
    std::vector<Subword> subwords = subwords_as_cased(lowered.text);
    for (Subword& subword : subwords)
        subword.span = lowered.source_of(subword.span);
    return subwords;
}

std::vector<Subword> SubwordTokenizer::subwords_as_cased(QStringView text) const {
    std::vector<Subword> subwords;
    take_added(text, raw_spellings_, subwords, [&](QStringView raw) {
        const MappedText normalised = cutter_->normalised(raw);
        const std::size_t before = subwords.size();
        take_added(normalised.text, normalised_spellings_, subwords,
                   [&](QStringView plain) { cutter_->cut(plain, subwords); });
        for (Subword& subword : std::span(subwords).subspan(before))
            subword.span = normalised.source_of(subword.span);
    });
    return subwords;
}

std::vector<int> SubwordTokenizer::tokens(QStringView text) const {
    const std::vector<Subword> found = subwords(text);
    std::vector<int> tokens(found.size());
    std::ranges::transform(found, tokens.begin(), &Subword::token);
    return tokens;
}

} // namespace ductus
