#include "core/text/masking/distortion.h"
#include "core/text/masking/pos_noise.h"
#include "core/text/normalise.h"
#include "core/text/tagging/language_weights.h"
#include "core/text/tagging/parse_state.h"
#include "core/text/tagging/shipped_languages.h"
#include "tests/support/test.h"

using namespace ductus;

/// The sentences and their tags are model-written.
class LanguageTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    static const ShippedLanguage& english() { return shipped_languages()[0]; }
    static const ShippedLanguage& persian() { return shipped_languages()[1]; }

    QString written(const QString& name, const QByteArray& content) const {
        QFile file(folder_.filePath(name));
        file.open(QIODevice::WriteOnly);
        file.write(content);
        return file.fileName();
    }

    static QByteArray line(const QString& id, const QString& form, const QString& tag = "_", const QString& head = "_",
                           const QString& relation = "_") {
        return QStringList{id, form, "_", tag, "_", "_", head, relation, "_", "_\n"}.join(u'\t').toUtf8();
    }

    /// A made-up language: a noun in -o, perhaps an adjective in -a, and a verb in -is.
    static QByteArray toy_treebank(int sentences, std::uint64_t seed) {
        Random random(seed);
        const auto stem = [&] {
            return QString(QChar("bdfgklmnp"[random.below(9)])) + QChar("eu"[random.below(2)]) +
                   QChar("rtvzkl"[random.below(6)]);
        };
        QByteArray file;
        for (int sentence = 0; sentence < sentences; ++sentence) {
            const QString verb = random.below(2) == 0 ? "2" : "3";
            file += line("1", stem() + "o", "NOUN", verb, "nsubj");
            if (verb == u"3")
                file += line("2", stem() + "a", "ADJ", "1", "amod");
            file += line(verb, stem() + "is", "VERB", "0", "root") + '\n';
        }
        return file;
    }

    static QString tagged(const Tagger& tagger, const QString& text) {
        const QStringList names =
            QString("ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X").split(u' ');
        QStringList words;
        for (const std::vector<TaggedWord>& sentence : tagger.tag_text(text))
            for (const TaggedWord& word : sentence)
                words.append(word.token.in(text).toString() + '/' + names[int(word.tag)]);
        return words.join(u' ');
    }

    static QString pos_noise(const QString& text) { return pos_noise_for({&text, 1}, {}, {})->apply(text); }

    /// Gives the words from `first` to before `last` a random projective tree under `head`.
    static void grow_tree(std::vector<int>& heads, int first, int last, int head, Random& random) {
        if (first == last)
            return;
        const int top = first + int(random.below(last - first));
        heads[top] = head;
        for (const auto& [from, to] : {std::pair(first, top), std::pair(top + 1, last)}) {
            const int middle = from + int(random.below(to - from + 1));
            grow_tree(heads, from, middle, top, random);
            grow_tree(heads, middle, to, top, random);
        }
    }

