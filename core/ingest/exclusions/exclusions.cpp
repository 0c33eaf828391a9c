#include "core/ingest/exclusions/exclusions.h"

#include "core/ingest/exclusions/rules.h"

namespace ductus {

std::vector<Exclusion> default_exclusions(QStringView text) {
    const Lines lines(text);
    std::vector<Exclusion> found = quoted_passages(lines, false);
    // An earlier message runs to the end, so nothing in it need be read.
    const bool ends_excluded = !found.empty() && text.sliced(found.back().span.end).trimmed().isEmpty();
    const Lines own = ends_excluded ? Lines(text.first(found.back().span.start)) : lines;
    found = with_exclusions(found, stock_notices(own));

    // A signature closes a stretch of the writer's own lines.
    std::vector<Exclusion> signatures;
    int first = 0;
    const auto close_stretch = [&](int end) {
        if (const std::optional<Exclusion> signature = signature_block(own, first, end))
            signatures.push_back(*signature);
    };
    for (const Exclusion& exclusion : found) {
        if (exclusion.span.start >= own.text().size())
            break;
        close_stretch(own.line_at(exclusion.span.start));
        first = own.line_at(exclusion.span.end - 1) + 1;
    }
    close_stretch(own.count());
    return with_exclusions(found, signatures);
}

std::vector<Exclusion> mail_body_exclusions(QStringView text) {
    const Lines lines(text);
    for (int line = 0; line < lines.count() && lines.span(line).start <= longest_letterhead; ++line) {
        if (header_block_at(lines, line).found)
            return quoted_passages(lines, true);
    }
    return {};
}

} // namespace ductus
