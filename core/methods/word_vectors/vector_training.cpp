#include "core/methods/word_vectors/vector_training.h"

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/text/tokens.h"

#include <fasttext/densematrix.h>
#include <fasttext/loss.h>
#include <fasttext/model.h>

// fastText's model is driven directly: its own trainer reads a file, and fills 160 MB of tables whatever the texts.

namespace ductus {
namespace {

// fastText's defaults.
constexpr int context_window = 5;
constexpr int negative_samples = 5;
constexpr double first_learning_rate = 0.05;
constexpr double sampling_threshold = 1e-4;
constexpr std::size_t usual_vector_epochs = 5;

/// A large case gets fewer epochs, so that training reads about this many tokens.
constexpr std::size_t vector_token_budget = 7'000'000;
constexpr std::size_t most_trained_words = 100'000;
constexpr float trained_spread = 0.4F;

DUCTUS_VECTORISED float row_product(const float* first, const float* second, std::int64_t size) {
    float sum = 0;
#pragma omp simd reduction(+ : sum)
    for (std::int64_t i = 0; i < size; ++i)
        sum += first[i] * second[i];
    return sum;
}

DUCTUS_VECTORISED void add_row_multiple(float* sum, const float* row, float factor, std::int64_t size) {
#pragma omp simd
    for (std::int64_t i = 0; i < size; ++i)
        sum[i] += factor * row[i];
}

/// The packaged library's loops over a row are scalar.
class VectorisedRows : public fasttext::DenseMatrix {
public:
    using DenseMatrix::DenseMatrix;

    float dotRow(const fasttext::Vector& vector, std::int64_t row) const override {
        const float product = row_product(&at(row, 0), vector.data(), n_);
        if (std::isnan(product))
            throw EncounteredNaNError();
        return product;
    }
    void addVectorToRow(const fasttext::Vector& vector, std::int64_t row, float factor) override {
        add_row_multiple(&at(row, 0), vector.data(), factor, n_);
    }
    void addRowToVector(fasttext::Vector& vector, std::int32_t row) const override { addRowToVector(vector, row, 1); }
    void addRowToVector(fasttext::Vector& vector, std::int32_t row, float factor) const override {
        add_row_multiple(vector.data(), &at(row, 0), factor, n_);
    }
};

/// Draws words by the square root of their count, as fastText does, from a table that fits the vocabulary.
class FittedSampling : public fasttext::NegativeSamplingLoss {
public:
    FittedSampling(std::shared_ptr<fasttext::Matrix>& output, std::span<const int> counts)
        : NegativeSamplingLoss(output, negative_samples, {}) {
        for (int word = 0; word < int(counts.size()); ++word)
            negatives_.insert(negatives_.end(), std::size_t(4 * std::sqrt(counts[word])), word);
        uniform_ = std::uniform_int_distribution<std::size_t>(0, negatives_.size() - 1);
    }
};

/// Texts as the numbers of their words, the commonest word first.
struct NumberedTexts {
    QStringList words;
    std::vector<int> counts;
    std::vector<std::vector<int>> texts;
    std::size_t tokens = 0;

