#include "core/methods/encoder/tokenizer_files.h"

#include "core/methods/encoder/character_map.h"
#include "core/methods/encoder/sentence_piece_file.h"
#include "core/methods/encoder/subword_tokenizer.h"

#include <QJsonArray>
#include <QSet>

namespace ductus {
namespace {

class TokenizerReader {
public:
    TokenizerReader(const FolderFiles& files, int most_tokens)
        : files_(files), most_tokens_(most_tokens), config_(files.json_if_any("tokenizer_config.json")) {}

    SubwordRules read() && {
        source_ = "tokenizer_config.json";
        const QString kind = config_.value("tokenizer_class").toString("BertTokenizer").remove("Fast");
        const QStringList known_kinds{"BertTokenizer", "RobertaTokenizer", "XLMRobertaTokenizer", "PreTrainedTokenizer",
                                      "TokenizersBackend"};
        if (!known_kinds.contains(kind))
            refuse_kind(kind);
        if (files_.has(source_ = "tokenizer.json"))
            read_whole(files_.json(source_));
        else if (files_.has(source_ = "vocab.txt"))
            read_word_list();
        else if (files_.has(source_ = "vocab.json"))
            read_byte_pair_files();
        else if (files_.has(source_ = "sentencepiece.bpe.model"))
            read_sentence_pieces();
        else
            files_.refuse(
                "tokenizer.json",
                Tr::tr("There is no such file, and no vocab.txt, vocab.json or sentencepiece.bpe.model either."));
        for (const char* type : {"bert", "roberta", "xlm-roberta"})
            if (files_.json_if_any(QString("sentence_%1_config.json").arg(type)).value("do_lower_case").toBool())
                rules_.options |= SubwordRules::LowerCaseFirst;
        return std::move(rules_);
    }

private:
    using Added = SubwordRules::Added;

    [[noreturn]] void refuse_kind(const QString& kind) const {
        files_.refuse(source_, Tr::tr("Its tokenizer uses \"%1\". Ductus reads only BERT's WordPiece, RoBERTa's "
                                      "byte-level BPE and XLM-RoBERTa's SentencePiece.")
                                   .arg(kind.left(60)));
    }

    /// Refuses a tokenizer.json in which `part` says other than `usual`.
    void expect(const QJsonValue& part, const QString& key, const QJsonValue& usual) const {
        const QJsonValue found = part[key];
        if (!found.isNull() && !found.isUndefined() && found != usual)
            refuse_kind(key + ": " + found.toVariant().toString());
    }

    void read_whole(const QJsonObject& whole) {
        const QJsonValue model = whole["model"], splitter = whole["pre_tokenizer"], normaliser = whole["normalizer"];
        // Early files do not name their model's type.
        if (model["vocab"].isArray())
            return read_whole_unigram(whole);
        const bool byte_pairs = splitter["type"].toString() == u"ByteLevel";
        expect(model, "type", byte_pairs ? "BPE" : "WordPiece");
        if (!byte_pairs && splitter["type"].toString() != u"BertPreTokenizer")
            refuse_kind(splitter["type"].toString("pre_tokenizer: null"));
        if (normaliser["type"].toString() != (byte_pairs ? "" : "BertNormalizer"))
            refuse_kind(normaliser["type"].toString("normalizer: null"));
        expect(model, "continuing_subword_prefix", byte_pairs ? "" : "##");
        expect(model, "end_of_word_suffix", "");
        expect(model, "max_input_chars_per_word", 100);
        expect(model, "ignore_merges", false);
        expect(splitter, "use_regex", true);
        expect(normaliser, "clean_text", true);

        place_all(model["vocab"].toObject());
        add_all(whole["added_tokens"].toArray());
        byte_pairs ? choose_byte_pairs(splitter) : choose_word_pieces(normaliser);
        finish_vocabulary();
        for (const QJsonValue merge : model["merges"].toArray())
            add_merge(merge.isArray() ? merge.toVariant().toStringList() : merge.toString().split(u' '));
    }

    /// A normaliser or a pre-tokenizer is one step, none, or a sequence of them.
    static QJsonArray steps_of(const QJsonValue& part, const QString& list) {
        return part[list].toArray(part.isObject() ? QJsonArray{part} : QJsonArray());
    }

