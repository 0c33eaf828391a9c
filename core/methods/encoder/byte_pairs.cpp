#include "core/methods/encoder/subword_tokenizer.h"

#include <boost/unordered/unordered_flat_map.hpp>
#include <unicode/regex.h>
#include <unicode/utf8.h>

#include <queue>

namespace ductus {
namespace {

constexpr auto gpt2_word_pattern = uR"('s|'t|'re|'ve|'m|'ll|'d| ?\p{L}+| ?\p{N}+| ?[^\s\p{L}\p{N}]+|\s+(?!\S)|\s+)";

class BytePairCutter : public SubwordTokenizer::Cutter {
public:
    explicit BytePairCutter(const SubwordRules& rules) : prefix_space_(rules.has(SubwordRules::PrefixSpace)) {
        // A vocabulary spells a printable byte as itself, and the others as the characters from U+0100 on.
        const QHash<QString, int> numbers = token_numbers(rules.vocabulary);
        for (int byte = 0, stand_in = 0x100; byte < 256; ++byte) {
            const bool printable = (byte > 0x20 && byte < 0x7F) || (byte > 0xA0 && byte != 0xAD);
            byte_tokens_[byte] = numbers.value(QChar(printable ? byte : stand_in++), absent);
        }
        merges_.reserve(rules.merges.size());
        for (int rank = 0; const SubwordRules::Merge& merge : rules.merges)
            merges_[{merge.left, merge.right}] = {rank++, merge.merged};
    }

    MappedText normalised(QStringView text) const override {
        MappedText same{text.toString(), {}};
        same.origins.reserve(text.size());
        for (int start = 0, end = 0; start < text.size(); start = end) {
            next_character(text, end);
            same.origins.resize(end, {start, end});
        }
        return same;
    }

    void cut(QStringView normalised, std::vector<Subword>& subwords) const override {
        UErrorCode status = U_ZERO_ERROR;
        static const std::unique_ptr<const icu::RegexPattern> pattern(
            icu::RegexPattern::compile(gpt2_word_pattern, 0, status));
        const int prefix = prefix_space_ && !normalised.startsWith(u' ') ? 1 : 0;
        const QString text = QString(prefix, u' ').append(normalised);
        const icu::UnicodeString units(false, QStringView(text).utf16(), int(text.size()));
        const std::unique_ptr<icu::RegexMatcher> words(pattern->matcher(units, status));
        std::vector<Symbol> symbols;
        MergeQueue queue;
        while (words && words->find(status)) {
            const int start = words->start(status);
            spell(QStringView(text).first(words->end(status)).sliced(start), start - prefix, symbols);
            merge(symbols, queue);
            for (const Symbol& symbol : symbols)
                if (symbol.token != absent)
                    subwords.push_back({symbol.token, symbol.span});
        }
        if (U_FAILURE(status))
            throw std::runtime_error(u_errorName(status));
    }

private:
    static constexpr int absent = -1;

    struct Symbol {
        int token = absent;
        int before = absent;
        int after = absent;
        Span span;
    };

    /// Ranks and places.
    using MergeQueue = std::priority_queue<std::pair<int, int>, std::vector<std::pair<int, int>>, std::greater<>>;

    struct Rule {
        int rank = 0;
        int merged = 0;
    };

    const Rule* rule_at(std::span<const Symbol> symbols, int at) const {
        if (at == absent || symbols[at].after == absent)
            return nullptr;
        const auto rule = merges_.find({symbols[at].token, symbols[symbols[at].after].token});
        return rule == merges_.end() ? nullptr : &rule->second;
    }

    /// One symbol for each byte. A prefixed space is at -1, and takes the span of what follows it.
    void spell(QStringView word, int at, std::vector<Symbol>& symbols) const {
        symbols.clear();
        Span character{at, at};
        for (const std::uint8_t byte : word.toUtf8()) {
            if (!U8_IS_TRAIL(byte))
                character = {character.end, character.end + (U8_COUNT_TRAIL_BYTES_UNSAFE(byte) == 3 ? 2 : 1)};
            if (const int token = byte_tokens_[byte], place = int(symbols.size()); token != absent)
                symbols.push_back({token, place - 1, place + 1, character.start < 0 ? Span{0, 1} : character});
        }
        if (!symbols.empty())
            symbols.back().after = absent;
    }

    /// A queue of merges over a linked list, since a word may be as long as the text.
    void merge(std::vector<Symbol>& symbols, MergeQueue& ranks_and_places) const {
        const auto offer = [&](int at) {
            if (const Rule* rule = rule_at(symbols, at))
                ranks_and_places.emplace(rule->rank, at);
        };
        for (int at = 0; at < int(symbols.size()); ++at)
            offer(at);
        while (!ranks_and_places.empty()) {
            const auto [rank, at] = ranks_and_places.top();
            ranks_and_places.pop();
            const Rule* rule = rule_at(symbols, at);
            if (!rule || rule->rank != rank)
                continue;
            Symbol& left = symbols[at];
            const Symbol right = std::exchange(symbols[left.after], {});
            left = {rule->merged, left.before, right.after, {left.span.start, right.span.end}};
            if (left.after != absent)
                symbols[left.after].before = at;
            offer(left.before);
            offer(at);
        }
    }

    bool prefix_space_;
    std::array<int, 256> byte_tokens_{};
    boost::unordered_flat_map<std::pair<int, int>, Rule> merges_;
};

} // namespace

std::shared_ptr<const SubwordTokenizer::Cutter> byte_pair_cutter(const SubwordRules& rules) {
    return std::make_shared<BytePairCutter>(rules);
}

} // namespace ductus
