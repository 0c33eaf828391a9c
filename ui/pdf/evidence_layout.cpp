#include "ui/pdf/evidence_layout.h"

#include "core/report/cells.h"
#include "ui/plots/tones.h"
#include "ui/widgets/theme.h"

#include <QRegularExpression>

namespace ductus {
namespace {

constexpr double evidence_indent = 130;

void place_colour_key(PageFlow& flow, double strongest) {
    const std::vector<std::pair<QString, double>> steps{
        {Tr::tr("strongly away (%1)").arg(weight_cell(-strongest).text), -1},
        {Tr::tr("away"), -0.4},
        {Tr::tr("toward"), 0.4},
        {Tr::tr("strongly toward (%1)").arg(weight_cell(strongest).text), 1}};
    QString text = Tr::tr("Push on the score, by all uses of a word together:");
    std::vector<Span> spans;
    for (const auto& step : steps) {
        text += "   ";
        spans.push_back({int(text.size()), int(text.size() + step.first.size())});
        text += step.first;
    }
    SetText key(text, {print_font(78), colours::ink}, paper::left, paper::width);
    for (std::size_t i = 0; i < steps.size(); ++i)
        key.wash(spans[i].start, spans[i].length(), highlight_colour(steps[i].second));
    flow.reserve(600);
    flow.place(key);
    flow.skip(60);
}

SetText set_evidence_paragraph(const block::Evidence& evidence, Span paragraph) {
    const auto within = [paragraph](Span span) {
        return Span{std::max(span.start, paragraph.start) - paragraph.start,
                    std::min(span.end, paragraph.end) - paragraph.start};
    };
    QTextCharFormat grey;
    grey.setForeground(colours::excluded_ink);
    QList<QTextLayout::FormatRange> greyed;
    for (const Exclusion& exclusion : evidence.exclusions)
        if (const Span part = within(exclusion.span); part.length() > 0)
            greyed.append({part.start, part.length(), grey});

    SetText text(evidence.text.sliced(paragraph.start, paragraph.length()), {print_font(92), colours::ink},
                 paper::left + evidence_indent, paper::width - evidence_indent, SetText::Setting::AsWritten, greyed);
    for (const QTextLayout::FormatRange& range : greyed)
        text.wash(range.start, range.length, colours::excluded_wash);
    for (const Highlight& highlight : evidence.highlights)
        if (const Span part = within(highlight.span); part.length() > 0)
            text.wash(part.start, part.length(), highlight_colour(highlight.strength));
    return text;
}

} // namespace

void place_evidence(PageFlow& flow, const block::Evidence& evidence) {
    if (evidence.strongest > 0)
        place_colour_key(flow, evidence.strongest);
    static const QRegularExpression line_end("\r\n|[\r\n\\x{2029}]|\\z");
    int start = 0;
    for (auto ends = line_end.globalMatch(evidence.text); ends.hasNext();) {
        const QRegularExpressionMatch end = ends.next();
        flow.place(set_evidence_paragraph(evidence, {start, int(end.capturedStart())}), {.left_edge = colours::line});
        start = int(end.capturedEnd());
    }
}

} // namespace ductus
