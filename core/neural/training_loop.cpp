#include "core/neural/training_loop.h"

#include "core/base/stored_layout.h"

#include <QElapsedTimer>

namespace ductus {
namespace {

constexpr qint64 checkpoint_milliseconds = 20'000;
/// A small case gets smaller batches, so that it still takes this many steps in an epoch.
constexpr int least_batches = 24;
constexpr double label_smoothing = 0.1;
/// The share of an epoch's batches that are read again to refresh the statistics.
constexpr std::size_t refreshing_one_in = 8;
constexpr std::size_t most_refreshing_batches = 60;
constexpr float mastered_accuracy = 0.95F;
constexpr float mastered_loss = 0.05F;

using Batch = std::span<const Example>;

/// Sorts `examples` by length, and deals them into batches in random order.
std::vector<Batch> batches_of(std::vector<Example>& examples, int most, Random& random) {
    random.shuffle(examples);
    std::ranges::stable_sort(examples, {}, &Example::length);
    std::vector<Batch> batches;
    for (auto first = examples.begin(); first != examples.end(); first += std::ssize(batches.back()))
        batches.emplace_back(first,
                             std::find_if(first, first + std::min<std::ptrdiff_t>(most, examples.end() - first),
                                          [&](const Example& next) { return 4 * next.length > 5 * first->length; }));
    random.shuffle(batches);
    return batches;
}

/// For each label, the weight that gives every class the same total, and an example 1 on average.
Tensor class_weights(const Tensor& labels) {
    const Tensor counts = at::bincount(labels).to(at::kFloat);
    return (labels.numel() / (counts.count_nonzero() * counts.clamp_min(1)));
}

Tensor labels_of(Batch examples, at::Device device) {
    std::vector<int> labels(examples.size());
    std::ranges::transform(examples, labels.begin(), &Example::label);
    return tensor_of(labels, device);
}

Tensor losses_of(const Tensor& logits, const Tensor& labels, double smoothing = 0) {
    return at::cross_entropy_loss(logits, labels, {}, at::Reduction::None, -100, smoothing);
}

double macro_f1(const Tensor& guesses, const Tensor& labels, std::int64_t classes) {
    const Tensor written = at::bincount(labels, {}, classes);
    const Tensor hits = at::bincount(labels.masked_select(guesses == labels), {}, classes);
    return (2 * hits / (written + at::bincount(guesses, {}, classes))).masked_select(written > 0).mean().item<double>();
}

class TrainingRun {
public:
    TrainingRun(Parameters& parameters, const Exercise& exercise, const TrainingOptions& options)
        : parameters_(parameters), exercise_(exercise), options_(options),
          optimiser_(parameters, options.learning_rate, exercise.regimen()),
          held_out_(tensor_of(exercise.held_out_labels(), parameters.device())) {}

    TrainedWeights run(const Progress& progress) {
        resume();
        clock_.start();
        try {
            while (!place_.finished)
                run_epoch(progress);
        } catch (const Cancelled&) {
            keep_checkpoint();
            throw;
        }
        keep_checkpoint();
        return result_;
    }

private:
    /// All that a checkpoint needs beside the weights. Plain bytes, as it is stored that way.
    struct Place {
        double seconds = 0;
        double loss = 0;
        double right = 0;
        double seen = 0;
        double best_gain = -1e9;
        int batch = 0;
        int best_epoch = 0;
        int finished = 0;
        int reserved = 0;
    };

    double seconds() const { return place_.seconds + double(clock_.elapsed()) / 1000; }

    void run_epoch(const Progress& progress) {
        const auto epoch = std::uint64_t(result_.epochs.size());
        Random random(options_.seed, (epoch + 1) << 32);
        std::vector<Example> examples = exercise_.examples(random);
        if (examples.empty())
            throw Error(Tr::tr("There is too little text to train a network on."));
        const int size = std::min(options_.batch, std::max(4, int(examples.size()) / least_batches));
        const Tensor weights = class_weights(labels_of(examples, parameters_.device()));
        const std::vector<Batch> batches = batches_of(examples, size, random);
        while (std::size_t(place_.batch) < batches.size() && !result_.out_of_time) {
            const double done = (double(epoch) + place_.batch / double(batches.size())) / options_.epochs;
            progress.report(std::min(1.0, std::max(done, seconds() / (60 * options_.minutes))));
            Dropout dropout(Random(options_.seed, ((epoch + 1) << 32) + 1 + place_.batch));
            learn_from(batches[place_.batch], weights / size, dropout);
            ++place_.batch;
            result_.out_of_time = seconds() > 60 * options_.minutes;
            if (clock_.elapsed() > checkpoint_milliseconds)
                keep_checkpoint();
        }
        end_epoch(batches, progress.silent());
    }

    void learn_from(Batch batch, const Tensor& weights, Dropout& dropout) {
        const Tensor labels = labels_of(batch, parameters_.device());
        const Tensor logits = exercise_.logits(batch, dropout);
        optimiser_.descend(at::dot(losses_of(logits, labels, label_smoothing), weights.index_select(0, labels)));
        place_.loss += losses_of(logits.detach(), labels).sum().item<double>();
        place_.right += (logits.argmax(1) == labels).sum().item<double>();
        place_.seen += double(batch.size());
    }

