#include "core/methods/masked_method.h"

#include "core/text/masking/distortion.h"
#include "core/text/masking/pos_noise.h"

namespace ductus {
namespace {

class MaskedModel : public Model {
public:
    MaskedModel(std::shared_ptr<const Mask> mask, std::shared_ptr<const Model> model)
        : mask_(std::move(mask)), model_(std::move(model)) {}

    Scores score(std::span<const QString> texts, const Progress& progress) const override {
        const std::vector<QString> masked = mask_->apply(texts, progress.part(0, 0.3));
        return model_->score(masked, progress.part(0.3, 1));
    }

    Archive save() const override {
        Archive archive;
        archive.put_archive("mask", mask_->save());
        archive.put_archive("masked", model_->save());
        return archive;
    }

    std::shared_ptr<const Model> with_view_weights(std::span<const float> weights) const override {
        return std::make_shared<MaskedModel>(mask_, model_->with_view_weights(weights));
    }

    /// Where hiding a token cannot change the others, the text is masked once and the model's own fast way is used.
    std::vector<float> score_copies(const HiddenCopies& copies, int candidate,
                                    const Progress& progress) const override {
        if (mask_->uses_context())
            return Model::score_copies(copies, candidate, progress);
        const MappedText masked = mask_->apply_mapped(copies.text);
        const auto moved = [&](int unit) {
            return int(std::ranges::lower_bound(masked.origins, unit, {}, &Span::start) - masked.origins.begin());
        };
        HiddenCopies masked_copies = copies;
        masked_copies.text = masked.text;
        for (HiddenCopies::Piece& piece : masked_copies.pieces)
            piece.span = {moved(piece.span.start), moved(piece.span.end)};
        return model_->score_copies(masked_copies, candidate, progress);
    }

    std::optional<Contributions> contributions(const QString& text, int candidate) const override {
        const MappedText masked = mask_->apply_mapped(text);
        std::optional<Contributions> found = model_->contributions(masked.text, candidate);
        if (!found)
            return found;
        for (auto* values : {&found->by_position, &found->letters_by_position, &found->shape_by_position}) {
            std::vector<double> unmasked(values->empty() ? 0 : text.size());
            for (std::size_t unit = 0; unit < values->size(); ++unit) {
                const Span origin = masked.origins[unit];
                std::fill_n(unmasked.begin() + origin.start, origin.length(), (*values)[unit] / origin.length());
            }
            *values = std::move(unmasked);
        }
        return found;
    }

    std::optional<NamedContributions> named_contributions(const QString& text, int candidate) const override {
        return model_->named_contributions(mask_->apply_mapped(text).text, candidate);
    }

    QStringList features_of(int candidate) const override { return model_->features_of(candidate); }
    std::vector<Epoch> epochs() const override { return model_->epochs(); }
    QStringList notes() const override { return mask_->notes() + model_->notes(); }

private:
    std::shared_ptr<const Mask> mask_;
    std::shared_ptr<const Model> model_;
};

bool asks_for_mask(const TrainingSet& set) {
    return CommonSettings{set.settings}.mask != MaskKind::None;
}

struct MaskedSet {
    std::shared_ptr<const Mask> mask;
    TrainingSet set;
};

/// A mask is learnt from the texts alone, so it tells a holdout nothing about who wrote them.
MaskedSet masked_set(const TrainingSet& set, const Progress& progress) {
    std::vector<QString> texts = set.all_texts();
    const Progress learning = progress.part(0, 0.3);
    MaskedSet masked{{}, set};
    if (const CommonSettings settings{set.settings}; settings.mask == MaskKind::PosNoise)
        masked.mask = pos_noise_for(texts, settings.tagger, learning);
    else
        masked.mask = std::make_shared<Distortion>(texts, CommonWords(), Distortion::Reason::Chosen, learning);
    texts = masked.mask->apply(texts, progress.part(0.3, 1));
    for (std::size_t text = 0; text < texts.size(); ++text)
        masked.set.texts[text].text = texts[text];
    return masked;
}

class MaskedMethod : public Method {
public:
    MaskedMethod(std::shared_ptr<const Method> method, MaskKind usual_mask)
        : method_(std::move(method)), usual_mask_(usual_mask) {}

    MethodInfo info() const override {
        MethodInfo info = method_->info();
        info.settings += CommonSettings{{}, usual_mask_}.described();
        return info;
    }

    std::shared_ptr<const Model> train(const TrainingSet& set, const Progress& progress) const override {
        if (!asks_for_mask(set))
            return method_->train(set, progress);
        const MaskedSet masked = masked_set(set, progress.part(0, 0.3));
        return std::make_shared<MaskedModel>(masked.mask, method_->train(masked.set, progress.part(0.3, 1)));
    }

    Fit fit(const TrainingSet& set, std::span<const Holdout> holdouts, const Progress& progress) const override {
        if (!asks_for_mask(set))
            return method_->fit(set, holdouts, progress);
        const MaskedSet masked = masked_set(set, progress.part(0, 0.15));
        std::vector<Holdout> masked_holdouts(holdouts.begin(), holdouts.end());
        const double step = 0.15 / double(holdouts.size() + 1);
        double done = 0.15;
        for (Holdout& holdout : masked_holdouts) {
            holdout.probes = masked.mask->apply(holdout.probes, progress.part(done, done + step));
            done += step;
        }
        Fit fit = method_->fit(masked.set, masked_holdouts, progress.part(0.3, 1));
        fit.model = std::make_shared<MaskedModel>(masked.mask, fit.model);
        return fit;
    }

    std::shared_ptr<const Model> load(const Archive& archive, int candidates) const override {
        const Archive mask = archive.archive("mask");
        if (mask.entries.empty())
            return method_->load(archive, candidates);
        std::shared_ptr<const Model> model = method_->load(archive.archive("masked"), candidates);
        // No training masks an encoder's view, so nothing would count that view or weigh it.
        Archive::require(!model->has_encoder_view(), "masked");
        return std::make_shared<MaskedModel>(load_mask(mask), std::move(model));
    }

private:
    std::shared_ptr<const Method> method_;
    MaskKind usual_mask_;
};

} // namespace

std::shared_ptr<const Method> with_masking(std::shared_ptr<const Method> method, MaskKind usual_mask) {
    return std::make_shared<MaskedMethod>(std::move(method), usual_mask);
}

} // namespace ductus
