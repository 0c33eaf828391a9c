#include "core/methods/word_vectors/vector_files.h"

#include "core/text/normalise.h"

#include <QFile>
#include <QFileInfo>
#include <fasttext/dictionary.h>

#include <charconv>
#include <cstring>

namespace ductus {
namespace {

constexpr std::string_view vector_blanks = " \t\r\n";
constexpr std::size_t longest_vector_word = 4096;
constexpr std::size_t longest_vector_line = longest_vector_word + 40 * WordVectors::most_dimensions;
constexpr std::int32_t fasttext_magic = 793'712'314;

std::vector<std::string_view> blank_separated(std::string_view line) {
    std::vector<std::string_view> fields;
    for (std::size_t start = line.find_first_not_of(vector_blanks); start != line.npos;) {
        const std::size_t end = line.find_first_of(vector_blanks, start);
        fields.push_back(line.substr(start, end - start));
        start = line.find_first_not_of(vector_blanks, end);
    }
    return fields;
}

template <class Number>
std::optional<Number> field_number(std::string_view field) {
    Number number{};
    const auto [end, fault] = std::from_chars(field.data(), field.data() + field.size(), number);
    return fault == std::errc() && end == field.data() + field.size() ? std::optional(number) : std::nullopt;
}

/// Allocates only for bytes that it has seen, whatever sizes the file states.
class VectorFileReader {
public:
    VectorFileReader(std::string_view bytes, const WantedWords& wanted, const Progress& progress)
        : rest_(bytes), size_(bytes.size()), wanted_(wanted), progress_(progress) {}

    WordVectors read() {
        if (rest_.starts_with("\x1f\x8b") || rest_.starts_with("PK\3\4"))
            throw Error(Tr::tr("It is compressed. Unpack it first."));
        if (rest_.starts_with("\xff\xfe") || rest_.starts_with("\xfe\xff"))
            throw Error(Tr::tr("It is in UTF-16. Save it as UTF-8."));
        if (rest_.starts_with(std::string_view(reinterpret_cast<const char*>(&fasttext_magic), sizeof fasttext_magic)))
            read_fasttext_model();
        else
            read_word_list();
        Matrix rows(words_.size(), dimensions_);
        std::ranges::copy(values_, rows.values().begin());
        return {words_, std::move(rows)};
    }

private:
    std::string_view take(std::size_t count) {
        if (count > rest_.size())
            throw Error(Tr::tr("It is cut short."));
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(count);
        return taken;
    }

    template <class Value>
    Value take() {
        Value value;
        std::memcpy(&value, take(sizeof value).data(), sizeof value);
        return value;
    }

    std::string_view take_until(char end, std::size_t longest) {
        progress_.report(1 - double(rest_.size()) / double(size_));
        const std::string_view taken = take(std::min(rest_.substr(0, longest + 1).find(end), rest_.size()));
        if (taken.size() > longest)
            throw Error(Tr::tr("It is no GloVe, word2vec or fastText file."));
        take(rest_.empty() ? 0 : 1);
        return taken;
    }

    void skip_blanks() { take(std::min(rest_.find_first_not_of(vector_blanks), rest_.size())); }

    void set_dimensions(std::int64_t stated) {
        if (stated < 1 || stated > WordVectors::most_dimensions)
            throw Error(Tr::tr("Its vectors have %1 dimensions, and Ductus reads 1 to %2.")
                            .arg(stated)
                            .arg(WordVectors::most_dimensions));
        dimensions_ = std::size_t(stated);
    }

    /// Lists the word if it is wanted and new; its values must then follow.
    bool keeps(std::string_view written) {
        const QString word = normalise(QString::fromUtf8(written.data(), qsizetype(written.size())));
        if (word.isEmpty() || (words_.size() >= wanted_.first && !wanted_.words.contains(word)) || kept_.contains(word))
            return false;
        kept_.insert(word);
        words_.append(word);
        return true;
    }

    void add_value(std::optional<double> value) {
        if (!value || !is_vector_value(float(std::clamp(*value, -1e30, 1e30))))
            throw Error(
                Tr::tr("The vector of \"%1\" holds something that is no usable number.").arg(words_.back().left(40)));
        values_.push_back(float(*value));
    }

    static float stored_float(std::string_view floats, std::size_t index) {
        float value = 0;
        std::memcpy(&value, floats.data() + index * sizeof value, sizeof value);
        return value;
    }

    std::string_view next_line() const {
        const std::string_view ahead = rest_.substr(0, longest_vector_line);
        return ahead.substr(0, ahead.find('\n'));
    }

    /// GloVe has no first line with the number of words and of dimensions; word2vec and fastText have.
    void read_word_list() {
        take(rest_.starts_with("\xef\xbb\xbf") ? 3 : 0);
        skip_blanks();
        const std::vector<std::string_view> first = blank_separated(next_line());
        if (first.size() < 2 || !field_number<double>(first.back()))
            throw Error(Tr::tr("It is no GloVe, word2vec or fastText file."));
        const auto stated = first.size() == 2 ? field_number<std::uint64_t>(first[0]) : std::nullopt;
        set_dimensions(stated ? field_number<std::int64_t>(first[1]).value_or(0) : std::ssize(first) - 1);
        const std::uint64_t announced = stated.value_or(0);
        if (stated) {
            take_until('\n', longest_vector_line);
            skip_blanks();
        }
        const bool binary = stated && !next_row_is_text();
        std::uint64_t rows = 0;
        for (; !rest_.empty(); ++rows, skip_blanks())
            binary ? read_binary_row() : read_text_row(rows + 1);
        if (stated && rows != announced)
            throw Error(Tr::tr("It announces %1 words and holds %2.").arg(announced).arg(rows));
    }

