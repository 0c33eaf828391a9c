#include "core/methods/method.h"

namespace ductus {

std::vector<QString> TrainingSet::all_texts() const {
    std::vector<QString> all(texts.size());
    std::ranges::transform(texts, all.begin(), &TrainingText::text);
    return all;
}

Fit Method::fit(const TrainingSet& set, std::span<const Holdout> holdouts, const Progress& progress) const {
    const double step = 1.0 / double(holdouts.size() + 1);
    Fit result;
    for (const Holdout& holdout : holdouts) {
        TrainingSet rest{{}, set.candidates, set.seed, set.settings, set.watch};
        for (int text = 0; text < int(set.texts.size()); ++text)
            if (!std::ranges::binary_search(holdout.left_out, text))
                rest.texts.push_back(set.texts[text]);
        const double done = step * double(result.held_out.size());
        const Progress part = progress.part(done, done + step);
        result.held_out.push_back(train(rest, part.part(0, 0.7))->score(holdout.probes, part.part(0.7, 1)));
    }
    result.model = train(set, progress.part(1 - step, 1));
    return result;
}

} // namespace ductus
