#include "core/ingest/documents/footnotes.h"

#include "core/base/tr.h"
#include "core/ingest/exclusions/exclusions.h"

namespace ductus {

void exclude_since(Document& document, qsizetype start, const QString& reason) {
    const QStringView words = QStringView(document.text).sliced(std::min(start, document.text.size())).trimmed();
    if (words.isEmpty())
        return;
    auto first = int(words.data() - document.text.constData());
    const int end = first + int(words.size());
    std::vector<Exclusion>& exclusions = document.exclusions;
    for (; !exclusions.empty() && exclusions.back().span.end > first; exclusions.pop_back())
        first = std::min(first, exclusions.back().span.start);
    exclusions.push_back({{first, end}, reason});
}

Document with_appendix(Document body, const QString& appendix, const QString& reason) {
    if (QStringView(appendix).trimmed().isEmpty())
        return body;
    while (!body.text.isEmpty() && body.text.back().isSpace())
        body.text.chop(1);
    const auto end = int(body.text.size());
    body.exclusions = without_span(body.exclusions, {end, std::numeric_limits<int>::max()});
    // A signature is known by closing the text, so it is looked for before the appendix follows it.
    body.exclusions = with_exclusions(body.exclusions, default_exclusions(body.text));
    body.text += "\n\n" + appendix.trimmed();
    body.exclusions.push_back({{end, int(body.text.size())}, reason});
    return body;
}

Document with_footnotes(Document body, const QString& footnotes) {
    return with_appendix(std::move(body), footnotes, Tr::tr("Footnotes and endnotes"));
}

} // namespace ductus