    bool next_row_is_text() const {
        const std::string_view line = next_line();
        const std::string_view values = line.substr(std::min(line.find_first_of(vector_blanks), line.size()));
        // The bytes of a float may be a line end, but hardly after several that are all printable.
        return values.size() >= std::min<std::size_t>(2 * dimensions_, 8) &&
               std::ranges::all_of(values, [](char c) { return (c >= ' ' && c <= '~') || c == '\t' || c == '\r'; });
    }

    void read_text_row(std::uint64_t row) {
        const std::string_view line = take_until('\n', longest_vector_line);
        if (!keeps(line.substr(0, line.find_first_of(vector_blanks))))
            return;
        const std::vector<std::string_view> fields = blank_separated(line);
        // Some of GloVe's entries, such as ". . .", hold spaces. No token does.
        if (fields.size() > dimensions_ + 1 && !field_number<double>(fields[fields.size() - dimensions_ - 1])) {
            kept_.remove(words_.takeLast());
            return;
        }
        if (fields.size() != dimensions_ + 1)
            throw Error(
                Tr::tr("Vector %1 has %2 numbers instead of %3.").arg(row).arg(fields.size() - 1).arg(dimensions_));
        for (const std::string_view field : std::span(fields).subspan(1))
            add_value(field_number<double>(field));
    }

    void read_binary_row() {
        const std::string_view word = take_until(' ', longest_vector_word);
        const std::string_view floats = take(dimensions_ * sizeof(float));
        if (keeps(word))
            for (std::size_t dimension = 0; dimension < dimensions_; ++dimension)
                add_value(stored_float(floats, dimension));
    }

    /// fastText's own loader trusts the sizes, and holds all of a file's gigabytes in memory.
    void read_fasttext_model() {
        struct Header {
            std::int32_t magic, version, dimensions, unused[6], model, buckets, shortest, longest, rate_updates;
            double threshold;
            std::int32_t entries, words;
        };
        const auto header = take<Header>();
        const auto require = [](bool sound) {
            if (!sound)
                throw Error(Tr::tr("It is a damaged fastText model, or of an unknown version."));
        };
        require((header.version == 11 || header.version == 12) && header.words >= 0 && header.words <= header.entries &&
                header.buckets >= 0 && header.longest >= 0 && header.longest <= 64);
        set_dimensions(header.dimensions);
        take(sizeof(std::int32_t) + sizeof(std::int64_t)); // The numbers of labels and of tokens.
        const bool pruned = take<std::int64_t>() >= 0;
        std::vector<std::pair<std::string, int>> listed;
        for (int entry = 0; entry < header.entries; ++entry) {
            const std::string_view word = take_until('\0', longest_vector_word);
            take(sizeof(std::int64_t) + 1); // Its count and type.
            if (entry < header.words && keeps(word))
                listed.emplace_back(word, entry);
        }
        if (pruned || take<char>() != 0)
            throw Error(Tr::tr("It is a quantised fastText model. Choose its .bin or .vec file."));
        const std::int64_t rows = std::int64_t(header.words) + header.buckets;
        require(take<std::int64_t>() == rows && take<std::int64_t>() == header.dimensions);
        const std::string_view matrix = take(std::size_t(rows) * dimensions_ * sizeof(float));

        const auto arguments = std::make_shared<fasttext::Args>();
        arguments->bucket = header.buckets;
        arguments->minn = header.shortest;
        const bool old_classifier = header.version == 11 && header.model == int(fasttext::model_name::sup);
        arguments->maxn = old_classifier || header.buckets == 0 ? 0 : header.longest;
        if (arguments->maxn > 0) {
            QStringList others = wanted_.words.values();
            others.sort();
            for (const QString& word : std::as_const(others))
                if (word == word.toLower() && keeps(word.toStdString()))
                    listed.emplace_back(word.toStdString(), -1);
        }
        const fasttext::Dictionary letters(arguments);
        for (const auto& [word, entry] : listed) {
            progress_.check();
            std::vector<std::int32_t> buckets;
            if (word != fasttext::Dictionary::EOS)
                letters.computeSubwords((fasttext::Dictionary::BOW + word).append(fasttext::Dictionary::EOW), buckets);
            std::vector<std::size_t> parts(entry < 0 ? 0 : 1, entry);
            for (const std::int32_t bucket : buckets)
                parts.push_back(std::size_t(header.words) + bucket);
            for (std::size_t dimension = 0; dimension < dimensions_; ++dimension) {
                double mean = 0;
                for (const std::size_t part : parts)
                    mean += stored_float(matrix, part * dimensions_ + dimension) / double(parts.size());
                require(std::abs(mean) < 1e30 && is_vector_value(float(mean)));
                values_.push_back(float(mean));
            }
        }
    }

    std::string_view rest_;
    std::size_t size_;
    const WantedWords& wanted_;
    Progress progress_;
    std::size_t dimensions_ = 0;
    QStringList words_;
    QSet<QString> kept_;
    std::vector<float> values_;
};

} // namespace

WordVectors read_word_vectors(const QString& path, const WantedWords& wanted, const Progress& progress) {
    try {
        QFile file(path);
        if (!QFileInfo(path).isFile())
            throw Error(Tr::tr("There is no such file."));
        if (file.size() == 0)
            throw Error(Tr::tr("It is empty."));
        const uchar* const bytes = file.open(QFile::ReadOnly) ? file.map(0, file.size()) : nullptr;
        if (!bytes)
            throw Error(file.errorString());
        return VectorFileReader({reinterpret_cast<const char*>(bytes), std::size_t(file.size())}, wanted, progress)
            .read();
    } catch (const Error& error) {
        throw Error(Tr::tr("Cannot read the word vectors in \"%1\". %2").arg(path, error.message()));
    }
}

} // namespace ductus
