#pragma once

#include "core/base/span.h"

#include <QString>

#include <cstdint>
#include <optional>
#include <vector>

namespace ductus {

enum class Explainer { Lime, Shap };

/// The kind of habit that a unit shows.
enum class Family { FunctionWords, ContentWords, Spelling, Punctuation, Numbers, SentenceShape, Measures, Absent };

/// The family's name in JSON, such as "function_words".
QString family_key(Family family);
QString family_label(Family family);

struct ExplainedUnit {
    /// As written in the text.
    QString text;
    /// For plots and tables: the word, or a mark's name such as "semicolon (;)".
    QString label;
    Family family = Family::ContentWords;
    /// Positive pushes toward the candidate.
    double weight = 0;
    /// Only for sampled values.
    std::optional<double> standard_error;
    /// In the document's own text. Empty for an absent habit and for a named feature.
    std::vector<Span> spans;
    /// What to look for in other texts, as habit.h describes. Empty if there is nothing.
    QString habit;
    /// A named feature's value; for a word in a candidate's texts, its uses per 1,000 words.
    std::optional<double> value;
};

struct FamilyWeight {
    Family family = Family::ContentWords;
    double weight = 0;
};

/// How well a model estimated the scores of LIME's samples, where scoring them all in full would take minutes.
struct EstimateCheck {
    /// How many samples were also scored in full.
    int samples = 0;
    /// The root mean square of their estimates' errors.
    double error = 0;
    /// The standard deviation of all samples' scores, weighted as in the fit.
    double spread = 0;

    bool is_poor() const { return error > spread / 2; }
};

/// Why a model gave one candidate their score. It describes the model, not the writer.
struct Explanation {
    /// Empty where it is the mean over the candidate's known texts.
    QString document;
    QString author;
    Explainer explainer = Explainer::Lime;
    /// SHAP: base plus all weights is the output. LIME: base is the intercept of the local fit.
    double base = 0;
    double output = 0;
    /// Largest magnitude first.
    std::vector<ExplainedUnit> units;
    /// The same total by family of habit. A word's weight may be shared among several families.
    std::vector<FamilyWeight> families;
    /// 0 where the values are exact.
    int samples = 0;
    std::uint64_t seed = 0;
    /// LIME: the weighted R² of the local fit.
    std::optional<double> fit;
    /// The share of the ten strongest units that a second set of samples also finds. An early estimate has none.
    std::optional<double> stability;
    /// SHAP: the share of all weight, by magnitude, that absent habits carry.
    std::optional<double> absent_share;
    /// If anyone, the explained score is `author`'s minus theirs.
    QString against;
    /// `stability` compares the two halves of the samples, which costs no more scoring and understates it.
    bool stability_from_halves = false;
    /// How many texts it is the mean of.
    int texts = 1;
    /// Only for LIME on a model with an encoder's view.
    std::optional<EstimateCheck> estimate;
};

/// `families`, largest magnitude first.
std::vector<FamilyWeight> family_weights(const Explanation& explanation);
/// How far to trust it, in a sentence.
QString reliability(const Explanation& explanation);
QString estimate_statement(const EstimateCheck& check);

/// The SHAP values of a document's strongest units across known texts: the summary (beeswarm) plot.
struct ShapSummary {
    struct Text {
        QString document;
        QString author;
    };
    struct Row {
        /// The habit, the feature's name or the family's key.
        QString text;
        QString label;
        /// One for each of `texts`. A rate is per 1,000 words; for a named feature, it is its value.
        std::vector<double> weights;
        std::vector<double> rates;
        /// A habit's rate in the explained document, in all of the candidate's known texts and in all of the others',
        /// as its concordance gives it. Empty until the workflow has counted.
        std::vector<double> whole_rates;
    };

    QString author;
    /// The explained document first, if there is one.
    std::vector<Text> texts;
    std::vector<Row> rows;
    std::vector<Row> families;
    /// False where the weights are only what hiding each row alone changes.
    bool exact = true;
};

} // namespace ductus