    void read_whole_unigram(const QJsonObject& whole) {
        const QJsonValue model = whole["model"];
        expect(model, "type", "Unigram");
        expect(model, "byte_fallback", false);
        bool marks_words = false;
        for (const QJsonValue step : steps_of(whole["pre_tokenizer"], "pretokenizers")) {
            if (step["type"].toString() == u"WhitespaceSplit")
                continue;
            expect(step, "type", "Metaspace");
            expect(step, "replacement", "\u2581");
            expect(step, "add_prefix_space", true);
            expect(step, "prepend_scheme", "always");
            expect(step, "split", true);
            marks_words = true;
        }
        if (!marks_words)
            refuse_kind("Unigram without Metaspace");
        QByteArray character_map;
        for (const QJsonValue step : steps_of(whole["normalizer"], "normalizers")) {
            // These remove spaces that make no token anyway.
            if (step["type"].toString() == u"Strip" || step["pattern"]["Regex"].toString() == u" {2,}")
                continue;
            expect(step, "type", "Precompiled");
            character_map = QByteArray::fromBase64(step["precompiled_charsmap"].toString().toLatin1());
        }
        for (const QJsonValue piece : model["vocab"].toArray())
            append_piece(piece[0].toString(), piece[1].toDouble(qQNaN()));
        add_all(whole["added_tokens"].toArray());
        choose_unigram(character_map);
        finish_vocabulary();
    }

    /// XLM-RoBERTa puts its own four special tokens in the place of SentencePiece's three, and a fifth at the end.
    void read_sentence_pieces() {
        const SentencePieceFile file = files_.parsed(source_, read_sentence_piece_file);
        if (!file.unusual_setting.isEmpty())
            refuse_kind(file.unusual_setting);
        const QStringList first = file.pieces.mid(0, 3);
        if (first != QStringList{"<unk>", "<s>", "</s>"})
            refuse_kind(first.join(u' '));
        for (const char* text : {"<s>", "<pad>", "</s>", "<unk>"})
            append_piece(text, 0);
        for (qsizetype piece = first.size(); piece < file.pieces.size(); ++piece)
            append_piece(file.pieces[piece], file.scores[piece]);
        append_piece("<mask>", 0);
        choose_unigram(file.character_map);
        finish_vocabulary();
    }

    void read_word_list() {
        for (int token = 0; const QString& line : files_.lines(source_))
            place(token++, line.trimmed());
        choose_word_pieces({});
        finish_vocabulary();
    }

    void read_byte_pair_files() {
        place_all(files_.json(source_));
        choose_byte_pairs({});
        finish_vocabulary();
        for (const QString& line : files_.lines(source_ = "merges.txt"))
            if (!line.startsWith("#version") && !line.trimmed().isEmpty())
                add_merge(line.split(u' ', Qt::SkipEmptyParts));
        // But for a few placeholders, each token is a byte, is added, or comes from a merge.
        const qsizetype explained = 256 + special_tokens_.size() + std::ssize(rules_.added) + std::ssize(rules_.merges);
        if (explained < numbers_.size() * 9 / 10)
            files_.refuse(source_, Tr::tr("It has too few merges for the vocabulary, and may be incomplete."));
    }

    /// tokenizer_config.json has the last word, as in `transformers`.
    bool choose(SubwordRules::Option option, const QString& key, const QJsonValue& otherwise, bool usual) {
        if (config_[key].toBool(otherwise.toBool(usual)))
            rules_.options |= option;
        return rules_.has(option);
    }

    void choose_word_pieces(const QJsonValue& normaliser) {
        const bool lower = choose(SubwordRules::LowerCase, "do_lower_case", normaliser["lowercase"], true);
        choose(SubwordRules::StripAccents, "strip_accents", normaliser["strip_accents"], lower);
        choose(SubwordRules::SplitChinese, "tokenize_chinese_chars", normaliser["handle_chinese_chars"], true);
    }

    void choose_byte_pairs(const QJsonValue& splitter) {
        rules_.options = SubwordRules::BytePairs;
        choose(SubwordRules::PrefixSpace, "add_prefix_space", splitter["add_prefix_space"], false);
    }

    void choose_unigram(const QByteArray& character_map) {
        if (!config_["add_prefix_space"].toBool(true))
            refuse_kind("add_prefix_space: false");
        if (!CharacterMap(character_map).is_sound())
            files_.refuse(source_, Tr::tr("Its table for normalising characters is damaged."));
        rules_.options = SubwordRules::Unigram;
        rules_.character_map = character_map;
    }

    void append_piece(const QString& text, double score) {
        if (const bool sound = score <= 0 && score > -1e15; !sound)
            files_.refuse(source_, Tr::tr("Its token \"%1\" has no valid score.").arg(text.left(60)));
        place(int(rules_.scores.size()), text);
        rules_.scores.push_back(float(score));
    }

