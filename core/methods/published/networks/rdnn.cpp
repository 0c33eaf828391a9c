#include "core/methods/published/networks/networks.h"
#include "core/methods/published/networks/sequence_method.h"
#include "core/text/tokens.h"

namespace ductus {
namespace {

struct RdnnPreset {
    int embedding;
    int hidden;
    int dense;
    DropoutRates dropout;
    int epochs;
    double learning_rate;
};

struct RdnnSettings : SequenceSettings {
    /// Ours, then those of the paper's table 3.
    RdnnPreset preset =
        choice<RdnnPreset>("preset", Tr::tr("Preset"),
                           Tr::tr("Sizes, dropout, epochs and learning rate. All but \"compact\" are the "
                                  "paper's, and take hours without a graphics processor."),
                           {{"compact", {30, 64, 256, {0.1, 0.2, 0.1, 0.1}, 20, 0.002}},
                            {"ccat50", {30, 128, 512, {0, 0.5, 0, 0.7}, 60, 0.0001}},
                            {"imdb62", {70, 128, 512, {0, 0.5, 0, 0.5}, 60, 0.0001}},
                            {"blogs50", {70, 256, 128, {0, 0.5, 0, 0.5}, 60, 0.0001}},
                            {"twitter50", {70, 512, 128, {0, 0.5, 0, 0.5}, 60, 0.0001}}});
    bool english = choice<bool>("alphabet", Tr::tr("Alphabet"),
                                Tr::tr("The case's own characters, or the paper's 70 lower-case English ones."),
                                {{"case", false}, {"english", true}});
    int hidden = hidden_units(0);
    int window = window_steps(48);

    int units() const { return hidden != 0 ? hidden : preset.hidden; }
};

constexpr std::size_t largest_alphabet = 2000;

/// The characters that occur more than once, ascending.
std::vector<char32_t> alphabet_of(const TrainingSet& set) {
    boost::unordered_flat_map<char32_t, int> counts;
    for (const TrainingText& text : set.texts)
        for (const char32_t character : text.text.toUcs4())
            ++counts[character];
    std::vector<std::pair<int, char32_t>> by_count;
    for (const auto& [character, count] : counts)
        if (count > 1)
            by_count.emplace_back(count, character);
    std::ranges::sort(by_count, std::greater());
    std::vector<char32_t> alphabet(std::min(by_count.size(), largest_alphabet));
    for (std::size_t i = 0; i < alphabet.size(); ++i)
        alphabet[i] = by_count[i].second;
    std::ranges::sort(alphabet);
    return alphabet;
}

/// Printable ASCII without capitals, and the line end: 70 characters.
std::vector<char32_t> english_alphabet() {
    std::vector<char32_t> alphabet{U'\n'};
    for (char32_t character = U' '; character <= U'~'; ++character)
        if (!QChar::isUpper(character))
            alphabet.push_back(character);
    return alphabet;
}

/// A step is a word or a mark, spelt out after the character that parts it from the one before.
class CharacterReader : public StepReader {
public:
    CharacterReader(std::vector<char32_t> alphabet, bool folds_case)
        : alphabet_(std::move(alphabet)), folds_case_(folds_case) {
        for (int symbol = FirstCharacter; const char32_t character : alphabet_)
            symbols_[character] = symbol++;
    }

    void read(const QString& text, StepWriter& writer) const override {
        std::vector<int> spelling;
        for (const Token& token : tokenise(text)) {
            spelling.clear();
            if (token.kind != TokenKind::Gap) {
                const QChar before = token.span.start > 0 ? text[token.span.start - 1] : QChar(u' ');
                spelling.push_back(before.isSpace() ? symbol_of(before.unicode()) : Joined);
                for (const char32_t character : token.in(text).toUcs4())
                    spelling.push_back(symbol_of(character));
                spelling.push_back(End);
            }
            writer.add_step(spelling);
        }
    }

    Archive save() const override {
        Archive archive;
        archive.put("alphabet", alphabet_);
        archive.put_value("folds_case", std::uint8_t(folds_case_));
        return archive;
    }

    int symbols() const override { return FirstCharacter + int(alphabet_.size()); }

private:
    enum : int { Unknown, Joined, End, FirstCharacter };

    int symbol_of(char32_t character) const {
        const auto found = symbols_.find(folds_case_ ? QChar::toLower(character) : character);
        return found == symbols_.end() ? Unknown : found->second;
    }

    std::vector<char32_t> alphabet_;
    bool folds_case_;
    boost::unordered_flat_map<char32_t, int> symbols_;
};

class RdnnMethod : public SequenceMethod {
public:
    MethodInfo info() const override {
        return {.name = "rdnn",
                .title = Tr::tr("Regularised deep neural network (RDNN)"),
                .summary =
                    Tr::tr("Reads each word's spelling with convolutions, and the words in order with two BiLSTMs "
                           "and highway layers between them. It needs much known text, and minutes to train."),
                .citation = "Modupe and others 2022, Post-Authorship Attribution Using Regularized Deep Neural Network",
                .settings = RdnnSettings{}.described() + LoopSettings{{}, {.patience = 3, .batch = 32}}.described(),
                .costly = true};
    }

private:
    Design design(const TrainingSet& set, const Progress& /*progress*/) const override {
        const RdnnSettings settings{{set.settings}};
        const RdnnPreset& preset = settings.preset;
        return {std::make_shared<CharacterReader>(settings.english ? english_alphabet() : alphabet_of(set),
                                                  settings.english),
                {.shape = {.kind = SequenceShape::Kind::Rdnn,
                           .embedding = preset.embedding,
                           .hidden = settings.units(),
                           .dense = preset.dense,
                           .window = settings.window},
                 .dropout = preset.dropout},
                preset.epochs,
                preset.learning_rate};
    }

    bool is_small(const Settings& given) const override {
        return RdnnSettings{{given}}.units() <= RdnnSettings{}.units();
    }

    std::shared_ptr<const StepReader> load_reader(const Archive& archive) const override {
        std::vector<char32_t> alphabet = archive.get<char32_t>("alphabet");
        Archive::require(alphabet.size() <= largest_alphabet, "alphabet");
        return std::make_shared<CharacterReader>(std::move(alphabet), archive.value<std::uint8_t>("folds_case") != 0);
    }

    bool makes(SequenceShape::Kind kind) const override { return kind == SequenceShape::Kind::Rdnn; }
};

} // namespace

std::shared_ptr<const Method> rdnn_method() {
    return std::make_shared<RdnnMethod>();
}

} // namespace ductus
