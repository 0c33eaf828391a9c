#include "core/methods/encoder/subword_tokenizer.h"

namespace ductus {
namespace {

constexpr qsizetype longest_word_piece_word = 100;

/// `tokenizers` classes characters by the tables of Unicode 8, so later marks and punctuation are letters to it.
QChar::Category category_in_unicode_8(char32_t code) {
    // These have changed their class since.
    switch (code) {
    case 0x166D:
    case 0x111C9:
        return QChar::Punctuation_Other;
    case 0x1734:
    case 0x1171E:
        return QChar::Mark_NonSpacing;
    case 0x1885:
    case 0x1886:
    case 0xA9BD:
        return QChar::Letter_Other;
    default:
        return QChar::unicodeVersion(code) > QChar::Unicode_8_0 ? QChar::Other_NotAssigned : QChar::category(code);
    }
}

bool bert_drops(char32_t code) {
    const QChar::Category category = category_in_unicode_8(code);
    return code == QChar::ReplacementCharacter || category == QChar::Other_Format ||
           category == QChar::Other_PrivateUse ||
           (category == QChar::Other_Control && code != U'\t' && code != U'\n' && code != U'\r');
}

bool bert_takes_for_punctuation(char32_t code) {
    if (code < 0x80)
        return code > U' ' && !QChar::isLetterOrNumber(code);
    const QChar::Category category = category_in_unicode_8(code);
    return category >= QChar::Punctuation_Connector && category <= QChar::Punctuation_Other;
}

bool bert_takes_for_chinese(char32_t code) {
    constexpr std::array<std::pair<char32_t, char32_t>, 7> blocks{{{0x3400, 0x4DBF},
                                                                   {0x4E00, 0x9FFF},
                                                                   {0xF900, 0xFAFF},
                                                                   {0x20000, 0x2A6DF},
                                                                   {0x2A700, 0x2B81F},
                                                                   {0x2B920, 0x2CEAF},
                                                                   {0x2F800, 0x2FA1F}}};
    return code >= blocks.front().first &&
           std::ranges::any_of(blocks, [&](const auto& block) { return code >= block.first && code <= block.second; });
}

class WordPieceCutter : public SubwordTokenizer::Cutter {
public:
    explicit WordPieceCutter(const SubwordRules& rules) : rules_(rules) {
        for (int token = 0; token < rules_.vocabulary.size(); ++token) {
            const QStringView piece = rules_.vocabulary.at(token);
            if (piece.startsWith(u"##"))
                later_pieces_.insert(piece.sliced(2), token);
            else
                first_pieces_.insert(piece, token);
        }
    }

    /// A character at a time, with the marks on it, since no step looks further than that.
    MappedText normalised(QStringView text) const override {
        MappedText mapped;
        mapped.text.reserve(text.size());
        mapped.origins.reserve(text.size());
        QString cluster;
        Span origin;
        const auto finish_cluster = [&] {
            append_folded(cluster, mapped.text);
            mapped.origins.resize(mapped.text.size(), origin);
            cluster.resize(0);
        };
        for (int start = 0, end = 0; start < text.size(); start = end) {
            const char32_t code = next_character(text, end);
            if (bert_drops(code))
                continue;
            if (!QChar::isMark(code))
                finish_cluster();
            origin = {cluster.isEmpty() ? start : origin.start, end};
            if (QChar::isSpace(code))
                cluster += u' ';
            else if (rules_.has(SubwordRules::SplitChinese) && bert_takes_for_chinese(code))
                cluster.append(u' ').append(QChar::fromUcs4(code)).append(u' ');
            else
                cluster.append(QChar::fromUcs4(code));
        }
        finish_cluster();
        return mapped;
    }

    void cut(QStringView normalised, std::vector<Subword>& subwords) const override {
        int word_start = 0;
        for (int start = 0, end = 0; start < normalised.size(); start = end) {
            const char32_t code = next_character(normalised, end);
            const bool alone = bert_takes_for_punctuation(code);
            if (!alone && code != U' ')
                continue;
            cut_word(normalised, {std::exchange(word_start, end), start}, subwords);
            if (alone)
                cut_word(normalised, {start, end}, subwords);
        }
        cut_word(normalised, {word_start, int(normalised.size())}, subwords);
    }

private:
    void append_folded(const QString& cluster, QString& folded) const {
        const bool lower = rules_.has(SubwordRules::LowerCase);
        if (cluster.size() == 1 && cluster.front().unicode() < 0x80) {
            folded += lower ? cluster.front().toLower() : cluster.front();
            return;
        }
        QString bare = cluster;
        if (rules_.has(SubwordRules::StripAccents))
            for (const char32_t code : std::exchange(bare, {}).normalized(QString::NormalizationForm_D).toUcs4())
                if (category_in_unicode_8(code) != QChar::Mark_NonSpacing)
                    bare.append(QChar::fromUcs4(code));
        folded += lower ? bare.toLower() : bare;
    }

    /// The longest piece first. A word that cannot be covered is unknown as a whole.
    void cut_word(QStringView text, Span word, std::vector<Subword>& subwords) const {
        const QStringView letters = text.sliced(word.start, word.length());
        const bool too_long =
            std::ranges::count_if(letters, [](QChar unit) { return !unit.isLowSurrogate(); }) > longest_word_piece_word;
        const std::size_t before = subwords.size();
        for (int start = word.start; start < word.end;) {
            const QHash<QStringView, int>& pieces = start == word.start ? first_pieces_ : later_pieces_;
            int end = too_long ? start : word.end, token = -1;
            while (end > start && (token = pieces.value(text.sliced(start, end - start), -1)) < 0)
                --end;
            if (end == start) {
                subwords.resize(before);
                subwords.push_back({rules_.special.unknown, word});
                return;
            }
            subwords.push_back({token, {start, end}});
            start = end;
        }
    }

    SubwordRules rules_;
    /// Their keys lie in the vocabulary of `rules_`.
    QHash<QStringView, int> first_pieces_;
    QHash<QStringView, int> later_pieces_;
};

} // namespace

std::shared_ptr<const SubwordTokenizer::Cutter> word_piece_cutter(const SubwordRules& rules) {
    return std::make_shared<WordPieceCutter>(rules);
}

} // namespace ductus
