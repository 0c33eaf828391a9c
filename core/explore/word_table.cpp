#include "core/explore/word_table.h"

#include "core/base/parallel.h"
#include "core/explore/selection.h"
#include "core/explore/token_streams.h"

namespace ductus {
namespace {

constexpr int least_sample_words = 20;
constexpr int steady_document_words = 200;
constexpr int least_pool_words = 1000;
constexpr int most_pools_each = 10;
constexpr int least_style_samples = 3;
/// More points than this hide one another.
constexpr int most_legible_samples = 1000;

/// The documents of each sample.
using SampleMembers = std::vector<std::vector<int>>;

class Sampler {
public:
    Sampler(std::span<const Document> documents, std::span<const int> words) : documents_(documents), words_(words) {
        for (int i = 0; i < int(documents.size()); ++i) {
            if (is_attributed(documents[i]) && words[i] > 0)
                writings_[source_of(documents[i])].push_back(i);
            if (words[i] >= least_sample_words)
                (is_attributed(documents[i]) ? attributed_ : disputed_).push_back(i);
        }
    }

    SampleMembers fill(WordTable& table, SamplePooling pooling, SampleLimits limits) {
        const bool all_fit =
            std::ssize(attributed_) <= limits.fitted &&
            std::ssize(attributed_) + std::ssize(disputed_) <= std::min(limits.all, most_legible_samples);
        const bool pools =
            !writings_.empty() &&
            (pooling == SamplePooling::Always || (pooling == SamplePooling::Automatic && (!all_fit || mostly_short())));
        auto too_short = std::ssize(documents_) - std::ssize(attributed_) - std::ssize(disputed_);
        if (pools) {
            too_short = std::ranges::count_if(documents_, std::not_fn(is_attributed)) - std::ssize(disputed_);
            if (std::ssize(disputed_) > limits.beside_pools) {
                table.notes
                    << Tr::tr("The %L1 questioned or unassigned documents are left out: choose at most %L2 of them.")
                           .arg(disputed_.size())
                           .arg(limits.beside_pools);
                disputed_.clear();
            }
            add_pools(table, std::min(limits.fitted, limits.all - int(disputed_.size())));
        } else {
            add_documents(table, attributed_);
        }
        table.fitted = int(members_.size());
        add_documents(table, disputed_);
        if (table.fitted < least_style_samples)
            table.fitted = int(members_.size());
        if (too_short > 0)
            table.notes
                << Tr::tr("Documents left out for having under %1 words: %L2.").arg(least_sample_words).arg(too_short);
        if (std::ssize(members_) < least_style_samples)
            throw Error(Tr::tr("At least three texts of %1 words or more are needed.").arg(least_sample_words));
        if (std::ssize(members_) > limits.all || table.fitted > limits.fitted)
            throw Error(Tr::tr("There are %L1 texts to place, and this view holds %L2. Choose fewer documents, or pool "
                               "them by writer.")
                            .arg(members_.size())
                            .arg(table.fitted > limits.fitted ? limits.fitted : limits.all));
        return std::move(members_);
    }

private:
    static QString source_of(const Document& document) {
        return is_attributed(document) && !document.author.isEmpty() ? document.author : role_set_label(document.role);
    }

    bool mostly_short() const {
        const auto steady =
            std::ranges::count_if(attributed_, [this](int i) { return words_[i] >= steady_document_words; });
        // Pooling a handful of short texts would leave nothing to draw.
        return 2 * steady < std::ranges::count_if(documents_, is_attributed) &&
               std::ssize(writings_) >= least_style_samples;
    }

    void add_sample(WordTable& table, QString label, std::vector<int> members) {
        const Document& first = documents_[members.front()];
        StyleSample sample{std::move(label), source_of(first), first.role};
        for (const int member : members) {
            sample.documents << documents_[member].id;
            sample.words += words_[member];
        }
        table.samples.push_back(std::move(sample));
        members_.push_back(std::move(members));
    }

    void add_documents(WordTable& table, std::span<const int> documents) {
        for (const int document : documents)
            add_sample(table, documents_[document].id, {document});
    }

    void add_pools(WordTable& table, int room) {
        const int each = std::clamp(room / int(writings_.size()), 1, most_pools_each);
        for (const auto& [writer, own] : writings_) {
            qint64 total = 0;
            for (const int document : own)
                total += words_[document];
            const qint64 count = std::clamp<qint64>(total / least_pool_words, 1, each);
            SampleMembers pools(count);
            qint64 passed = 0;
            for (const int document : own) {
                pools[(passed + words_[document] / 2) * count / total].push_back(document);
                passed += words_[document];
            }
            std::erase(pools, std::vector<int>());
            for (std::size_t pool = 0; pool < pools.size(); ++pool)
                add_sample(table, pools.size() > 1 ? QString("%1 #%2").arg(writer, QString::number(pool + 1)) : writer,
                           std::move(pools[pool]));
        }
        table.notes.prepend(Tr::tr("Each writer's consecutive documents are pooled into samples."));
    }

