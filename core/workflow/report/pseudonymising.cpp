// Names are replaced in the report's facts, before they are put into words. The report's own wording is then left
// alone, whatever a candidate is called, and no plot or table can be missed.
#include "core/workflow/report/pseudonymising.h"

#include "core/json/json.h"
#include "core/presentation/tables/log_tables.h"
#include "core/report/remaining_words.h"

#include <QRegularExpression>

#include <boost/pfr/core.hpp>

namespace ductus {
namespace {

/// Prose is the rule. The lists below name the members that are anything else.
enum class TextKind { Prose, Identifier, DocumentId, Piece };

constexpr std::tuple document_id_members{&Document::id,
                                         &Concern::documents,
                                         &Attribution::document,
                                         &Verification::document,
                                         &Explanation::document,
                                         &ShapSummary::Text::document,
                                         &ConcordanceLine::document,
                                         &HabitPin::document,
                                         &FindingRecord::document,
                                         &SeriesLink::first,
                                         &SeriesLink::second,
                                         &TimelineMessage::document,
                                         &TimelineChange::first_document,
                                         &TimelineChange::earliest_document,
                                         &TimelineChange::latest_document};
/// Texts that are, or may quote, a path, a label or a pattern such as "\bann\b".
constexpr std::tuple identifier_members{&Document::group,
                                        &Document::sender,
                                        &Document::recipients,
                                        &Document::message_id,
                                        &ReportForm::model,
                                        &ExhibitRecord::path,
                                        &Document::title,
                                        &Annotation::reference,
                                        &Concern::summary,
                                        &TextConcern::summary,
                                        &ModelRecord::label,
                                        &ModelRecord::settings,
                                        &ModelOrigin::file_name,
                                        &ExperimentRun::settings,
                                        &DocumentFindings::Detail::unexplained,
                                        &DocumentFindings::Detail::uncontrasted,
                                        &HabitPin::habit,
                                        &HabitPin::forms,
                                        &Search::forms,
                                        &CodedSpan::only,
                                        &ComparisonSection::title,
                                        &KeptContrast::excuse,
                                        &FindingRecord::model};
/// Words that were taken out of their sentences.
constexpr std::tuple piece_members{&ExplainedUnit::text, &ExplainedUnit::label, &ExplainedUnit::habit,
                                   &ShapSummary::Row::text, &ShapSummary::Row::label};
/// Times, hashes, the program's own words and the examiner's letterhead, which stay as they are.
constexpr std::tuple kept_members{&Report::made,
                                  &Report::environment,
                                  &Report::logo,
                                  &ReportForm::letterhead,
                                  &ReportForm::section_order,
                                  &ReportForm::omitted_sections,
                                  &CaseDetails::created,
                                  &ExhibitRecord::format,
                                  &ExhibitRecord::sha256,
                                  &ExhibitRecord::imported,
                                  &Document::date,
                                  &DocumentRecord::sha256,
                                  &Concern::kind,
                                  &TextConcern::kind,
                                  &ModelRecord::method,
                                  &ModelRecord::trained,
                                  &ModelRecord::environment,
                                  &ModelRecord::inputs_sha256,
                                  &ModelOrigin::file_sha256,
                                  &ModelOrigin::loaded,
                                  &Experiment::method,
                                  &Experiment::started,
                                  &Experiment::inputs_sha256,
                                  &Verification::scale,
                                  &SeriesLink::scale,
                                  &Timeline::scale,
                                  &TimelineMessage::date,
                                  &ShapSummary::families,
                                  &ContrastRequest::from_date,
                                  &ContrastRequest::to_date,
                                  &CaptionedTable::title,
                                  &CaptionedTable::caption,
                                  &DataTable::headers,
                                  &FindingRecord::made,
                                  &LogEntry::time,
                                  &LogEntry::sha256};

template <class Owner, class Type, class Class>
bool is_member(const void* address, const Owner& owner, Type Class::*member) {
    if constexpr (std::same_as<Owner, Class>)
        return address == &(owner.*member);
    return false;
}

template <class Owner, class... Members>
bool is_listed(const void* address, const Owner& owner, const std::tuple<Members...>& list) {
    return std::apply([&](Members... member) { return (is_member(address, owner, member) || ...); }, list);
}

/// Reaches every member of every struct, so a new one is hidden with no change here. A type that it cannot take apart
/// does not compile until it has an overload.
class NameHider {
public:
    NameHider(const Pseudonyms& pseudonyms, QSet<QString>* capitalised)
        : pseudonyms_(pseudonyms), capitalised_(capitalised) {}

