#include "ui/pdf/evidence_layout.h"

#include "ui/plots/tones.h"
#include "ui/widgets/theme.h"

#include <QRegularExpression>

namespace ductus {
namespace {

constexpr double evidence_indent = 130;

SetText::Wash highlight_wash(Span span, double strength) {
    return {span.start, span.length(), highlight_colour(strength),
            strength < 0 ? SetText::Wash::Rule::DottedBelow : SetText::Wash::Rule::Below, 2 + 6 * std::abs(strength)};
}

SetText set_evidence_paragraph(const PageFlow& flow, const block::Evidence& evidence, Span paragraph) {
    const auto within = [paragraph](Span span) {
        return Span{std::max(span.start, paragraph.start) - paragraph.start,
                    std::min(span.end, paragraph.end) - paragraph.start};
    };
    QTextCharFormat grey;
    grey.setForeground(colours::muted);
    QList<QTextLayout::FormatRange> greyed;
    for (const Exclusion& exclusion : evidence.exclusions)
        if (const Span part = within(exclusion.span); part.length() > 0)
            greyed.append({part.start, part.length(), grey});

    SetText text = flow.set(evidence.text.sliced(paragraph.start, paragraph.length()), flow.type(92, colours::ink),
                            evidence_indent, flow.width() - evidence_indent, PageFlow::Setting::AsWritten, greyed);
    for (const QTextLayout::FormatRange& range : greyed)
        text.wash({range.start, range.length, colours::excluded_wash, SetText::Wash::Rule::Through});
    for (const Highlight& highlight : evidence.highlights)
        if (const Span part = within(highlight.span); part.length() > 0)
            text.wash(highlight_wash(part, highlight.strength));
    return text;
}

void place_colour_key(PageFlow& flow, double strongest) {
    const block::Evidence key = colour_key(strongest);
    SetText text = flow.set(key.text, flow.type(78, colours::ink), 0, flow.width());
    for (const Highlight& step : key.highlights)
        text.wash(highlight_wash(step.span, step.strength));
    flow.reserve(800);
    flow.place(std::move(text));
    flow.skip(60);
}

} // namespace

void place_evidence(PageFlow& flow, const block::Evidence& evidence) {
    if (evidence.strongest > 0)
        place_colour_key(flow, evidence.strongest);
    static const QRegularExpression line_end("\r\n|[\r\n\\x{2029}]|\\z");
    int start = 0;
    for (auto ends = line_end.globalMatch(evidence.text); ends.hasNext();) {
        const QRegularExpressionMatch end = ends.next();
        const Span paragraph{start, int(end.capturedStart())};
        // A blank line is set low, or a double-spaced text would take twice the pages.
        flow.place(paragraph.length() > 0 ? set_evidence_paragraph(flow, evidence, paragraph)
                                          : flow.set({}, flow.type(20, colours::ink), 0, flow.width()),
                   {.edge = colours::line});
        start = int(end.capturedEnd());
    }
}

void place_lines(PageFlow& flow, const block::Lines& block) {
    constexpr double gap = 30;
    const TypeStyle source = flow.type(72, colours::muted);
    const TypeStyle context = flow.type(78, colours::ink);
    const TypeStyle match = flow.type(78, colours::ink, true);
    const double source_width = 0.22 * flow.width();
    const QRectF room = flow.area(source_width + gap, 0, flow.width() - source_width - gap, 0);
    const QFontMetricsF metrics(context.font);
    for (std::size_t i = 0; i < block.lines.size(); ++i) {
        const ConcordanceLine& line = block.lines[i];
        const Qt::LayoutDirection direction = line.right_to_left ? Qt::RightToLeft : Qt::LeftToRight;
        const double middle = std::min(QFontMetricsF(match.font).horizontalAdvance(line.match) + 12, room.width() / 2);
        const double side = (room.width() - middle) / 2 - gap;
        QString left = metrics.elidedText(line.before.trimmed(), Qt::ElideLeft, side - 12);
        QString right = metrics.elidedText(line.after.trimmed(), Qt::ElideRight, side - 12);
        if (line.right_to_left)
            std::swap(left, right);
        const bool ends_group = i + 1 == block.lines.size() || block.lines[i + 1].source != line.source;
        flow.place({flow.set(line_source(line), source, 0, source_width),
                    SetText(left, context, room.left(), side, {Qt::AlignRight, direction}),
                    SetText(line.match, match, room.left() + side + gap, middle, {Qt::AlignHCenter, direction}),
                    SetText(right, context, room.right() - side, side, {Qt::AlignLeft, direction})},
                   {.padding = 10, .rule_below = ends_group ? colours::line : QColor()});
    }
}

} // namespace ductus