    std::span<const Document> documents_;
    std::span<const int> words_;
    std::map<QString, std::vector<int>> writings_;
    std::vector<int> attributed_;
    std::vector<int> disputed_;
    SampleMembers members_;
};

std::vector<int> choose_table_words(const TokenStreams& tokens, std::span<const std::vector<int>> fitted,
                                    const WordTableOptions& options) {
    std::vector<bool> is_fitted(tokens.streams.size());
    for (const std::vector<int>& members : fitted)
        for (const int member : members)
            is_fitted[member] = true;
    std::vector<qint64> frequency = tokens.frequencies([&](std::size_t document) { return bool(is_fitted[document]); });
    if (options.without_topic) {
        const std::vector<bool> is_function = tokens.function_words(frequency);
        for (std::size_t type = 0; type < frequency.size(); ++type)
            frequency[type] *= int(is_function[type]);
    }
    return tokens.commonest_words(frequency, options.words);
}

/// False if no word's frequency varies.
bool standardise_columns(Matrix& values, int fitted) {
    bool varies = false;
    for (std::size_t column = 0; column < values.columns(); ++column) {
        double mean = 0;
        double squares = 0;
        for (int row = 0; row < fitted; ++row)
            mean += values(row, column);
        mean /= fitted;
        for (int row = 0; row < fitted; ++row)
            squares += std::pow(values(row, column) - mean, 2);
        const double spread = std::sqrt(squares / (fitted - 1));
        varies |= spread > 0;
        for (std::size_t row = 0; row < values.rows(); ++row)
            values(row, column) = spread > 0 ? float((values(row, column) - mean) / spread) : 0;
    }
    return varies;
}

void warn_of_short_samples(WordTable& table) {
    std::vector<int> sizes(table.fitted);
    for (int i = 0; i < table.fitted; ++i)
        sizes[i] = table.samples[i].words;
    std::ranges::sort(sizes);
    const int usual = sizes[sizes.size() / 2];
    const auto count = std::ranges::count_if(std::span(table.samples).subspan(table.fitted),
                                             [usual](const StyleSample& sample) { return 4 * sample.words < usual; });
    if (count > 0)
        table.notes << Tr::tr("Questioned or unassigned texts with under a quarter of the usual %L1 words: %L2. Their "
                              "places are largely chance.")
                           .arg(usual)
                           .arg(count);
}

DUCTUS_VECTORISED float mean_difference(std::span<const float> first, std::span<const float> second) {
    float sum = 0;
#pragma omp simd reduction(+ : sum)
    for (std::size_t i = 0; i < first.size(); ++i)
        sum += std::abs(first[i] - second[i]);
    return sum / float(first.size());
}

DUCTUS_VECTORISED float cosine_difference(std::span<const float> first, std::span<const float> second) {
    float product = 0;
    float first_squares = 0;
    float second_squares = 0;
#pragma omp simd reduction(+ : product, first_squares, second_squares)
    for (std::size_t i = 0; i < first.size(); ++i) {
        product += first[i] * second[i];
        first_squares += first[i] * first[i];
        second_squares += second[i] * second[i];
    }
    const float lengths = std::sqrt(first_squares) * std::sqrt(second_squares);
    return lengths > 0 ? std::max(1 - product / lengths, 0.0F) : 1;
}

} // namespace

WordTable tabulate_words(std::span<const Document> documents, const WordTableOptions& options, SampleLimits limits,
                         const Progress& progress) {
    const TokenStreams tokens(documents, progress.part(0, 0.9));
    WordTable table;
    const SampleMembers members = Sampler(documents, tokens.words).fill(table, options.pooling, limits);
    std::vector<int> column_of(tokens.types.size(), -1);
    for (const int type : choose_table_words(tokens, std::span(members).first(table.fitted), options)) {
        column_of[type] = int(table.words.size());
        table.words << tokens.types[type].text;
    }
    table.scores = Matrix(members.size(), table.words.size());
    parallel_for(members.size(), progress.part(0.9, 1), [&](std::size_t sample) {
        const std::span<float> row = table.scores.row(sample);
        for (const int member : members[sample])
            for (const int token : tokens.streams[member])
                if (token != TokenStreams::gap && column_of[token] >= 0)
                    ++row[column_of[token]];
        for (float& count : row)
            count /= float(table.samples[sample].words);
    });
    if (table.words.size() < 2 || !standardise_columns(table.scores, table.fitted))
        throw Error(Tr::tr("These texts do not differ in their commonest words, so there is nothing to draw."));
    warn_of_short_samples(table);
    return table;
}

Matrix style_distances(const Matrix& scores, std::size_t columns, StyleDistance distance, const Progress& progress) {
    const auto between = distance == StyleDistance::Burrows ? mean_difference : cosine_difference;
    Matrix distances(scores.rows(), columns);
    parallel_for(scores.rows(), progress, [&](std::size_t row) {
        for (std::size_t column = 0; column < columns; ++column)
            distances(row, column) = row == column ? 0 : between(scores.row(row), scores.row(column));
    });
    return distances;
}

} // namespace ductus
