#include "core/explain/subject.h"

namespace ductus {
namespace {

/// Has one column, the candidate's lead over the rival, so that a single pass of the model scores both.
class LeadModel : public Model {
public:
    LeadModel(const Model& model, int candidate, int rival) : model_(model), candidate_(candidate), rival_(rival) {}

    Scores score(std::span<const QString> texts, const Progress& progress) const override {
        const Matrix both = model_.score(texts, progress).overall;
        Matrix lead(texts.size(), 1);
        for (std::size_t text = 0; text < texts.size(); ++text)
            lead(text, 0) = both(text, candidate_) - both(text, rival_);
        return {std::move(lead), {}};
    }
    Archive save() const override { return model_.save(); }

private:
    const Model& model_;
    int candidate_;
    int rival_;
};

template <class Value>
void subtract_each(std::vector<Value>& from, const std::vector<Value>& amounts) {
    std::ranges::transform(from, amounts, from.begin(), std::minus());
}

/// Two candidates may be weighed by different items.
template <class Item>
void subtract_by_name(std::vector<Item>& from, const std::vector<Item>& amounts, QString Item::*name) {
    QHash<QString, std::size_t> places;
    for (std::size_t place = 0; place < from.size(); ++place)
        places.insert(from[place].*name, place);
    for (const Item& item : amounts) {
        if (const auto place = places.constFind(item.*name); place != places.cend())
            from[*place].weight -= item.weight;
        else
            from.emplace_back(item).weight = -item.weight;
    }
}

} // namespace

Subject Subject::about(const Document& other) const {
    return {model, other, candidate, author, layout, rival, against, slow};
}

bool Subject::has_exact_shap() const {
    return model.contributions({}, candidate).has_value();
}

double Subject::score(const QString& text, const Progress& progress) const {
    const Matrix scores = model.score({&text, 1}, progress).overall;
    return scores(0, candidate) - (rival ? scores(0, *rival) : 0);
}

std::vector<float> Subject::score_copies(const HiddenCopies& copies, const Progress& progress) const {
    if (!rival)
        return model.score_copies(copies, candidate, progress);
    if (slow)
        return score_copies_in_full(copies, progress);
    std::vector<float> scores = model.score_copies(copies, candidate, progress.part(0, 0.5));
    subtract_each(scores, model.score_copies(copies, *rival, progress.part(0.5, 1)));
    return scores;
}

std::vector<float> Subject::score_copies_in_full(const HiddenCopies& copies, const Progress& progress) const {
    return rival ? LeadModel(model, candidate, *rival).score_copies(copies, 0, progress)
                 : model.Model::score_copies(copies, candidate, progress);
}

std::optional<Contributions> Subject::contributions(const QString& text) const {
    std::optional<Contributions> own = model.contributions(text, candidate);
    const std::optional<Contributions> theirs = own && rival ? model.contributions(text, *rival) : std::nullopt;
    if (own && theirs) {
        own->base -= theirs->base;
        own->other_absent -= theirs->other_absent;
        subtract_each(own->by_position, theirs->by_position);
        subtract_each(own->letters_by_position, theirs->letters_by_position);
        subtract_each(own->shape_by_position, theirs->shape_by_position);
        subtract_by_name(own->absent, theirs->absent, &Contributions::Absent::text);
    }
    return own;
}

std::optional<NamedContributions> Subject::named_contributions(const QString& text) const {
    std::optional<NamedContributions> own = model.named_contributions(text, candidate);
    const std::optional<NamedContributions> theirs =
        own && rival ? model.named_contributions(text, *rival) : std::nullopt;
    if (own && theirs) {
        own->base -= theirs->base;
        subtract_by_name(own->features, theirs->features, &NamedContributions::Feature::name);
    }
    return own;
}

} // namespace ductus
