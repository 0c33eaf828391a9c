#include "core/methods/default/encoded_model.h"

#include "core/base/parallel.h"
#include "core/features/feature_space.h"
#include "core/methods/encoder/activation_profiles.h"

#include <mutex>

namespace ductus {
namespace {

/// Bounds the memory for profiles.
constexpr std::size_t texts_profiled_together = 4096;

class EncoderView {
public:
    /// With its intercepts, the rows of `products` add up to the view's scores.
    using Account = TokenProducts;

    EncoderView(std::shared_ptr<const TextEncoder> encoder, ProfileScale scale, ProfileWeights weights)
        : encoder_(std::move(encoder)), scale_(std::move(scale)), weights_(std::move(weights)) {}

    float intercept(int candidate) const { return weights_.intercepts()[candidate]; }

    Matrix score(std::span<const QString> texts, const Progress& progress) const {
        Matrix scores(texts.size(), weights_.intercepts().size());
        if (const std::shared_ptr<const Studied> last = last_studied();
            last && texts.size() == 1 && last->text == texts[0]) {
            std::ranges::copy(last->scores, scores.row(0).begin());
            return scores;
        }
        const std::size_t rounds = (texts.size() + texts_profiled_together - 1) / texts_profiled_together;
        for (std::size_t round = 0; round < rounds; ++round) {
            const std::size_t first = round * texts.size() / rounds, end = (round + 1) * texts.size() / rounds;
            Matrix profiles =
                activation_profiles(*encoder_, texts.subspan(first, end - first), progress.step(round, rounds));
            if (texts.size() == 1) {
                std::ranges::copy(study(texts[0], profiles.row(0))->scores, scores.row(0).begin());
                break;
            }
            parallel_for(profiles.rows(), progress.silent(), [&](std::size_t text) {
                scale_.apply(profiles.row(text));
                weights_.score(profiles.row(text), scores.row(first + text));
            });
        }
        return scores;
    }

    std::shared_ptr<const Account> account(const QString& text, const Progress& progress) const {
        std::shared_ptr<const Studied> studied = last_studied();
        if (!studied || studied->text != text)
            studied = study(text, activation_profiles(*encoder_, {&text, 1}, progress.part(0, 0.5)).row(0));
        if (studied->account)
            return studied->account;
        auto accounted = std::make_shared<Studied>(*studied);
        accounted->account = std::make_shared<Account>(share_among_tokens(*studied, progress.part(0.5, 1)));
        remember(accounted);
        return accounted->account;
    }

    void save(Archive& archive) const {
        Archive own;
        scale_.save(own);
        weights_.save(own);
        archive.put_archive("encoder_view", own);
    }

private:
    /// An explanation asks about one text again and again, so the last one is remembered.
    struct Studied {
        QString text;
        std::vector<float> profile;
        std::vector<float> scores;
        std::shared_ptr<const Account> account;
    };

    std::shared_ptr<const Studied> last_studied() const {
        const std::lock_guard lock(mutex_);
        return last_;
    }

    void remember(std::shared_ptr<const Studied> studied) const {
        const std::lock_guard lock(mutex_);
        last_ = std::move(studied);
    }

    std::shared_ptr<const Studied> study(const QString& text, std::span<float> profile) const {
        auto studied = std::make_shared<Studied>(
            Studied{text, {profile.begin(), profile.end()}, std::vector<float>(weights_.intercepts().size())});
        scale_.apply(profile);
        weights_.score(profile, studied->scores);
        remember(studied);
        return studied;
    }

    /// Along the secants, the score is a mean over the tokens. What is left is the same for each: the product with the
    /// secants' constants, and rounding.
    Account share_among_tokens(const Studied& studied, const Progress& progress) const {
        const std::vector<float> slopes = scale_.secant_slopes(studied.profile);
        Matrix weights(slopes.size(), studied.scores.size());
        for (std::size_t unit = 0; unit < weights.rows(); ++unit)
            for (std::size_t candidate = 0; candidate < weights.columns(); ++candidate)
                weights(unit, candidate) = slopes[unit] * weights_.weights()(unit, candidate);
        Account account = token_products(*encoder_, studied.text, weights, progress);
        const auto tokens = double(account.spans.size());
        for (std::size_t candidate = 0; candidate < weights.columns(); ++candidate) {
            double left = studied.scores[candidate] - intercept(int(candidate));
            for (std::size_t token = 0; token < account.spans.size(); ++token)
                left -= account.products(token, candidate) / tokens;
            for (std::size_t token = 0; token < account.spans.size(); ++token)
                account.products(token, candidate) = float((account.products(token, candidate) + left) / tokens);
        }
        return account;
    }