    void end_epoch(std::span<const Batch> batches, const Progress& progress) {
        Epoch figures{float(place_.loss / place_.seen), float(place_.right / place_.seen)};
        optimiser_.swap_average();
        {
            std::vector<std::pair<Tensor, Tensor>> statistics;
            for (const Parameters::Entry& entry : parameters_.entries())
                if (entry.is_statistic)
                    statistics.emplace_back(entry.value, entry.value.clone());
            const auto swap_back = qScopeGuard([&] {
                for (const auto& [statistic, before] : statistics)
                    statistic.copy_(before);
                optimiser_.swap_average();
            });
            if (!statistics.empty())
                refresh_statistics(batches, progress);
            const double gain = held_out_.numel() > 0 ? judge(figures, progress) : double(result_.epochs.size());
            result_.epochs.push_back(figures);
            if (gain > place_.best_gain) {
                place_.best_gain = gain;
                place_.best_epoch = int(result_.epochs.size());
                result_.weights = parameters_.save();
            }
        }
        const int done = int(result_.epochs.size());
        place_.finished = result_.out_of_time || done >= options_.epochs ||
                          done - place_.best_epoch >= options_.patience || is_mastered(figures);
        place_.batch = 0;
        place_.loss = place_.right = place_.seen = 0;
        show_epochs();
    }

    /// Where writers are easy to tell apart, the loss creeps towards 0 for ever, which is not worth waiting for. A few
    /// held-out texts may be right by luck, so the examples must be learnt too.
    bool is_mastered(const Epoch& figures) const {
        return held_out_.numel() > 0 && figures.accuracy >= mastered_accuracy && figures.held_out_loss <= mastered_loss;
    }

    /// Batch normalisation has seen other weights than the averaged ones, and texts with parts dropped out.
    void refresh_statistics(std::span<const Batch> batches, const Progress& progress) const {
        Dropout none;
        for (const Batch batch : batches.first(std::min(batches.size() / refreshing_one_in, most_refreshing_batches))) {
            progress.check();
            exercise_.logits(batch, none);
        }
    }

    /// The loss is taken at the best temperature, since calibration will undo any overconfidence.
    double judge(Epoch& figures, const Progress& progress) const {
        const at::NoGradGuard no_gradients;
        const Tensor logits = exercise_.held_out_logits(progress);
        const Tensor weights = class_weights(held_out_).index_select(0, held_out_);
        figures.held_out_loss = 1e6F;
        for (int power = -8; power <= 12; ++power)
            figures.held_out_loss =
                std::min(figures.held_out_loss,
                         (losses_of(logits * std::exp2(power / 4.0), held_out_) * weights).mean().item<float>());
        const Tensor guesses = logits.argmax(1);
        figures.held_out_accuracy = (guesses == held_out_).to(at::kFloat).mean().item<float>();
        return options_.stop_on_f1 ? macro_f1(guesses, held_out_, logits.size(1)) : -figures.held_out_loss;
    }

    void show_epochs() const {
        if (options_.watch.on_epochs)
            options_.watch.on_epochs(result_.epochs);
    }

    void keep_checkpoint() {
        place_.seconds += double(clock_.restart()) / 1000;
        if (!options_.watch.keep_checkpoint)
            return;
        Archive state = result_.save();
        static_assert(is_stored_as(Place{.seconds = 1,
                                         .loss = 2,
                                         .right = 3,
                                         .seen = 4,
                                         .best_gain = 5,
                                         .batch = 6,
                                         .best_epoch = 7,
                                         .finished = 8},
                                   1.0, 2.0, 3.0, 4.0, 5.0, 6, 7, 8, 0));
        state.put_value("place", place_);
        if (!place_.finished)
            state.put_archive("optimiser", optimiser_.save());
        options_.watch.keep_checkpoint(options_.checkpoint_key, state);
    }

    void resume() {
        const Archive state =
            options_.watch.find_checkpoint ? options_.watch.find_checkpoint(options_.checkpoint_key) : Archive();
        if (state.entries.empty())
            return;
        place_ = state.value<Place>("place");
        result_ = TrainedWeights::load(state);
        Archive::require(place_.batch >= 0 && place_.best_epoch >= 0 && place_.seconds >= 0, "place");
        if (!place_.finished)
            optimiser_.restore(state.archive("optimiser"));
        show_epochs();
    }

    Parameters& parameters_;
    const Exercise& exercise_;
    const TrainingOptions& options_;
    Optimiser optimiser_;
    Tensor held_out_;
    Place place_;
    TrainedWeights result_;
    /// Since the last checkpoint.
    QElapsedTimer clock_;
};

} // namespace

TrainedWeights train_network(Parameters& parameters, const Exercise& exercise, const TrainingOptions& options,
                             const Progress& progress) {
    return TrainingRun(parameters, exercise, options).run(progress);
}

} // namespace ductus
