#pragma once

#include "core/presentation/tables/validation_tables.h"
#include "core/report/compose.h"
#include "core/report/report_sections.h"

namespace ductus {

/// Tables with a row for each candidate are cut here.
inline constexpr std::size_t printed_candidates = 200;

/// That of the report's language, with its space.
QString list_comma();
QString comma_list(const QStringList& items);

/// "a, b and c".
QString and_list(const QStringList& items);

/// Collects a report's blocks and tables, and numbers its sections and paragraphs. For this folder's own use.
class Composer {
public:
    using Kind = block::Paragraph::Kind;

    void add(block::Any block) { blocks_.push_back(std::move(block)); }
    /// The sections that follow are numbered, or else lettered as appendices.
    void set_part(ReportPart part);
    void section(const QString& title, bool starts_page = false);
    void subsection(const QString& title);
    /// Adds nothing if it is empty.
    void paragraph(const QString& text, Kind kind = Kind::Body);
    /// As one paragraph.
    void sentences(QStringList texts, Kind kind = Kind::Body);
    /// What the examiner wrote, or else a note that says `missing`.
    void quotation(const QString& text, const QString& missing);

    static constexpr std::size_t printed_rows = 20'000;
    /// Prints its first `limit` rows; `rest` then says how many others there are, as %1.
    void print_table(const DataTable& table, std::size_t limit = printed_rows, const QString& rest = {});
    /// The same, and it is exported whole.
    void table(const QString& name, DataTable table, std::size_t limit = printed_rows, const QString& rest = {});
    /// Adds nothing if it has no rows.
    void captioned_table(const QString& name, const CaptionedTable& table, std::size_t limit = printed_rows);
    /// Side by side. Their tables are exported.
    void figures(std::vector<Figure> figures);
    /// They are exported too.
    void lines(const std::vector<ConcordanceLine>& lines);
    /// A table that is not printed.
    void export_table(const QString& name, DataTable table, const QString& title = {});

    std::vector<block::Any> take_blocks() { return std::exchange(blocks_, {}); }
    std::vector<ReportTable> take_tables() { return std::move(tables_); }

private:
    std::vector<block::Any> blocks_;
    std::vector<ReportTable> tables_;
    QHash<QString, int> names_used_;
    QString section_;
    QString heading_;
    QString number_;
    ReportPart part_ = ReportPart::Body;
    int sections_ = 0;
    int appendices_ = 0;
    int paragraphs_ = 0;
};

/// Something that limits what may be concluded in this case.
struct Limitation {
    QString text;
    /// For the summary. Only the gravest have one.
    QString brief;
    /// The summary sets its brief beside the results, and not in the list below them.
    bool is_decisive = false;
};

/// The gravest first.
std::vector<Limitation> limitations_of(const Report& report);

/// What was done to the documents and models once there were results, as one sentence. Empty if the log shows nothing.
QString later_changes(std::span<const LogEntry> log, bool names_documents);

// What the examiner arranged.

void compose_letterhead(Composer& out, const Report& report);
void compose_own_section(Composer& out, const OwnSection& own);
/// All that follow the first page, as the form chooses and orders them, with a list of those that it leaves out.
void compose_arranged_sections(Composer& out, const Report& report);

// The body.

void compose_summary(Composer& out, const Report& report);
/// Qualifications, instructions and assumptions.
void compose_examiner(Composer& out, const Report& report);
/// The questioned documents, the writers and the propositions.
void compose_material(Composer& out, const Report& report);
void compose_opinion(Composer& out, const Report& report);
/// What the model found, document by document.
void compose_results(Composer& out, const Report& report);
/// The section of one questioned document, which must have its detail.
void compose_finding(Composer& out, const Report& report, const DocumentFindings& findings);
/// That document's part of the results in detail.
void compose_finding_details(Composer& out, const DocumentFindings& findings);
void compose_timelines(Composer& out, const Report& report);
void compose_series(Composer& out, const Report& report);
void compose_contrasts(Composer& out, const Report& report);
void compose_habits(Composer& out, const Report& report);
void compose_coding(Composer& out, const Report& report);
void compose_descriptions(Composer& out, const Report& report);
void compose_limitations(Composer& out, const Report& report);
void compose_declaration(Composer& out, const Report& report);

// The appendices.

/// How the method did on held-out texts. The report must have a model.
void compose_validation(Composer& out, const Report& report);

/// How each kind of analysis in the report works, for another expert.
void compose_method(Composer& out, const Report& report);

void compose_exhibits(Composer& out, const Report& report);

/// What was left out of the texts, and what screening flagged.
void compose_screening(Composer& out, const Report& report);
/// The verbal scale, a list of results that is too long for the body, and the figures behind each result.
void compose_result_details(Composer& out, const Report& report);
/// Each questioned text, with the plots and lines that show what moved its score.
void compose_explanations(Composer& out, const Report& report);

/// Every training and finding, and the audit log.
void compose_history(Composer& out, const Report& report);

} // namespace ductus
