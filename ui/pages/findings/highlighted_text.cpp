#include "ui/pages/findings/highlighted_text.h"

#include "core/report/cells.h"
#include "core/report/finding_text.h"
#include "ui/plots/tones.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>

namespace ductus {
namespace {

QString unit_readout(const ExplainedUnit& unit) {
    const QString weight = weight_cell(unit.weight).text;
    return unit.spans.size() > 1 ? HighlightedText::tr("%1: %2 for its %3 uses")
                                       .arg(unit.label, weight, QString::number(unit.spans.size()))
                                 : HighlightedText::tr("%1: %2").arg(unit.label, weight);
}

QWidget* make_colour_ramp() {
    auto* ramp = new QLabel;
    ramp->setFixedSize(90, 11);
    ramp->setStyleSheet(QStringLiteral("background: qlineargradient(x1:0, y1:0, x2:1, y2:0, stop:0 %1, stop:0.5 %3, "
                                       "stop:1 %2);")
                            .arg(highlight_colour(-1).name(), highlight_colour(1).name(), colours::paper.name()));
    return ramp;
}

} // namespace

HighlightedText::HighlightedText(QWidget* parent)
    : QWidget(parent), view_(named(new SpanView, "questioned_text", tr("The questioned text"))), key_(new QWidget),
      away_(muted_label()), toward_(muted_label()), readout_(plain_label()) {
    for (QLabel* label : {away_, toward_, readout_})
        label->setWordWrap(false);
    readout_->setObjectName("readout");
    readout_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    flush_layout(key_)->addLayout(row_of({away_, make_colour_ramp(), toward_}));
    auto* foot = new QHBoxLayout;
    foot->addWidget(readout_, 1);
    foot->addWidget(key_);
    QVBoxLayout* layout = flush_layout(this);
    layout->setSpacing(4);
    layout->addWidget(view_, 1);
    layout->addLayout(foot);
    connect(view_, &SpanView::hovered, this, &HighlightedText::hover);
}

void HighlightedText::show_document(const Document& document) {
    exclusions_ = document.exclusions;
    view_->set_text(document.text);
    show_explanation({});
}

void HighlightedText::show_explanation(std::optional<Explanation> explanation, const QString& message) {
    hovered_ = nullptr;
    explanation_ = std::move(explanation);
    marks_.clear();
    for (const Exclusion& exclusion : exclusions_)
        marks_.push_back({exclusion.span, colours::excluded_wash, colours::excluded_ink,
                          tr("Left out of the analysis: %1").arg(exclusion.reason)});
    if (explanation_) {
        for (const Highlight& highlight : highlights(*explanation_))
            marks_.push_back({highlight.span,
                              highlight_colour(highlight.strength),
                              {},
                              unit_readout(explanation_->units[highlight.unit])});
        const double strongest = strongest_push(*explanation_);
        away_->setText(tr("Away %1").arg(weight_cell(-strongest).text));
        toward_->setText(tr("%1 toward").arg(weight_cell(strongest).text));
    }
    key_->setVisible(explanation_.has_value());
    readout_->setText(message);
    show_marks({});
}

void HighlightedText::point_at(const std::vector<Span>& spans) {
    if (!spans.empty())
        view_->scroll_to(std::ranges::min(spans, {}, &Span::start).start);
    show_marks(spans);
}

void HighlightedText::hover(int offset) {
    if (!explanation_)
        return;
    const auto holds = [offset](const Span& span) { return span.start <= offset && offset < span.end; };
    const auto found = std::ranges::find_if(
        explanation_->units, [&](const ExplainedUnit& unit) { return std::ranges::any_of(unit.spans, holds); });
    const ExplainedUnit* unit = found == explanation_->units.end() ? nullptr : &*found;
    if (std::exchange(hovered_, unit) == unit)
        return;
    readout_->setText(unit ? unit_readout(*unit) : QString());
    show_marks(unit ? unit->spans : std::vector<Span>());
    emit hovered(unit ? offset : -1);
}

void HighlightedText::show_marks(const std::vector<Span>& pointed) {
    std::vector<Mark> marks = marks_;
    for (const Span& span : pointed)
        marks.push_back({span, colours::pointed_at, colours::ink, {}, true});
    view_->set_marks(std::move(marks));
}

} // namespace ductus
