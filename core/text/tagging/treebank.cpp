#include "core/text/tagging/treebank.h"

#include <QFile>
#include <QStringDecoder>

namespace ductus {
namespace {

const QStringList universal_tags{"ADJ",  "ADP",  "ADV",   "AUX",   "CCONJ", "DET", "INTJ", "NOUN", "NUM",
                                 "PART", "PRON", "PROPN", "PUNCT", "SCONJ", "SYM", "VERB", "X"};
constexpr qint64 longest_treebank_line = 100'000;
/// Training the parser takes time that grows with the square of a sentence's length.
constexpr int longest_treebank_sentence = 2000;

/// Takes a file's lines. Its errors give only the cause.
class ConlluReader {
public:
    Treebank sentences;

    void read(QStringView line) {
        if (line.isEmpty())
            return end_sentence();
        if (line.startsWith(u'#'))
            return;
        const QList<QStringView> fields = line.split(u'\t');
        if (fields.size() != 10 || fields[1].isEmpty())
            throw Error(Tr::tr("a CoNLL-U line has ten fields with tabs between them, and none is empty"));
        const QStringView id = fields[0];
        const qsizetype dash = id.indexOf(u'-');
        if (dash >= 0)
            sentence_.contractions.push_back(
                {fields[1].toString(), id.first(dash).toInt() - 1, id.sliced(dash + 1).toInt() - 1});
        else if (!id.contains(u'.'))
            read_word(fields);
    }

    void end_sentence() {
        const int words = int(sentence_.words.size());
        for (const TreebankSentence::Contraction& contraction : sentence_.contractions)
            if (contraction.first < 0 || contraction.first > contraction.last || contraction.last >= words)
                throw Error(Tr::tr("the sentence that ends here has a range of words that it does not hold"));
        if (int(sentence_.heads.size()) < words) {
            sentence_.heads.clear();
            sentence_.relations.clear();
        }
        if (std::ranges::any_of(sentence_.heads, [words](int head) { return head >= words; }))
            throw Error(Tr::tr("the sentence that ends here has a head beyond its last word"));
        if (words > 0)
            sentences.push_back(std::exchange(sentence_, {}));
    }

private:
    void read_word(const QList<QStringView>& fields) {
        const qsizetype number = sentence_.words.size() + 1;
        if (fields[0].toInt() != number)
            throw Error(Tr::tr("word %1 of the sentence should come next").arg(number));
        if (number > longest_treebank_sentence)
            throw Error(Tr::tr("a sentence may have at most %1 words").arg(longest_treebank_sentence));
        const qsizetype tag = universal_tags.indexOf(fields[3]);
        if (tag < 0)
            throw Error(Tr::tr("\"%1\" is not a universal part-of-speech tag").arg(fields[3].left(40)));
        sentence_.words.append(fields[1].toString());
        sentence_.tags.push_back(Tag(tag));
        if (fields[6] == u"_")
            return;
        bool is_number = false;
        const int head = fields[6].toInt(&is_number);
        if (!is_number || head < 0 || head == number)
            throw Error(Tr::tr("the head must be 0 or the number of another word"));
        sentence_.heads.push_back(head - 1);
        sentence_.relations.append(fields[7].split(u':').front().toString());
    }

    TreebankSentence sentence_;
};

} // namespace

Treebank read_treebank(const QString& path, const Progress& progress) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(Tr::tr("Cannot read %1: %2.").arg(path, file.errorString()));
    const auto size = double(std::max<qint64>(file.size(), 1));
    QStringDecoder decode(QStringDecoder::Utf8);
    ConlluReader reader;
    qint64 number = 0;
    try {
        for (QByteArray bytes(longest_treebank_line + 2, '\0');;) {
            const qint64 length = file.readLine(bytes.data(), bytes.size());
            if (length <= 0)
                break;
            ++number;
            progress.report(std::min(1.0, double(file.pos()) / size));
            if (length > longest_treebank_line)
                throw Error(Tr::tr("a line may have at most %1 bytes").arg(longest_treebank_line));
            const QString line = decode(QByteArrayView(bytes).first(length));
            if (decode.hasError())
                throw Error(Tr::tr("CoNLL-U must be UTF-8"));
            reader.read(QStringView(line).trimmed());
        }
        reader.end_sentence();
    } catch (const Error& error) {
        throw Error(Tr::tr("%1, line %2: %3.").arg(path, QString::number(number), error.message()));
    }
    if (reader.sentences.empty())
        throw Error(Tr::tr("%1 holds no sentences.").arg(path));
    return std::move(reader.sentences);
}

} // namespace ductus