    /// All but those that the caller `handles`.
    template <class Struct, class... Handled>
    void hide_members(Struct& owner, const Handled&... handles) {
        boost::pfr::for_each_field(owner, [&](auto& member) {
            const void* const address = &member;
            if (!((address == &handles) || ...) && !is_listed(address, owner, kept_members))
                this->hide(member, is_listed(address, owner, document_id_members)  ? TextKind::DocumentId
                                   : is_listed(address, owner, identifier_members) ? TextKind::Identifier
                                   : is_listed(address, owner, piece_members)      ? TextKind::Piece
                                                                                   : TextKind::Prose);
        });
    }

private:
    template <class Value>
    void hide(Value& value, TextKind kind = {}) {
        if constexpr (requires { value.has_value(); }) {
            if (value)
                hide(*value, kind);
        } else if constexpr (std::ranges::range<Value>) {
            for (auto& item : value)
                hide(item, kind);
        } else if constexpr (!std::is_arithmetic_v<Value> && !std::is_enum_v<Value>) {
            hide_members(value);
        }
    }

    void hide(QString& text, TextKind kind = {}) {
        if (text.isEmpty())
            return;
        if (kind == TextKind::DocumentId)
            text = hidden_id(text);
        else
            text = pseudonyms_.hide(text, kind == TextKind::Prose   ? NameContext::Prose
                                          : kind == TextKind::Piece ? NameContext::Piece
                                                                    : NameContext::Identifier);
        note_words(text);
    }

    void note_words(const QString& text) {
        if (capitalised_ != nullptr)
            collect_capitalised_words(text, *capitalised_);
    }

    void hide(MethodInfo&, TextKind) {}
    void hide(LoggedAction&, TextKind) {}

    void hide(ModelRecord& model, TextKind) {
        const QString scale = model.settings.value("scale");
        hide_members(model);
        model.settings["scale"] = scale;
    }

    RewrittenText hide(Document& document, TextKind) {
        hide_members(document, document.text);
        if (document.text.isEmpty())
            return {};
        RewrittenText text = pseudonyms_.rewrite(document.text, document.text.endsWith(u'…') ? NameContext::Excerpt
                                                                                             : NameContext::Prose);
        note_words(text.text);
        document.text = text.text;
        for (Exclusion& exclusion : document.exclusions)
            exclusion.span = text.moved(exclusion.span);
        return text;
    }

    void hide(DocumentFindings::Detail& detail, TextKind kind) {
        const RewrittenText text = hide(detail.document, kind);
        // A unit can be a piece of an address, which is no name by itself.
        QHash<QString, QString> replaced;
        for (std::optional<Explanation>* explanation : {&detail.lime, &detail.shap})
            if (*explanation)
                for (ExplainedUnit& unit : (*explanation)->units)
                    follow_text(unit, text, replaced);
        hide_members(detail, detail.document, detail.summary);
        if (!detail.summary)
            return;
        hide_members(*detail.summary, detail.summary->rows);
        for (ShapSummary::Row& row : detail.summary->rows) {
            const QString pseudonym = replaced.value(row.text);
            hide(row);
            if (!pseudonym.isEmpty())
                row.text = row.label = pseudonym;
        }
    }

    static void follow_text(ExplainedUnit& unit, const RewrittenText& text, QHash<QString, QString>& replaced) {
        for (Span& span : unit.spans)
            span = text.moved(span);
        const auto is_replaced = [&](Span span) {
            return std::ranges::binary_search(text.changes, span.start, {},
                                              [](const auto& one) { return one.after.start; });
        };
        if (unit.spans.empty() || !std::ranges::all_of(unit.spans, is_replaced))
            return;
        const QString pseudonym = text.text.sliced(unit.spans.front().start, unit.spans.front().length());
        replaced[unit.habit] = pseudonym;
        unit.text = unit.label = unit.habit = pseudonym;
    }

