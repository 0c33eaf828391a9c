#include "core/text/tagging/parser.h"

#include "core/text/tagging/parse_state.h"

namespace ductus {
namespace {

constexpr int move_passes = 12;
constexpr int relation_passes = 6;
constexpr std::size_t most_move_features = 300'000;
constexpr std::size_t most_relation_features = 50'000;

Archive trained_moves(std::span<const TreebankSentence> sentences, std::uint64_t seed, const Progress& progress) {
    PerceptronTrainer trainer(ParseState::moves, seed);
    train_in_passes(sentences.size(), move_passes, seed, progress, [&](std::size_t index, int pass) {
        const TreebankSentence& sentence = sentences[index];
        for (ParseState state(sentence.views(), sentence.tags); !state.done();) {
            const ClassSet right = state.cheapest(sentence.heads);
            const ClassScores scores = trainer.learn(state.move_features(), right, state.allowed());
            // After the first pass it follows its own mistakes, and so learns to recover from them.
            state.apply(ParseState::Move(best_class(scores, pass == 0 ? right : state.allowed())));
        }
    });
    // A small treebank leaves most features with one chance correction.
    return trainer.finish(std::min(most_move_features, 10'000 + 70 * sentences.size()));
}

QStringList relation_names_in(std::span<const TreebankSentence> sentences) {
    QStringList names;
    for (const TreebankSentence& sentence : sentences)
        for (const QString& name : sentence.relations) {
            if (!names.contains(name))
                names.append(name);
            if (names.size() > most_perceptron_classes)
                throw Error(Tr::tr("The treebank has more than %1 relations; Universal Dependencies has 37.")
                                .arg(most_perceptron_classes));
        }
    return names;
}

} // namespace

Archive Parser::train(std::span<const TreebankSentence> sentences, std::uint64_t seed, const Progress& progress) {
    const QStringList names = relation_names_in(sentences);
    PerceptronTrainer trainer(int(names.size()), seed);
    train_in_passes(sentences.size(), relation_passes, seed, progress.part(0, 0.15), [&](std::size_t index, int) {
        const TreebankSentence& sentence = sentences[index];
        ParseState state(sentence.views(), sentence.tags);
        state.attach_all(sentence.heads);
        for (int word = 0; word < sentence.words.size(); ++word)
            trainer.learn(state.relation_features(word), int(names.indexOf(sentence.relations[word])));
    });
    Archive weights;
    weights.put_strings("names", names);
    weights.put_archive("relations", trainer.finish(most_relation_features));
    weights.put_archive("moves", trained_moves(sentences, seed, progress.part(0.15, 1)));
    return weights;
}

Parser::Parser(const Archive& weights)
    : relation_names_(weights.strings("names")), moves_(weights.archive("moves"), ParseState::moves),
      relations_(weights.archive("relations"), int(relation_names_.size())) {}

std::vector<Dependency> Parser::parse(std::span<const QStringView> words, std::span<const Tag> tags) const {
    ParseState state(words, tags);
    while (!state.done())
        state.apply(ParseState::Move(best_class(moves_.scores(state.move_features()), state.allowed())));
    std::vector<Dependency> tree(words.size());
    for (int word = 0; word < int(words.size()); ++word)
        tree[word] = {state.head(word), relation_names_[relations_.best(state.relation_features(word))]};
    return tree;
}

} // namespace ductus
