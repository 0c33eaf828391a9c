#include "core/methods/classifiers/described_model.h"

#include "core/base/parallel.h"

namespace ductus {
namespace {

constexpr std::size_t most_described_each = 2000;

} // namespace

std::vector<FeatureRow> Description::describe_all(std::span<const QString> texts, const Progress& progress) const {
    std::vector<FeatureRow> rows(texts.size());
    parallel_for(texts.size(), progress, [&](std::size_t text) { rows[text] = describe(texts[text]); });
    return rows;
}

DescribedModel::DescribedModel(const std::shared_ptr<const Description>& description, const TrainingSet& set,
                               std::span<const FeatureRow> rows, std::span<const int> left_out,
                               const Progress& progress)
    : DescribedModel(
          description, set,
          examples_of(set, example_texts(set, left_out, rows, most_described_each), rows, description->width()),
          progress) {}

DescribedModel::DescribedModel(std::shared_ptr<const Description> description, const TrainingSet& set,
                               Examples examples, const Progress& progress)
    : description_(std::move(description)), candidates_(set.candidates), standardiser_(examples) {
    standardiser_.apply(examples);
    classifier_ = train_classifier(examples, set.settings, set.seed, progress);
}

DescribedModel::DescribedModel(std::shared_ptr<const Description> description, const Archive& archive, int candidates)
    : description_(std::move(description)), candidates_(candidates),
      standardiser_(archive.archive("standardiser"), description_->width()),
      classifier_(load_classifier(archive.archive("classifier"), class_count(candidates), description_->width())) {}

Archive DescribedModel::save() const {
    Archive archive;
    archive.put_archive("description", description_->save());
    archive.put_archive("standardiser", standardiser_.save());
    archive.put_archive("classifier", classifier_->save());
    return archive;
}

FeatureRow DescribedModel::standardised(FeatureRow row) const {
    standardiser_.apply(row);
    row.resize(description_->width());
    return row;
}

Scores DescribedModel::score(std::span<const QString> texts, const Progress& progress) const {
    Scores scores{Matrix(texts.size(), candidates_), {}};
    parallel_for(texts.size(), progress, [&](std::size_t text) {
        const FeatureRow features = standardised(description_->describe(texts[text]));
        for (int candidate = 0; candidate < candidates_; ++candidate)
            scores.overall(text, candidate) = classifier_->score(features, candidate);
    });
    return scores;
}

std::optional<NamedContributions> DescribedModel::named_contributions(const QString& text, int candidate) const {
    const FeatureRow values = description_->describe(text);
    return name_shares(description_->names(), values, classifier_->shares(standardised(values), candidate));
}

NamedContributions name_shares(const QStringList& names, std::span<const float> values, const FeatureShares& shares) {
    NamedContributions named{shares.base, {}};
    named.features.reserve(names.size());
    for (qsizetype feature = 0; feature < names.size(); ++feature)
        named.features.push_back({names[feature], values.empty() ? 0 : values[feature], shares.weights[feature]});
    return named;
}

} // namespace ductus