    /// A name may run across the match's edge.
    void hide(ConcordanceLine& line, TextKind) {
        // The context may end inside an address, and the piece that is left would not be known for one.
        static const QRegularExpression first_piece("^… [!-~]*");
        static const QRegularExpression last_piece("[!-~]* …$");
        line.before.replace(first_piece, "…");
        line.after.replace(last_piece, "…");
        const int start = int(line.before.size());
        const RewrittenText whole = pseudonyms_.rewrite(line.before + line.match + line.after, NameContext::Excerpt);
        note_words(whole.text);
        const Span match = whole.moved({start, start + int(line.match.size())});
        line.before = whole.text.first(match.start);
        line.match = whole.text.sliced(match.start, match.length());
        line.after = whole.text.sliced(match.end);
        line.words_before.clear();
        line.words_after.clear();
        hide(line.source, line.source == line.document ? TextKind::DocumentId : TextKind::Prose);
        hide_members(line, line.before, line.match, line.after, line.source);
    }

    void hide(PinnedHabit& habit, TextKind) {
        static_assert(sizeof habit ==
                          sizeof(HabitPin) + sizeof habit.label + sizeof habit.found + sizeof habit.hits_in_copies,
                      "A struct with a base cannot be taken apart, so hide its new member here.");
        hide_members<HabitPin>(habit);
        hide(habit.label, habit.search || habit.habit.startsWith(u'/') ? TextKind::Identifier : TextKind::Prose);
        hide(habit.found);
    }

    /// The field of a term stays, so that it can still be read.
    void hide(ContrastRequest& request, TextKind) {
        for (TextSet* set : {&request.questioned, &request.people}) {
            for (QString& term : *set) {
                auto [field, value] = parse_selection_term(term);
                if (field != SelectBy::Role)
                    hide(value, field == SelectBy::Document ? TextKind::DocumentId : TextKind::Identifier);
                term = selection_term(field, value);
            }
        }
        hide_members(request, request.questioned, request.people);
    }

    void hide(ContrastRow& row, TextKind) {
        const bool is_pattern = row.source == RowSource::OwnSet && row.search.kind != SearchKind::Words;
        hide(row.label, is_pattern ? TextKind::Identifier : TextKind::Piece);
        hide(row.forms, is_pattern ? TextKind::Identifier : TextKind::Piece);
        hide_members(row, row.label, row.forms);
    }

    void hide(Tally& tally, TextKind) {
        hide(tally.name, tally.role == Role::Questioned ? TextKind::DocumentId : TextKind::Prose);
        hide_members(tally, tally.name);
    }

    void hide(DataCell& cell, TextKind) {
        if (!cell.number)
            hide(cell.text, ids_.contains(cell.text) ? TextKind::DocumentId : TextKind::Piece);
    }

    void hide(LogEntry& entry, TextKind) {
        entry.details = QString::fromUtf8(to_json(hidden_json(logged_details(entry), {})));
        hide_members(entry, entry.details);
    }

    /// Two documents never get the same one.
    QString hidden_id(const QString& id) {
        if (const auto known = ids_.constFind(id); known != ids_.cend())
            return *known;
        const QString wanted = pseudonyms_.hide_document(id);
        const int use = ++uses_of_id_[wanted];
        return ids_[id] = use == 1 ? wanted : QStringLiteral("%1 (%2)").arg(wanted, QString::number(use));
    }

    QJsonValue hidden_json(const QJsonValue& value, const std::string& key) {
        if (value.isString()) {
            QString text = value.toString();
            constexpr std::array kept_keys{"log_head", "kind", "method", "role", "environment"};
            if (!key.ends_with("sha256") && std::ranges::count(kept_keys, key) == 0)
                hide(text, ids_.contains(text) ? TextKind::DocumentId : TextKind::Identifier);
            return text;
        }
        if (value.isArray()) {
            QJsonArray items;
            for (const QJsonValue item : value.toArray())
                items.append(hidden_json(item, key));
            return items;
        }
        QJsonObject members = value.toObject();
        for (auto member = members.begin(); member != members.end(); ++member)
            *member = hidden_json(*member, member.key().toStdString());
        return value.isObject() ? members : value;
    }

    const Pseudonyms& pseudonyms_;
    QSet<QString>* capitalised_;
    QHash<QString, QString> ids_;
    QHash<QString, int> uses_of_id_;
};

} // namespace

void pseudonymise(Report& report, const Pseudonyms& pseudonyms, QSet<QString>* capitalised) {
    NameHider(pseudonyms, capitalised).hide_members(report, report.case_file);
    report.case_file = QStringLiteral("case.ductus");
    // The alphabetical order of the true names would hint at them.
    std::ranges::stable_sort(report.authors, {},
                             [](const AuthorRecord& one) { return std::pair(one.name.size(), one.name); });
    report.pseudonymised = true;
}

} // namespace ductus
