#pragma once

#include "core/presentation/tables/cells.h"
#include "core/report/sections/composer.h"

namespace ductus {

/// Collects the limitations of one report. For this folder's own use.
class LimitationList {
public:
    using Test = std::function<bool(const DocumentFindings&)>;

    explicit LimitationList(std::span<const DocumentFindings> findings) : findings_(findings) {}

    void add(const QString& text, const QString& brief = {}) { found_.push_back({text, brief}); }
    void add_grave(const QString& text) { add(text, text); }
    void add_decisive(const QString& text, const QString& brief) { found_.push_back({text, brief, true}); }
    /// `text` names the documents as %1. A `brief` gets them after it.
    void add_for_documents(const QString& text, const Test& holds, const QString& brief = {});

    /// The ids of the reported documents for which `holds`, or the first few and a count. Empty if there is none.
    QString documents_where(const Test& holds) const;

    std::vector<Limitation> take() { return std::move(found_); }

private:
    std::span<const DocumentFindings> findings_;
    std::vector<Limitation> found_;
};

inline QString count_text(qint64 count) {
    return count_cell(count).text;
}

QString history_pointer();
bool any_ratio(const DocumentFindings& findings, const std::function<bool(const Verification&)>& holds);

// What the examiner assumed, chose and changed.

void note_joined_texts(LimitationList& out, const Report& report);
void note_unused_models(LimitationList& out, const Report& report);
void note_choices(LimitationList& out, const Report& report);
void note_circumstances(LimitationList& out, const Report& report);
void note_withdrawals_and_opinion(LimitationList& out, const Report& report);

// What the texts lack.

void note_serious_concerns(LimitationList& out, const Report& report);
void note_population(LimitationList& out, const Report& report);
void note_amounts(LimitationList& out, const Report& report);
void note_comparability(LimitationList& out, const Report& report);

// What speaks against the findings, and what no test covers.

void note_disagreements(LimitationList& out, const Report& report);
void note_doubtful_findings(LimitationList& out, const Report& report);
void note_timelines(LimitationList& out, const Report& report);
void note_untested(LimitationList& out, const Report& report);

} // namespace ductus