private slots:
    void conllu_is_read_with_ranges_and_without_empty_nodes() {
        QByteArray file = "\xEF\xBB\xBF# text = Don't go\n" + line("1-2", "Don't") +
                          line("1", "Do", "AUX", "3", "aux:pass") + line("2", "n't", "PART", "3", "advmod") +
                          line("2.1", "you") + line("3", "go", "VERB", "0", "root") + "\n\n" + line("1", "Hi", "INTJ");
        const Treebank treebank = read_treebank(written("windows.conllu", file.replace("\n", "\r\n")), {});
        QCOMPARE(treebank.size(), 2U);
        QCOMPARE(treebank[0].words, (QStringList{"Do", "n't", "go"}));
        QCOMPARE(treebank[0].heads, (std::vector{2, 2, no_head}));
        QCOMPARE(treebank[0].relations, (QStringList{"aux", "advmod", "root"}));
        QCOMPARE(treebank[0].contractions.at(0).form, "Don't");
        QCOMPARE(treebank[1].tags, std::vector{Tag::Interjection});
        QVERIFY(treebank[1].heads.empty());
    }

    void malformed_conllu_is_refused_with_its_line() {
        const QByteArray good = line("1", "a", "DET", "0", "root");
        const std::vector<std::pair<QByteArray, QString>> cases{
            {good + "2 cat NOUN\n", "line 2: a CoNLL-U line has ten"},
            {good + line("2", "cat", "NN"), "line 2: \"NN\" is not"},
            {good + line("3", "cat", "NOUN"), "line 2: word 2"},
            {good + line("2", "cat", "NOUN", "2"), "line 2: the head"},
            {good + line("2", "cat", "NOUN", "9") + '\n', "line 3: the sentence"},
            {line("1-4", "acat") + good, "range of words"},
            {good + "# caf\xE9 noir\n", "line 2: CoNLL-U must be UTF-8"},
            {QByteArray(300'000, 'x'), "line 1: a line may have"},
            {"# nothing\n", "holds no sentences"}};
        for (const auto& [content, cause] : cases) {
            const QString path = written("bad.conllu", content);
            const QString message = testing::error_of([&] { read_treebank(path, {}); });
            QVERIFY2(message.contains(path) && message.contains(cause), qPrintable(cause + " / " + message));
        }
    }

    void the_oracle_rebuilds_any_projective_tree_and_any_moves_make_a_tree() {
        Random random(1);
        for (int trial = 0; trial < 400; ++trial) {
            const int size = 1 + int(random.below(12));
            const bool guided = trial % 2 == 0;
            std::vector<int> heads(size), built(size);
            grow_tree(heads, 0, size, no_head, random);
            ParseState state(std::vector<QStringView>(size, u"w"), std::vector(size, Tag::Noun));
            while (!state.done()) {
                const ClassScores scores{int(random.below(9)), int(random.below(9)), int(random.below(9))};
                state.apply(ParseState::Move(best_class(scores, guided ? state.cheapest(heads) : state.allowed())));
            }
            for (int word = 0; word < size; ++word)
                built[word] = state.head(word);
            QCOMPARE(std::ranges::count(built, no_head), 1);
            QVERIFY(!guided || built == heads);
        }
    }

    void a_new_language_is_learnt_stored_and_used_for_masking() {
        const Treebank training = read_treebank(written("toy.conllu", toy_treebank(200, 1)), {});
        const LanguageWeights weights = train_language(training, 1, {});
        const LanguageWeights again = train_language(training, 1, {});
        QVERIFY(again.tagger.entries == weights.tagger.entries && again.parser.entries == weights.parser.entries);
        const QString path = folder_.filePath("toy.tagger");
        write_language(weights, path);
        const TaggingAccuracy accuracy =
            test_language(read_language(path), read_treebank(written("new.conllu", toy_treebank(50, 2)), {}), {});
        QCOMPARE(accuracy.tags, 1);
        QCOMPARE(accuracy.heads_and_relations.value_or(0), 1);

        const auto mask = pos_noise_for(std::vector{training[0].words.join(u' ')}, path, {});
        QFile::remove(path);
        QCOMPARE(load_mask(mask->save())->apply(u"sesso sussa sessis"), "# @ Ø");
        QVERIFY(mask->notes().isEmpty());
    }

    void one_sentence_without_a_tree_gives_a_tagger_alone() {
        const Treebank treebank = read_treebank(written("flat.conllu", line("1", "Hi", "INTJ")), {});
        const TaggingAccuracy accuracy = test_language(train_language(treebank, 1, {}), treebank, {});
        QCOMPARE(accuracy.tags, 1);
        QVERIFY(!accuracy.heads);
    }

    void training_stops_when_cancelled() {
        const Treebank treebank = read_treebank(written("toy.conllu", toy_treebank(20, 1)), {});
        Progress::State state;
        state.on_stage = [&](const QString& stage) { state.cancelled = stage.contains("parser"); };
        QCOMPARE(attempt([&] { train_language(treebank, 1, Progress(state)); }).status, Outcome::Status::Cancelled);
    }

    void a_foreign_or_damaged_tagger_file_is_named() {
        QFile shipped(persian().path());
        QVERIFY(shipped.open(QIODevice::ReadOnly));
        const QString cut = written("cut.tagger", shipped.read(100'000));
        QVERIFY(testing::error_of([&] { read_language(cut); }).contains("cut.tagger is damaged"));
        QVERIFY(testing::error_of([&] { read_language(written("a.txt", "hello")); }).contains("a.txt is not a tagger"));
        QVERIFY(testing::error_of([&] { read_language(folder_.filePath("none")); }).contains("Cannot read"));
    }

    void english_is_tagged_with_contractions_cut() {
        QCOMPARE(tagged(english().tagger(), "I don't like Quentin’s old car. It's slow."),
                 "I/PRON do/AUX n't/PART like/VERB Quentin/PROPN ’s/PART old/ADJ car/NOUN ./PUNCT "
                 "It/PRON 's/AUX slow/ADJ ./PUNCT");
    }

    void persian_is_tagged_alike_with_arabic_letters() {
        const QString expected = "او/PRON یک/NUM کتاب/NOUN خرید/VERB ./PUNCT";
        const auto arabic = [](QString text) { return text.replace(u'ی', u'ي').replace(u'ک', u'ك'); };
        QCOMPARE(tagged(persian().tagger(), "او یک کتاب خرید."), expected);
        QCOMPARE(tagged(persian().tagger(), arabic("او یک کتاب خرید.")), arabic(expected));
    }

    void english_is_parsed() {
        const std::vector<QStringView> words{u"She", u"wrote", u"a", u"long", u"letter", u"."};
        QStringList arcs;
        for (const Dependency& arc : english().parser().parse(words, english().tagger().tag(words)))
            arcs.append(arc.relation + ':' + QString::number(arc.head + 1));
        QCOMPARE(arcs.join(u' '), "nsubj:2 root:0 det:5 amod:5 obj:2 punct:2");
        QVERIFY(english().parser().parse({}, {}).empty());
    }

    void shipped_weights_reach_their_accuracy() {
        const QString corpora = qEnvironmentVariable("DUCTUS_CORPORA");
        if (corpora.isEmpty())
            QSKIP("DUCTUS_CORPORA does not name the unpacked corpora.");
        const auto measure = [&](const ShippedLanguage& language, const QString& name) {
            const Treebank treebank = read_treebank(corpora + "/treebanks/" + name + "-ud-test.conllu", {});
            return test_language(read_language(language.path()), treebank, {});
        };
        const TaggingAccuracy ewt = measure(english(), "en_ewt");
        QVERIFY(ewt.tags >= 0.94);
        QVERIFY(ewt.heads_and_relations >= 0.77);
        QVERIFY(measure(persian(), "fa_perdt").tags >= 0.90);
    }

    void pos_noise_keeps_function_words_phrases_and_marks() {
        QCOMPARE(pos_noise("Of course, Mary didn't sell the 3 red cars on the other hand 😀."),
                 "Of course, § didn't Ø the µ @ # on the other hand 😀.");
        QCOMPARE(pos_noise("The course hurt my hand."), "The # Ø my #.");
        QCOMPARE(pos_noise("او به مدرسه رفت."), "او به # Ø.");
    }

    void a_language_without_weights_is_distorted_and_says_so() {
        const std::vector<QString> french(10, "Nous avons reçu votre lettre hier, et nous vous répondrons demain.");
        QVERIFY(!language_of(french));
        const auto mask = load_mask(pos_noise_for(french, {}, {})->save());
        QCOMPARE(mask->apply(u"Nous avons perdu votre chien."), "Nous avons * votre *.");
        QVERIFY(mask->notes().join("").contains("text distortion"));
        QVERIFY(pos_noise_for(french, english().path(), {})->notes().join("").contains("another language"));
    }

    void distortion_keeps_the_commonest_words_marks_and_gaps() {
        const Distortion mask(std::vector<QString>{"the cat of the year", "The end of it"}, {2, 1},
                              Distortion::Reason::Chosen, {});
        QCOMPARE(mask.apply(QString("THE 12 cats, of %1 course!").arg(QChar(gap_mark))),
                 QString("THE # *, of %1 *!").arg(QChar(gap_mark)));
        QVERIFY(mask.notes().isEmpty());
    }

    void masked_text_maps_back_to_all_of_its_source() {
        const QStringList pieces{"the",  "John's",          "can't",        " ", " ", ".", "\n", "3.5", "😀",
                                 "中文", "کتاب‌ها", QChar(gap_mark)};
        const std::vector<QString> known{"This is the text."};
        const std::vector<std::shared_ptr<const Mask>> masks{
            pos_noise_for(known, {}, {}),
            std::make_shared<Distortion>(known, CommonWords{9, 1}, Distortion::Reason::Chosen, Progress())};
        Random random(6);
        for (int trial = 0; trial < 300; ++trial) {
            QString text;
            for (std::size_t count = random.below(15); count > 0; --count)
                text += pieces[qsizetype(random.below(pieces.size()))];
            const MappedText masked = masks[trial % 2]->apply_mapped(text);
            QCOMPARE(qsizetype(masked.origins.size()), masked.text.size());
            QCOMPARE(masked.text.count(QChar(gap_mark)), text.count(QChar(gap_mark)));
            int covered = 0;
            for (const Span origin : masked.origins)
                QCOMPARE(origin.start, std::exchange(covered, origin.end));
            QCOMPARE(covered, text.size());
        }
    }
};

DUCTUS_TEST(LanguageTest)
#include "language_test.moc"
