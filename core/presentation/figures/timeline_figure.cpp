#include "core/presentation/figures/timeline_figure.h"

#include "core/base/tr.h"
#include "core/evaluation/conclusions/budgets.h"
#include "core/presentation/tables/case_tables.h"
#include "core/presentation/wording/finding_text.h"

namespace ductus {
namespace {

constexpr double axis_reach = 12;

/// From 1.
qsizetype message_number(const Timeline& timeline, const QString& document) {
    return std::ranges::find(timeline.messages, document, &TimelineMessage::document) - timeline.messages.begin() + 1;
}

/// 1 for the owner, -1 for the other person, and 0 for neither.
int leaning_of(const TimelineMessage& message) {
    const double log10_lr = message.log10_lr.value_or(0);
    return std::abs(log10_lr) < std::log10(budgets.telling_ratio) ? 0 : log10_lr > 0 ? 1 : -1;
}

DataTable timeline_table(const Timeline& timeline, Medium medium) {
    using Message = const TimelineMessage&;
    const std::array leanings{timeline.other, Tr::tr("neither"), timeline.owner};
    DataTable table = tabulate(
        timeline.messages,
        {{Tr::tr("No."), [&](Message one) { return count_cell(&one - timeline.messages.data() + 1); }},
         {Tr::tr("Time"), [](Message one) { return written_time_text(one.date); }, medium != Medium::Window},
         {Tr::tr("Ratio"), [](Message one) { return one.log10_lr ? ratio_cell(*one.log10_lr) : missing_cell(); }},
         {Tr::tr("More like"),
          [&](Message one) {
              return one.log10_lr ? DataCell(leanings[leaning_of(one) + 1])
                                  : DataCell(reason_label(one.reason), Ink::Muted);
          }},
         {Tr::tr("Change here"), [](Message one) { return probability_cell(one.change_probability.value_or(0)); },
          timeline.change.has_value()},
         {Tr::tr("Document"), &TimelineMessage::document}});
    // Beside the plot there is little room, and a click shows a message's time and name.
    if (medium == Medium::Window)
        table.unshown_column = int(table.headers.size()) - 1;
    return table;
}

LineChart timeline_chart(const Timeline& timeline) {
    using Stroke = LineChart::Stroke;
    LineChart chart{{Tr::tr("Message"), 0.5, double(timeline.messages.size()) + 0.5},
                    {Tr::tr("Ratio for %1").arg(timeline.owner), 1 / axis_reach, axis_reach, {0.1, 1 / 3.0, 1, 3, 10}},
                    {{Tr::tr("More like %1").arg(timeline.owner), Tone::Toward, Stroke::Dots},
                     {Tr::tr("neither"), Tone::Neutral, Stroke::Dots},
                     {Tr::tr("More like %1").arg(timeline.other), Tone::Away, Stroke::Dots}}};
    for (int row = 0; row < std::ssize(timeline.messages); ++row) {
        const TimelineMessage& message = timeline.messages[row];
        if (!message.log10_lr)
            continue;
        const double ratio = std::pow(10.0, *message.log10_lr);
        chart.lines[1 - leaning_of(message)].points.push_back(
            {row + 1.0, ratio, std::max(ratio - 1, 0.0), std::max(1 - ratio, 0.0), row});
    }
    const auto mark = [&](const QString& name, const QString& document, Stroke stroke) {
        const double x = double(message_number(timeline, document)) - 0.5;
        chart.lines.push_back({name, Tone::Main, stroke, {{x, 1 / axis_reach}, {x, axis_reach}}});
    };
    if (timeline.change) {
        mark(Tr::tr("Most probable change"), timeline.change->first_document, Stroke::Solid);
        mark(Tr::tr("Earliest and latest"), timeline.change->earliest_document, Stroke::Dashed);
        mark({}, timeline.change->latest_document, Stroke::Dashed);
    }
    return chart;
}

} // namespace

Figure timeline_figure(const Timeline& timeline, Medium medium) {
    return {"timeline", Tr::tr("Timeline: %1 against %2").arg(timeline.owner, timeline.other),
            Tr::tr("Each message is weighed alone. A ratio above 1 favours %1, and one below 1 favours %2. A single "
                   "message often misleads. Messages with no ratio have no dot.")
                .arg(timeline.owner, timeline.other),
            timeline_chart(timeline), timeline_table(timeline, medium)};
}

QString timeline_conclusion(const Timeline& timeline) {
    QStringList sentences{statement(timeline)};
    if (!timeline.change)
        return sentences.front();
    const auto place = [&](const QString& document) {
        const qsizetype number = message_number(timeline, document);
        const QString time = written_time_text(timeline.messages.at(number - 1).date);
        return time.isEmpty() ? count_cell(number).text : Tr::tr("%1 (%2)").arg(count_cell(number).text, time);
    };
    const TimelineChange& change = *timeline.change;
    sentences << Tr::tr("If %1 took over, they most probably began with message %2. The run has %3 messages.")
                     .arg(timeline.other, place(change.first_document), count_cell(std::ssize(timeline.messages)).text);
    if (change.earliest_document != change.latest_document)
        sentences << Tr::tr("It may have been as early as message %1, or as late as message %2.")
                         .arg(place(change.earliest_document), place(change.latest_document));
    return sentences.join(u' ');
}

QStringList timeline_remarks(const Timeline& timeline, Audience audience) {
    QStringList sentences;
    for (const TimelineMessage& message : timeline.messages)
        for (const TextConcern& concern : message.concerns)
            sentences << concern_sentence(concern);
    sentences.removeDuplicates();
    return sentences + remarks(timeline, audience);
}

} // namespace ductus
