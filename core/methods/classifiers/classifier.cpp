#include "core/methods/classifiers/classifier.h"

#include "core/methods/classifiers/svm.h"
#include "core/methods/classifiers/tree_growing.h"

namespace ductus {
namespace {

enum class ClassifierKind { Centroid, Svm, NaiveBayes, Tree, Forest, ExtraTrees, Boosting, AdaBoost };
/// In the same order.
const QStringList classifier_kinds{"centroid",      "svm",         "naive-bayes",       "decision-tree",
                                   "random-forest", "extra-trees", "gradient-boosting", "adaboost"};

} // namespace

std::vector<SettingInfo> classifier_settings(const QString& usual_classifier) {
    SettingInfo kind = choice_setting("classifier", Tr::tr("Classifier"),
                                      Tr::tr("How the candidates are told apart by the features."), classifier_kinds);
    kind.default_value = usual_classifier;
    return {kind, svm_cost_setting(),
            integer_setting("trees", Tr::tr("Trees"),
                            Tr::tr("For forests and boosting: how many trees each candidate gets."), 50, 1, 2000)};
}

std::shared_ptr<const Classifier> train_classifier(const Examples& examples, const Settings& settings,
                                                   std::uint64_t seed, const Progress& progress) {
    const int trees = settings["trees"].toInt();
    const auto grown = [&](TreeRecipe recipe, int count) {
        return std::make_shared<TreeClassifier>(grow_with_xgboost(examples, recipe, count, seed, progress));
    };
    const bool has_rivals = examples.live_classes().size() > 1;
    switch (has_rivals ? ClassifierKind(classifier_kinds.indexOf(settings["classifier"])) : ClassifierKind::Centroid) {
    case ClassifierKind::Centroid:
        break;
    case ClassifierKind::Svm:
        return std::make_shared<AdditiveClassifier>(svm_terms(examples, settings["cost"].toDouble(), progress), 1);
    case ClassifierKind::NaiveBayes:
        return std::make_shared<AdditiveClassifier>(naive_bayes_terms(examples), 2);
    case ClassifierKind::Tree:
        return grown(TreeRecipe::Single, 1);
    case ClassifierKind::Forest:
        return grown(TreeRecipe::Forest, trees);
    case ClassifierKind::ExtraTrees:
        return std::make_shared<TreeClassifier>(grow_extra_trees(examples, trees, seed, progress));
    case ClassifierKind::Boosting:
        return grown(TreeRecipe::Boosting, trees);
    case ClassifierKind::AdaBoost:
        return grown(TreeRecipe::AdaBoost, trees);
    }
    return std::make_shared<AdditiveClassifier>(centroid_terms(examples), 1);
}

std::shared_ptr<const Classifier> load_classifier(const Archive& archive, int classes, std::size_t width) {
    if (archive.entries.contains("nodes"))
        return std::make_shared<TreeClassifier>(archive, classes, width);
    return std::make_shared<AdditiveClassifier>(archive, classes, width);
}

} // namespace ductus