    void place(int token, const QString& text) {
        if (token < 0 || token >= most_tokens_)
            files_.refuse(source_, Tr::tr("Its token \"%1\" has no place among the encoder's %2. The files may belong "
                                          "to different models.")
                                       .arg(text.left(60), QString::number(most_tokens_)));
        if (token >= rules_.vocabulary.size())
            rules_.vocabulary.resize(token + 1);
        rules_.vocabulary[token] = text;
    }

    void place_all(const QJsonObject& numbers) {
        for (auto entry = numbers.begin(); entry != numbers.end(); ++entry)
            place(entry.value().toInt(-1), entry.key());
    }

    /// The first description of a token holds.
    void add(int token, const QJsonValue& described) {
        place(token, described["content"].toString());
        if (described["special"].toBool())
            special_tokens_.insert(token);
        if (std::ranges::find(rules_.added, token, &Added::token) != rules_.added.end())
            return;
        const auto option = [&](const char* key, Added::Option bit) { return described[key].toBool() ? bit : 0U; };
        rules_.added.push_back(
            {token, option("normalized", Added::AfterNormalising) | option("single_word", Added::WholeWord) |
                        option("lstrip", Added::TakesSpaceBefore) | option("rstrip", Added::TakesSpaceAfter)});
    }

    void add_all(const QJsonArray& added_tokens) {
        for (const QJsonValue added : added_tokens)
            add(added["id"].toInt(-1), added);
    }

    int number_of(const QString& text) const {
        const int token = numbers_.value(text, -1);
        if (token < 0)
            files_.refuse(source_, Tr::tr("The vocabulary lacks the token \"%1\".").arg(text.left(60)));
        return token;
    }

    static QString spelling_of(const QJsonValue& named, const QString& otherwise = {}) {
        return named["content"].toString(named.toString(otherwise));
    }

    QString special(const QString& role, const char* in_bert, const char* in_roberta) const {
        const bool roberta = rules_.has(SubwordRules::BytePairs) || rules_.has(SubwordRules::Unigram);
        return spelling_of(config_[role + "_token"], roberta ? in_roberta : in_bert);
    }

    /// A writer who types "[SEP]" or "<s>" means those characters.
    void choose_special_tokens() {
        const QString first = special("cls", "[CLS]", "<s>"), last = special("sep", "[SEP]", "</s>"),
                      unknown = special("unk", "[UNK]", "<unk>");
        rules_.special = {number_of(first), number_of(last), number_of(unknown)};
        QStringList spellings{first, last, unknown, special("pad", "[PAD]", "<pad>"),
                              special("mask", "[MASK]", "<mask>")};
        for (const QJsonValue named : config_["additional_special_tokens"].toArray())
            spellings << spelling_of(named);
        for (const QString& text : spellings)
            if (numbers_.contains(text))
                special_tokens_.insert(number_of(text));
        std::erase_if(rules_.added, [&](const Added& added) { return special_tokens_.contains(added.token); });
        if (!rules_.has(SubwordRules::Unigram))
            return;
        rules_.scores.resize(rules_.vocabulary.size(), SubwordRules::no_piece);
        for (const int token : special_tokens_)
            rules_.scores[token] = SubwordRules::no_piece;
    }

    void finish_vocabulary() {
        const QJsonObject described = config_["added_tokens_decoder"].toObject();
        for (auto entry = described.begin(); entry != described.end(); ++entry) {
            bool is_number = false;
            const int token = entry.key().toInt(&is_number);
            add(is_number ? token : -1, entry.value());
        }
        const QJsonObject listed = files_.json_if_any("added_tokens.json");
        for (auto entry = listed.begin(); entry != listed.end(); ++entry)
            add(entry.value().toInt(-1), QJsonObject{{"content", entry.key()}, {"normalized", true}});
        numbers_ = token_numbers(rules_.vocabulary);
        choose_special_tokens();
    }

    void add_merge(const QStringList& parts) {
        if (parts.size() != 2)
            files_.refuse(source_, Tr::tr("The merge \"%1\" is not two tokens.").arg(parts.join(u' ').left(60)));
        rules_.merges.push_back({number_of(parts[0]), number_of(parts[1]), number_of(parts[0] + parts[1])});
    }

    const FolderFiles& files_;
    const int most_tokens_;
    const QJsonObject config_;
    /// The file that is being read, for messages.
    QString source_;
    SubwordRules rules_;
    QHash<QString, int> numbers_;
    QSet<int> special_tokens_;
};

} // namespace

SubwordRules read_tokenizer(const FolderFiles& files, int most_tokens) {
    return TokenizerReader(files, most_tokens).read();
}

} // namespace ductus
