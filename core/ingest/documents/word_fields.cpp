#include "core/ingest/documents/word_fields.h"

#include "core/base/error.h"
#include "core/ingest/documents/footnotes.h"
#include "core/ingest/documents/symbol_fonts.h"
#include "core/ingest/import_limits.h"

#include <QStringList>

namespace ductus {

void WordFields::begin(const Document& document) {
    open_.push_back({.start = document.text.size()});
    ++instructions_;
    import_limits::check_markup_depth(qsizetype(open_.size()));
}

void WordFields::instruct(QStringView text) {
    if (!open_.empty() && !open_.back().in_result)
        open_.back().instruction += text;
}

void WordFields::separate() {
    if (!open_.empty() && !std::exchange(open_.back().in_result, true))
        --instructions_;
}

QString WordFields::end(Document& document) {
    if (open_.empty())
        return {};
    separate();
    const Field field = std::move(open_.back());
    open_.pop_back();
    QString kind = field.instruction.left(200).simplified().section(u' ', 0, 0).toUpper();
    if (QStringList{"TOC", "TOA", "INDEX", "BIBLIOGRAPHY", "CITATION"}.contains(kind))
        exclude_since(document, field.start, generated_text_reason());
    else if (kind == u"SYMBOL" && document.text.size() == field.start && !in_instruction())
        document.text += symbol_of_field(field.instruction);
    return kind;
}

void WordFields::finish() const {
    if (in_instruction())
        throw Error(
            Tr::tr("It is damaged: one of its fields never ends. Open it in a word processor and save it again."));
}

QString placeholder_reason() {
    return Tr::tr("Prompt of a form that was not filled in");
}

QString generated_text_reason() {
    return Tr::tr("Table of contents, index or references, made by the word processor");
}

QString embedded_object_cause() {
    return Tr::tr("It is an embedded file, object or diagram, whose text is not read. Save it as a file of its own.");
}

} // namespace ductus
