#include "ui/pages/explore/explore_page.h"

#include "core/workflow/contents.h"
#include "ui/pages/explore/explore_tabs.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QStackedWidget>
#include <QTabWidget>

namespace ductus {

ExplorePage::ExplorePage(OpenCase& open_case, QWidget* parent)
    : QWidget(parent), case_(open_case), stack_(new QStackedWidget), empty_(new EmptyState),
      tabs_(named(new QTabWidget, "explore_views", tr("Views"))) {
    setObjectName("explore_page");
    stack_->addWidget(empty_);
    stack_->addWidget(tabs_);
    QVBoxLayout* layout = page_layout(this);
    layout->addWidget(page_title(tr("Explore")));
    layout->addWidget(stack_, 1);

    connect(&case_, &OpenCase::documents_changed, this, &ExplorePage::invalidate);
    connect(&case_, &OpenCase::models_changed, this, &ExplorePage::invalidate);
    connect(empty_, &EmptyState::triggered, this, [this] {
        if (has_failed_)
            invalidate();
        else
            emit case_.import_requested();
    });
}

void ExplorePage::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    if (outdated_)
        invalidate();
}

void ExplorePage::invalidate() {
    ++loads_;
    loading_.cancel();
    empty_->set({}, tr("Working…"));
    stack_->setCurrentWidget(empty_);
    outdated_ = !isVisible();
    if (outdated_)
        return;
    const auto load = [workspace = case_.workspace()](const Progress&) {
        return Explorable{std::make_shared<const std::vector<OfferedSet>>(offered_sets(*workspace)),
                          list_models(*workspace)};
    };
    Job* job = case_.jobs().run(this, tr("Listing the documents"), load,
                                [this](const Explorable& material) { show_material(material); });
    connect(loading_.replace(job), &Job::ended, this, [this, load = loads_](const Outcome& outcome) {
        if (load != loads_)
            return;
        has_failed_ = true;
        empty_->set(outcome.status == Outcome::Status::Failed ? tr("That did not work") : tr("Cancelled"),
                    outcome.message, tr("Try Again"));
    });
}

void ExplorePage::show_material(const Explorable& material) {
    ++loads_;
    has_failed_ = false;
    if (material.sets->empty())
        return empty_->set(tr("There is nothing to explore yet"),
                           tr("Import some writing. Then search it, compare it and map it here, with no model."),
                           tr("Import…"));
    if (tabs_->count() == 0) {
        tabs_->addTab(make_comparison_tab(case_), tr("Compare"));
        tabs_->addTab(make_concordance_tab(case_), tr("Concordance"));
        tabs_->addTab(make_keywords_tab(case_), tr("Keywords"));
        tabs_->addTab(make_profile_tab(case_), tr("Profiles"));
        tabs_->addTab(make_map_tab(case_), tr("Map"));
        tabs_->addTab(make_tree_tab(case_), tr("Dendrogram"));
        tabs_->addTab(make_rolling_tab(case_), tr("Rolling attribution"));
    }
    for (int tab = 0; tab < tabs_->count(); ++tab)
        static_cast<ExploreTab*>(tabs_->widget(tab))->offer(material);
    stack_->setCurrentWidget(tabs_);
}

} // namespace ductus
