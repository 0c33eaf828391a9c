#include "core/ingest/documents/footnotes.h"

#include "core/base/tr.h"
#include "core/ingest/exclusions/exclusions.h"

namespace ductus {

Document with_footnotes(QString body, const QString& footnotes) {
    const QString notes = footnotes.trimmed();
    if (notes.isEmpty())
        return {.text = body};
    while (!body.isEmpty() && body.back().isSpace())
        body.chop(1);
    // A signature is known by closing the text, so it is looked for before the notes follow it.
    Document document{.text = body + "\n\n" + notes, .exclusions = default_exclusions(body)};
    document.exclusions.push_back({{int(body.size()), int(document.text.size())}, Tr::tr("Footnotes and endnotes")});
    return document;
}

} // namespace ductus
