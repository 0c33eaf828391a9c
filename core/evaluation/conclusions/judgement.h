#pragma once

#include "core/evaluation/conclusions/calibration.h"

namespace ductus {

/// All that is concluded about one text. Its name, probabilities and ratios come from the same evidence.
class Judgement {
public:
    /// `whole` ranks the candidates, as the explainers explain it; conclusions rest on `own_wording`. Without `rules`,
    /// the text is only ranked. `candidates` and `rules` must outlive the judgement.
    Judgement(const QStringList& candidates, const Rules* rules, CheckedText text, const Reading& whole,
              const Reading& own_wording);

    Attribution attribution(bool closed) const;
    Verification verification(std::size_t candidate) const;

private:
    const LengthRule& rule() const { return rules_->lengths[rung_]; }
    /// Supported, or why the text gets neither a name nor a ratio.
    Reason standing() const;
    Reason naming(bool closed) const;
    TopicCheck topic_check(std::size_t candidate) const;
    int judged_rung_words() const;
    /// None if the text is not judged, or no strangers were tried.
    std::optional<double> outsider_match_rate(std::size_t candidate) const;

    const QStringList& candidates_;
    const Rules* rules_;
    CheckedText text_;
    int rung_ = 0;
    std::vector<float> scores_;
    std::size_t leader_;
    Evidence evidence_;
};

} // namespace ductus
