#pragma once

#include "core/base/archive.h"
#include "core/base/progress.h"
#include "core/base/span.h"
#include "core/methods/training_watch.h"
#include "core/statistics/matrix.h"

#include <memory>

namespace ductus {

/// One row for each text and one column for each candidate; higher is more alike. Always finite.
struct Scores {
    Matrix overall;
    /// The shares of `overall` that the method's views gave, in the order of MethodInfo::views.
    std::vector<Matrix> views;
};

/// An exact account of one candidate's score: base + by_position + absent + other_absent.
struct Contributions {
    struct Absent {
        /// A word or mark that the text lacks.
        QString text;
        double weight = 0;
    };

    double base = 0;
    /// One value for each UTF-16 unit of the text.
    std::vector<double> by_position;
    /// The parts of `by_position` that come from letter sequences and from shapes; empty if the model cannot tell.
    std::vector<double> letters_by_position;
    std::vector<double> shape_by_position;
    std::vector<Absent> absent;
    double other_absent = 0;
};

/// An exact account of one candidate's score by features that have names and no place in the text: base + weights.
struct NamedContributions {
    struct Feature {
        /// In a linguist's words.
        QString name;
        double value = 0;
        double weight = 0;
    };

    double base = 0;
    std::vector<Feature> features;
};

/// Copies of one text with some of its units hidden.
struct HiddenCopies {
    struct Piece {
        Span span;
        int unit = 0;
    };

    QString text;
    /// The text's tokens, in order, each with its unit.
    std::vector<Piece> pieces;
    std::size_t count = 0;
    /// `kept[unit * count + copy]` is 1 or 0.
    std::vector<std::uint8_t> kept;

    /// One copy, with each run of hidden pieces replaced by a gap mark.
    QString copy(std::size_t index) const;
};

/// A trained method. It is immutable, so any number of threads may use it. Texts are normalised and may be empty. A
/// text's scores never depend on the texts that are scored with it.
class Model {
public:
    virtual ~Model() = default;

    virtual Scores score(std::span<const QString> texts, const Progress& progress) const = 0;
    virtual Archive save() const = 0;

    /// The same model with each view's share multiplied by its weight. A method with views must override it.
    virtual std::shared_ptr<const Model> with_view_weights(std::span<const float> /*weights*/) const { return nullptr; }

    /// It has one more view than its method lists: a pretrained encoder's, the last, which sees topic. `score_copies`
    /// only estimates that view's part.
    virtual bool has_encoder_view() const { return false; }

    /// One candidate's overall score for each copy. Override it where there is a faster way than scoring each.
    virtual std::vector<float> score_copies(const HiddenCopies& copies, int candidate, const Progress& progress) const;

    /// Only models whose score is a sum over the text have one.
    virtual std::optional<Contributions> contributions(const QString& /*text*/, int /*candidate*/) const {
        return std::nullopt;
    }

    /// Only models over a short list of named features have one.
    virtual std::optional<NamedContributions> named_contributions(const QString& /*text*/, int /*candidate*/) const {
        return std::nullopt;
    }
    /// The features that were chosen for this candidate, where each has their own.
    virtual QStringList features_of(int /*candidate*/) const { return {}; }

    /// How training went, for a model that learns in epochs.
    virtual std::vector<Epoch> epochs() const { return {}; }

    /// Sentences that every finding from this model must carry.
    virtual QStringList notes() const { return {}; }
};

} // namespace ductus
