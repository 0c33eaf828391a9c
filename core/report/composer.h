#pragma once

#include "core/report/blocks.h"
#include "core/report/report.h"
#include "core/report/validation_tables.h"

namespace ductus {

/// Collects a report's blocks and numbers its sections. For this folder's own use.
class Composer {
public:
    using Kind = block::Paragraph::Kind;

    void add(block::Any block) { blocks_.push_back(std::move(block)); }
    void section(const QString& title, bool starts_page = false);
    void subsection(const QString& title) { add(block::Heading{title}); }
    void paragraph(const QString& text, Kind kind = Kind::Body) { add(block::Paragraph{text, kind}); }
    /// Its first `limit` rows; `rest` then says where the other %1 are.
    void table(DataTable table, std::size_t limit, const QString& rest);
    /// Adds nothing if it has no rows.
    void captioned_table(const CaptionedTable& table);

    std::vector<block::Any> take() { return std::move(blocks_); }

private:
    std::vector<block::Any> blocks_;
    int sections_ = 0;
};

/// The details of the case, its writers, its exhibits, and what was left out or flagged.
void compose_material(Composer& out, const Report& report);
/// The method, its settings, and how it did on held-out texts.
void compose_method(Composer& out, const Report& report);
void compose_validation(Composer& out, const Report& report);
/// The section of one questioned document, which must have its detail.
void compose_finding(Composer& out, const DocumentFindings& findings);

} // namespace ductus
