// SentencePiece's unigram model: Kudo (2018), "Subword Regularization". Its own library is not linked, since that
// exports a Protocol Buffers which would take the place of LibTorch's.

#include "core/methods/encoder/character_map.h"
#include "core/methods/encoder/subword_tokenizer.h"

namespace ductus {
namespace {

constexpr QChar unigram_word_mark = u'\u2581';
/// How much less likely than the rarest piece an unknown character is, as a logarithm.
constexpr double unigram_unknown_penalty = 10;
/// SentencePiece makes none longer.
constexpr qsizetype longest_unigram_piece = 512;

class UnigramCutter : public SubwordTokenizer::Cutter {
public:
    explicit UnigramCutter(const SubwordRules& rules)
        : vocabulary_(rules.vocabulary), character_map_(rules.character_map), unknown_{rules.special.unknown} {
        pieces_.reserve(vocabulary_.size());
        for (int token = 0; token < std::ssize(rules.scores); ++token) {
            const QStringView text = vocabulary_.at(token);
            const float score = rules.scores[token];
            if (score == SubwordRules::no_piece || text.size() > longest_unigram_piece)
                continue;
            pieces_.insert(text, {token, score});
            longest_ = std::max(longest_, int(text.size()));
            unknown_.score = std::min(unknown_.score, score - unigram_unknown_penalty);
        }
    }

    MappedText normalised(QStringView text) const override { return character_map_.applied_to(text); }

    void cut(QStringView normalised, std::vector<Subword>& subwords) const override {
        QString word(unigram_word_mark);
        std::vector<Path> paths;
        for (int at = 0; at <= normalised.size(); ++at) {
            if (at < normalised.size() && !normalised[at].isSpace() && normalised[at] != unigram_word_mark) {
                word += normalised[at];
            } else if (word.size() > 1) {
                find_paths(word, paths);
                follow_back(paths, at - int(word.size()), subwords);
                word.resize(1);
            }
        }
    }

private:
    struct Piece {
        int token = 0;
        double score = 0;
    };

    /// The likeliest way to cut a word up to some place.
    struct Path {
        double score = -std::numeric_limits<double>::infinity();
        int last_token = 0;
        int last_start = 0;
    };

    /// Viterbi's algorithm. Of equally likely paths, the one with the longest last piece is kept.
    void find_paths(QStringView word, std::vector<Path>& paths) const {
        paths.assign(word.size() + 1, {});
        paths.front().score = 0;
        for (int start = 0, next = 0; start < word.size(); start = next) {
            next_character(word, next);
            for (int end = start; end < word.size() && end - start < longest_;) {
                next_character(word, end);
                const auto found = pieces_.constFind(word.sliced(start, end - start));
                if (found == pieces_.cend() && end != next)
                    continue;
                const Piece& piece = found == pieces_.cend() ? unknown_ : *found;
                if (const double score = paths[start].score + piece.score; score > paths[end].score)
                    paths[end] = {score, piece.token, start};
            }
        }
    }

    /// The word's mark is at `mark_at`, and takes the span of what follows it. Unknown neighbours become one token.
    void follow_back(std::span<const Path> paths, int mark_at, std::vector<Subword>& subwords) const {
        const std::ptrdiff_t before = std::ssize(subwords);
        for (int end = int(paths.size()) - 1; end > 0; end = paths[end].last_start) {
            const int token = paths[end].last_token;
            const Span span{mark_at + std::max(paths[end].last_start, 1), mark_at + std::max(end, 2)};
            if (token == unknown_.token && std::ssize(subwords) > before && subwords.back().token == token)
                subwords.back().span.start = span.start;
            else
                subwords.push_back({token, span});
        }
        std::reverse(subwords.begin() + before, subwords.end());
    }

    const QStringList vocabulary_;
    CharacterMap character_map_;
    /// Its keys lie in `vocabulary_`.
    QHash<QStringView, Piece> pieces_;
    Piece unknown_;
    int longest_ = 1;
};

} // namespace

std::shared_ptr<const SubwordTokenizer::Cutter> unigram_cutter(const SubwordRules& rules) {
    return std::make_shared<UnigramCutter>(rules);
}

} // namespace ductus
