#include "core/methods/encoder/subword_tokenizer.h"

#include <unicode/utf16.h>

namespace ductus {
namespace {

bool touches_word(QStringView text, qsizetype start, qsizetype end) {
    const auto in_word = [&](qsizetype at) {
        return at >= 0 && at < text.size() && (text[at].isLetterOrNumber() || text[at].isMark() || text[at] == u'_');
    };
    return in_word(start - 1) || in_word(end);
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

SubwordTokenizer::SubwordTokenizer(SubwordRules rules)
    : rules_(std::move(rules)),
      cutter_(rules_.has(SubwordRules::BytePairs) ? byte_pair_cutter(rules_) : word_piece_cutter(rules_)) {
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