    NumberedTexts(std::span<const QString> written, const Progress& progress) : texts(written.size()) {
        QHash<QString, int> numbers;
        QStringList seen;
        std::vector<int> uses;
        for (std::size_t text = 0; text < written.size(); ++text) {
            progress.report(double(text) / double(written.size()));
            for (const Token& token : tokenise(written[text])) {
                const QString word = token.in(written[text]).toString().toLower();
                int& number = numbers[word];
                if (number == 0) {
                    seen.append(word);
                    uses.push_back(0);
                    number = int(seen.size());
                }
                ++uses[number - 1];
                texts[text].push_back(number - 1);
            }
        }
        std::vector<int> order(uses.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, std::greater(), [&](int word) { return uses[word]; });
        std::vector<int> ranks(uses.size(), -1);
        for (const int word : order) {
            if (uses[word] < 2 || counts.size() == most_trained_words)
                break;
            ranks[word] = int(counts.size());
            words.append(seen[word]);
            counts.push_back(uses[word]);
            tokens += uses[word];
        }
        for (std::vector<int>& text : texts) {
            for (int& word : text)
                word = ranks[word];
            std::erase(text, -1);
        }
    }
};

void learn_around(std::span<const int> window, const std::vector<int>& line, int centre, VectorTask task, float rate,
                  fasttext::Model& model, fasttext::Model::State& state, std::vector<int>& input) {
    input.clear();
    if (task == VectorTask::SkipGram)
        input.push_back(line[centre]);
    for (const int& neighbour : window) {
        const int position = int(&neighbour - line.data());
        if (position == centre)
            continue;
        if (task == VectorTask::SkipGram)
            model.update(input, line, position, rate, state);
        else
            input.push_back(neighbour);
    }
    if (task == VectorTask::Cbow && !input.empty())
        model.update(input, line, centre, rate, state);
}

void run_vector_epochs(NumberedTexts& corpus, const std::shared_ptr<VectorisedRows>& vectors, VectorTask task,
                       Random& random, const Progress& progress) {
    std::shared_ptr<fasttext::Matrix> output = std::make_shared<VectorisedRows>(vectors->rows(), vectors->cols());
    fasttext::Model model(vectors, output, std::make_shared<FittedSampling>(output, corpus.counts), false);
    fasttext::Model::State state(int(vectors->cols()), int(vectors->rows()), int(random.below(1 << 30)));

    const std::size_t epochs = std::min(usual_vector_epochs, vector_token_budget / corpus.tokens + 1);
    const auto total = double(epochs * corpus.tokens);
    double read = 0;
    std::vector<int> line, input;
    for (std::size_t epoch = 0; epoch < epochs; ++epoch) {
        random.shuffle(corpus.texts);
        for (const std::vector<int>& text : corpus.texts) {
            line.clear();
            for (const int word : text) {
                const double rarity = sampling_threshold * double(corpus.tokens) / corpus.counts[word];
                if (random.uniform() < std::sqrt(rarity) + rarity)
                    line.push_back(word);
            }
            const int size = int(line.size());
            for (int centre = 0; centre < size; ++centre) {
                const double done = (read + double(text.size()) * centre / size) / total;
                progress.report(done);
                const int reach = 1 + int(random.below(context_window));
                const std::span window(line.begin() + std::max(0, centre - reach),
                                       line.begin() + std::min(size, centre + reach + 1));
                learn_around(window, line, centre, task, float(first_learning_rate * (1 - done)), model, state, input);
            }
            read += double(text.size());
        }
    }
}

/// Vectors from little text nearly all point one way, which hides what tells the words apart. Gram-Schmidt over the
/// columns gives each direction the same spread.
Matrix whitened(const VectorisedRows& vectors, const Progress& progress) {
    const std::int64_t words = vectors.rows();
    Matrix result(words, vectors.cols());
    // The first is constant, so that the others have mean 0.
    std::vector<std::vector<float>> basis{std::vector<float>(words, 1 / std::sqrt(float(words)))};
    basis.reserve(result.columns() + 1);
    for (std::int64_t dimension = 0; dimension < std::min(vectors.cols(), words - 1); ++dimension) {
        progress.report(double(dimension) / double(vectors.cols()));
        std::vector<float> column(words);
        for (std::int64_t word = 0; word < words; ++word)
            column[word] = vectors.at(word, dimension);
        for (const std::vector<float>& earlier : basis)
            add_row_multiple(column.data(), earlier.data(), -row_product(column.data(), earlier.data(), words), words);
        const float length = std::max(1e-12F, std::sqrt(row_product(column.data(), column.data(), words)));
        for (std::int64_t word = 0; word < words; ++word) {
            column[word] /= length;
            result(word, dimension) = column[word] * trained_spread * std::sqrt(float(words));
        }
        basis.push_back(std::move(column));
    }
    return result;
}

} // namespace

WordVectors train_word_vectors(std::span<const QString> texts, int dimensions, VectorTask task, std::uint64_t seed,
                               const Progress& progress) {
    NumberedTexts corpus(texts, progress.part(0, 0.03));
    // With one word there is no other to draw as a negative sample, and fastText would draw for ever.
    if (corpus.words.size() < 2)
        return {corpus.words, Matrix(corpus.words.size(), dimensions)};

    Random random(seed);
    const auto vectors = std::make_shared<VectorisedRows>(corpus.words.size(), dimensions);
    std::generate_n(vectors->data(), corpus.words.size() * dimensions,
                    [&] { return float((2 * random.uniform() - 1) / dimensions); });
    run_vector_epochs(corpus, vectors, task, random, progress.part(0.03, 0.95));
    return {corpus.words, whitened(*vectors, progress.part(0.95, 1))};
}

} // namespace ductus