    std::shared_ptr<const TextEncoder> encoder_;
    ProfileScale scale_;
    ProfileWeights weights_;
    mutable std::mutex mutex_;
    mutable std::shared_ptr<const Studied> last_;
};

/// Each copy's score from the tokens that it keeps, as they were encoded in the whole text. A shorter text's z-scores
/// are larger by chance alone, and scaling to length 1 takes that back: hence the square root.
std::vector<float> estimate_copies(const EncoderView::Account& account, const HiddenCopies& copies, int candidate) {
    std::map<int, std::pair<float, float>> weight_and_tokens_by_unit;
    auto piece = copies.pieces.begin();
    for (std::size_t token = 0; token < account.spans.size() && !copies.pieces.empty(); ++token) {
        while (piece->span.end < account.spans[token].end && std::next(piece) != copies.pieces.end())
            ++piece;
        auto& [weight, tokens] = weight_and_tokens_by_unit[piece->unit];
        weight += account.products(token, candidate);
        ++tokens;
    }
    std::vector<float> scores(copies.count);
    std::vector<float> kept_tokens(copies.count);
    for (const auto& [unit, own] : weight_and_tokens_by_unit) {
        const std::uint8_t* const kept = &copies.kept[unit * copies.count];
        for (std::size_t copy = 0; copy < copies.count; ++copy) {
            scores[copy] += float(kept[copy]) * own.first;
            kept_tokens[copy] += float(kept[copy]) * own.second;
        }
    }
    for (std::size_t copy = 0; copy < copies.count; ++copy)
        scores[copy] *= std::sqrt(float(account.spans.size()) / std::max(kept_tokens[copy], 1.0F));
    return scores;
}

class EncodedModel : public Model {
public:
    /// With no `view`, the encoder is only kept.
    EncodedModel(std::shared_ptr<const Model> model, std::shared_ptr<const TextEncoder> encoder,
                 std::shared_ptr<const EncoderView> view, float view_weight = 1)
        : model_(std::move(model)), encoder_(std::move(encoder)), view_(std::move(view)), view_weight_(view_weight) {}

    bool has_encoder_view() const override { return view_ != nullptr; }

    Scores score(std::span<const QString> texts, const Progress& progress) const override {
        Scores scores = model_->score(texts, progress.part(0, view_ ? 0.02 : 1));
        if (view_) {
            Matrix view = view_->score(texts, progress.part(0.02, 1));
            for (float& score : view.values())
                score *= view_weight_;
            append_view(scores, std::move(view));
        }
        return scores;
    }

    Archive save() const override {
        Archive archive = model_->save();
        archive.put_archive("encoder", encoder_->save());
        if (view_) {
            view_->save(archive);
            archive.put_value("encoder_weight", view_weight_);
        }
        return archive;
    }

    std::shared_ptr<const Model> with_view_weights(std::span<const float> weights) const override {
        return std::make_shared<EncodedModel>(model_->with_view_weights(weights), encoder_, view_,
                                              view_ ? weights[view_count] : 1);
    }

    std::vector<float> score_copies(const HiddenCopies& copies, int candidate,
                                    const Progress& progress) const override {
        std::vector<float> scores = model_->score_copies(copies, candidate, progress.part(0, view_ ? 0.3 : 1));
        if (!view_)
            return scores;
        const std::vector<float> estimates =
            estimate_copies(*view_->account(copies.text, progress.part(0.3, 1)), copies, candidate);
        for (std::size_t copy = 0; copy < scores.size(); ++copy)
            scores[copy] += view_weight_ * (estimates[copy] + view_->intercept(candidate));
        return scores;
    }

    std::optional<Contributions> contributions(const QString& text, int candidate) const override {
        std::optional<Contributions> found = model_->contributions(text, candidate);
        if (!view_ || !found)
            return found;
        found->base += double(view_weight_) * view_->intercept(candidate);
        const std::shared_ptr<const EncoderView::Account> account = view_->account(text, {});
        for (std::size_t token = 0; token < account->spans.size(); ++token) {
            Span span = account->spans[token];
            // The space before a word is no habit of its own.
            while (span.length() > 1 && text[span.start].isSpace())
                ++span.start;
            for (int at = span.start; at < span.end; ++at)
                found->by_position[at] += double(view_weight_) * account->products(token, candidate) / span.length();
        }
        return found;
    }

    QStringList notes() const override {
        if (view_)
            return {};
        return {Tr::tr("The encoder was left out, since it does not know the commonest words of the candidates' "
                       "language. A multilingual one, such as XLM-RoBERTa, may know them.")};
    }

private:
    std::shared_ptr<const Model> model_;
    std::shared_ptr<const TextEncoder> encoder_;
    std::shared_ptr<const EncoderView> view_;
    float view_weight_;
};

} // namespace

std::shared_ptr<const Model> with_encoder_view(std::shared_ptr<const Model> model,
                                               std::shared_ptr<const TextEncoder> encoder, ProfileScale scale,
                                               ProfileWeights weights) {
    auto view = std::make_shared<EncoderView>(encoder, std::move(scale), std::move(weights));
    return std::make_shared<EncodedModel>(std::move(model), std::move(encoder), std::move(view));
}

std::shared_ptr<const Model> with_unused_encoder(std::shared_ptr<const Model> model,
                                                 std::shared_ptr<const TextEncoder> encoder) {
    return std::make_shared<EncodedModel>(std::move(model), std::move(encoder), nullptr);
}

std::shared_ptr<const Model> with_stored_encoder(std::shared_ptr<const Model> model, const Archive& archive,
                                                 int candidates) {
    const Archive stored_encoder = archive.archive("encoder");
    const Archive stored = archive.archive("encoder_view");
    if (stored_encoder.entries.empty() && stored.entries.empty())
        return model;
    const std::shared_ptr<const TextEncoder> encoder = TextEncoder::load(stored_encoder);
    if (stored.entries.empty())
        return with_unused_encoder(std::move(model), encoder);
    const std::size_t size = profile_size(encoder->shape());
    Archive::require(size > 0, "encoder");
    return std::make_shared<EncodedModel>(
        std::move(model), encoder,
        std::make_shared<EncoderView>(encoder, ProfileScale(stored, size), ProfileWeights(stored, size, candidates)),
        archive.value<float>("encoder_weight"));
}

void append_view(Scores& scores, Matrix view) {
    std::ranges::transform(scores.overall.values(), view.values(), scores.overall.values().begin(), std::plus());
    scores.views.push_back(std::move(view));
}

} // namespace ductus
