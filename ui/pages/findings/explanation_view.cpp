#include "ui/pages/findings/explanation_view.h"

#include "core/report/finding_figures.h"
#include "core/report/finding_text.h"
#include "core/workflow/contents.h"
#include "ui/pages/findings/highlighted_text.h"
#include "ui/plots/figure_panel.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QPushButton>
#include <QTabBar>
#include <QTabWidget>

namespace ductus {

ExplanationView::ExplanationView(OpenCase& open_case, QWidget* beside_text, QWidget* parent)
    : QSplitter(Qt::Vertical, parent), case_(open_case), caveat_(muted_label()), explainers_(new QButtonGroup(this)),
      text_(new HighlightedText), tabs_(named(new QTabWidget, "plots", tr("Plots"))) {
    auto* upper = new QSplitter;
    upper->addWidget(beside_text);
    upper->addWidget(make_text_card());
    upper->setSizes({2500, 7500});
    addWidget(upper);
    addWidget(make_plot_card());
    setSizes({5200, 4800});
    for (QSplitter* splitter : std::initializer_list<QSplitter*>{upper, this}) {
        splitter->setChildrenCollapsible(false);
        splitter->setHandleWidth(spacing::close);
    }

    // The colours and the plot follow each other, so that the two never show different explainers unawares.
    connect(explainers_, &QButtonGroup::idClicked, this, [this] {
        const int tab = tabs_->currentIndex();
        if (tab != Ranking && (tab == LimeWords) != (explainer() == Explainer::Lime))
            tabs_->setCurrentIndex(tab == LimeWords ? ShapWords : LimeWords);
        else
            refresh();
    });
    connect(tabs_, &QTabWidget::currentChanged, this, [this](int tab) {
        if (tab != Ranking)
            explainers_->button(int(tab == LimeWords ? Explainer::Lime : Explainer::Shap))->setChecked(true);
        refresh();
    });
    connect(text_, &HighlightedText::hovered, this,
            [this](int offset) { panel(tabs_->currentIndex()).point_at(offset); });
}

QWidget* ExplanationView::make_text_card() {
    caveat_->setObjectName("explanation_caveat");
    auto* head = new QHBoxLayout;
    head->setSpacing(4);
    head->addWidget(caveat_, 1);
    for (const Explainer kind : {Explainer::Lime, Explainer::Shap}) {
        QPushButton* button = make_button(explainer_label(kind), kind == Explainer::Lime ? "lime" : "shap");
        button->setAccessibleName(tr("Colour the text by %1").arg(explainer_label(kind)));
        button->setToolTip(plain_tooltip(button->accessibleName()));
        button->setCheckable(true);
        button->setChecked(kind == Explainer::Lime);
        explainers_->addButton(button, int(kind));
        head->addWidget(button, 0, Qt::AlignTop);
    }
    const Card card = make_card();
    card.body->setContentsMargins(10, 8, 10, 6);
    card.body->addLayout(head);
    card.body->addWidget(text_, 1);
    return card.frame;
}

QWidget* ExplanationView::make_plot_card() {
    for (const auto& [name, title] : {std::pair{"lime_words", tr("LIME by word")},
                                      {"shap_words", tr("SHAP by word")},
                                      {"shap_families", tr("SHAP by family")},
                                      {"shap_summary", tr("SHAP summary")},
                                      {"ranking_plot", tr("Ranking")}}) {
        FigurePanel* figure = named(new FigurePanel, name, title);
        connect(figure, &FigurePanel::pointed, text_, &HighlightedText::point_at);
        tabs_->addTab(figure, title);
    }
    const Card card = make_card();
    card.body->setContentsMargins(10, 2, 10, 4);
    card.body->addWidget(tabs_);
    return card.frame;
}

FigurePanel& ExplanationView::panel(int tab) const {
    return *static_cast<FigurePanel*>(tabs_->widget(tab));
}

Explainer ExplanationView::explainer() const {
    return Explainer(explainers_->checkedId());
}

void ExplanationView::explain(const QString& model, const Attribution& attribution, const QString& author) {
    // Choosing another candidate keeps the reader's place in the text.
    std::optional<Document> kept = request_.document == attribution.document ? document_.value : std::nullopt;
    clear();
    document_.value = std::move(kept);
    shows_document_ = document_.value.has_value();
    if (!shows_document_)
        text_->show_document({});
    request_ = {model, attribution.document, Explainer::Lime, author};
    attribution_ = attribution;
    caveat_->setText(explanation_caveat(attribution, author));
    tabs_->setTabVisible(Ranking, has_ranking(attribution));
    refresh();
}

void ExplanationView::clear() {
    ++generation_;
    request_ = {};
    document_.reset();
    lime_.reset();
    shap_.reset();
    summary_.reset();
    for (int tab = 0; tab < tabs_->count(); ++tab)
        panel(tab).show_message({});
}

template <class Value, class Work>
void ExplanationView::compute(Lazy<Value>& lazy, const QString& title, Work work) {
    if (lazy.value || !lazy.status.isEmpty())
        return;
    lazy.status = tr("Working…");
    const auto on_workspace = [workspace = case_.workspace(), work](const Progress& progress) {
        return work(*workspace, progress);
    };
    Job* job = case_.jobs().run(this, title, on_workspace, [&lazy](Value value) { lazy.value = std::move(value); });
    connect(lazy.job.replace(job), &Job::ended, this, [this, &lazy, generation = generation_](const Outcome& outcome) {
        if (generation != generation_)
            return;
        lazy.status = outcome.status == Outcome::Status::Failed ? outcome.message : tr("Cancelled.");
        refresh();
    });
}

void ExplanationView::compute_explanation(Explainer kind) {
    ExplainRequest request = request_;
    request.explainer = kind;
    compute(explanation(kind), tr("Explaining %1 with %2").arg(request.document, explainer_label(kind)),
            [request](Workspace& workspace, const Progress& progress) {
                return explain_document(workspace, request, progress);
            });
}

void ExplanationView::refresh() {
    if (request_.document.isEmpty())
        return;
    compute(document_, tr("Reading %1").arg(request_.document),
            [id = request_.document](Workspace& workspace, const Progress&) { return read_document(workspace, id); });
    compute_explanation(explainer());
    if (tabs_->currentIndex() == ShapAcrossTexts && shap_.value)
        compute(summary_, tr("Following the habits through the known texts"),
                [request = ExplainRequest{request_.model, request_.document, Explainer::Shap, request_.author}](
                    Workspace& workspace, const Progress& progress) {
                    return summarise_document(workspace, request, progress);
                });
    refresh_text();
    refresh_plot();
}

void ExplanationView::refresh_text() {
    if (!document_.value) {
        text_->show_explanation({}, document_.status);
        return;
    }
    if (!std::exchange(shows_document_, true))
        text_->show_document(*document_.value);
    const Lazy<Explanation>& shown = explanation(explainer());
    text_->show_explanation(shown.value, shown.value ? QString() : shown.status);
}

void ExplanationView::refresh_plot() {
    const int tab = tabs_->currentIndex();
    FigurePanel& shown = panel(tab);
    const Lazy<Explanation>& source = explanation(explainer());
    if (shown.figure())
        return;
    if (tab == Ranking)
        shown.show_figure(ranking_figure(attribution_));
    else if (!source.value)
        shown.show_message(source.status);
    else if (tab == ShapFamilies)
        shown.show_figure(family_figure(*source.value));
    else if (tab != ShapAcrossTexts)
        shown.show_figure(word_figure(*source.value));
    else if (summary_.value)
        shown.show_figure(summary_figure(*summary_.value, *source.value));
    else
        shown.show_message(summary_.status);
}

} // namespace ductus
