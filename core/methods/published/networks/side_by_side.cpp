#include "core/methods/published/networks/side_by_side.h"

#include "core/base/parallel.h"

#include <mutex>
#include <thread>

namespace ductus {
namespace {

template <class Result, class... Arguments>
void call_in_turns(std::function<Result(Arguments...)>& function, std::mutex& turn) {
    if (function)
        function = [inner = function, &turn](Arguments... arguments) {
            const std::lock_guard lock(turn);
            return inner(arguments...);
        };
}

} // namespace

Fit fit_side_by_side(const Method& method, const TrainingSet& set, std::span<const Holdout> holdouts,
                     const Progress& progress) {
    std::mutex turn;
    TrainingSet shown = set;
    call_in_turns(shown.watch.on_epochs, turn);
    call_in_turns(shown.watch.keep_checkpoint, turn);
    call_in_turns(shown.watch.find_checkpoint, turn);
    TrainingSet unseen = shown;
    unseen.watch.on_epochs = {};

    // The training on all texts is the longest, so it starts first.
    const std::size_t on_all = std::ranges::none_of(holdouts, &Holdout::gives_model) ? 1 : 0;
    const std::size_t count = on_all + holdouts.size();
    const std::size_t cores = thread_count();
    Fit result{{}, std::vector<Scores>(holdouts.size())};
    // The thread that takes the first training speaks for all.
    std::atomic<std::thread::id> speaker;
    double reported = 0;
    parallel_for(count, progress.silent(), [&](std::size_t training) {
        if (training == 0)
            speaker = std::this_thread::get_id();
        const bool speaks = speaker.load() == std::this_thread::get_id();
        const double until = double(std::min(count, training + cores)) / double(count);
        const Progress own = speaks ? progress.part(std::exchange(reported, until), until) : progress.silent();
        const TrainingSet& texts = speaks ? shown : unseen;
        if (training < on_all) {
            result.model = method.train(texts, own);
            return;
        }
        // So that nothing else is trained for it.
        Holdout alone = holdouts[training - on_all];
        const bool gives_model = std::exchange(alone.gives_model, true);
        Fit fit = method.Method::fit(texts, {&alone, 1}, own);
        result.held_out[training - on_all] = std::move(fit.held_out.front());
        if (gives_model)
            result.model = fit.model;
    });
    return result;
}

} // namespace ductus
