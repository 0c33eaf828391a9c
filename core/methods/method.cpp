#include "core/methods/method.h"

namespace ductus {

std::vector<QString> TrainingSet::all_texts() const {
    std::vector<QString> all(texts.size());
    std::ranges::transform(texts, all.begin(), &TrainingText::text);
    return all;
}

Fit Method::fit(const TrainingSet& set, std::span<const Holdout> holdouts, const Progress& progress) const {
    const bool trains_on_all = std::ranges::none_of(holdouts, &Holdout::gives_model);
    const double step = 1.0 / double(holdouts.size() + std::size_t(trains_on_all));
    Fit result;
    for (const Holdout& holdout : holdouts) {
        TrainingSet rest{{}, set.candidates, set.seed, set.settings, set.watch};
        for (int text = 0; text < int(set.texts.size()); ++text)
            if (!std::ranges::binary_search(holdout.left_out, text))
                rest.texts.push_back(set.texts[text]);
        const double done = step * double(result.held_out.size());
        const Progress part = progress.part(done, done + step);
        const std::shared_ptr<const Model> model = train(rest, part.part(0, 0.85));
        result.held_out.push_back(model->score(holdout.probes, part.part(0.85, 1)));
        if (holdout.gives_model)
            result.model = model;
    }
    if (trains_on_all)
        result.model = train(set, progress.part(1 - step, 1));
    return result;
}

} // namespace ductus
