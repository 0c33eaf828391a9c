#include "ui/shell/case_view.h"

#include "ui/pages/case/case_page.h"
#include "ui/pages/exhibits/exhibits_page.h"
#include "ui/pages/explore/explore_page.h"
#include "ui/pages/findings/findings_page.h"
#include "ui/pages/models/models_page.h"
#include "ui/pages/report/report_page.h"
#include "ui/pages/validation/validation_page.h"
#include "ui/pages/workshop/workshop_page.h"
#include "ui/shell/icons.h"
#include "ui/widgets/theme.h"

#include <QHBoxLayout>
#include <QListWidget>
#include <QStackedWidget>

namespace ductus {
namespace {

QListWidget* make_rail() {
    auto* rail = named(new QListWidget, "rail", CaseView::tr("Pages"));
    rail->setStyleSheet(QStringLiteral(R"(
        #rail { background: #1c2e3d; border: none; padding-top: 10px; outline: none; }
        #rail::item { color: #c9d6e0; padding: 10px 8px; border-%1: 3px solid transparent; }
        #rail::item:hover { background: #263d50; }
        #rail::item:selected { background: #2c4a62; color: white; border-%1-color: #6aa9d4; }
        #rail::item:selected:focus { border-%1-color: white; }
    )")
                            .arg(leading_side()));
    rail->setIconSize(QSize(20, 20) * current_look().type_scale);
    rail->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const QString& name : CaseView::page_names())
        rail->addItem(new QListWidgetItem(page_icon(OpenCase::Page(rail->count())), name));
    rail->setFixedWidth(rail->sizeHintForColumn(0) + spacing::wide);
    return rail;
}

} // namespace

CaseView::CaseView(std::shared_ptr<Workspace> workspace, JobRunner& jobs, WorkshopSession& workshop, QWidget* parent)
    : QWidget(parent), case_(std::move(workspace), jobs), rail_(make_rail()), pages_(new QStackedWidget),
      case_page_(new CasePage(case_, pages_)), exhibits_page_(new ExhibitsPage(case_, pages_)),
      findings_page_(new FindingsPage(case_, pages_)) {
    pages_->addWidget(case_page_);
    pages_->addWidget(exhibits_page_);
    pages_->addWidget(new ModelsPage(case_, pages_));
    pages_->addWidget(new ValidationPage(case_, pages_));
    pages_->addWidget(findings_page_);
    pages_->addWidget(new ExplorePage(case_, pages_));
    pages_->addWidget(new ReportPage(case_, pages_));
    pages_->addWidget(new WorkshopPage(workshop, jobs, pages_));
    QHBoxLayout* row = row_of({rail_, pages_});
    row->setSpacing(0);
    flush_layout(this)->addLayout(row);

    connect(rail_, &QListWidget::currentRowChanged, pages_, &QStackedWidget::setCurrentIndex);
    connect(&case_, &OpenCase::page_requested, this, &CaseView::show_page);
    connect(&case_, &OpenCase::import_requested, this, [this] { turn_to_exhibits().import_paths({}); });
    connect(exhibits_page_, &ExhibitsPage::last_edit_changed, this, &CaseView::last_edit_changed);
    show_page(OpenCase::Page::Case);
}

CaseView::~CaseView() {
    // The pages refer to `case_`, which would otherwise go first.
    delete pages_;
}

QStringList CaseView::page_names() {
    return {tr("Case"),     tr("Exhibits"), tr("Models"), tr("Validation"),
            tr("Findings"), tr("Explore"),  tr("Report"), tr("Workshop")};
}

void CaseView::show_page(OpenCase::Page page) {
    rail_->setCurrentRow(int(page));
}

OpenCase::Page CaseView::page() const {
    return OpenCase::Page(rail_->currentRow());
}

void CaseView::switch_focus() {
    if (rail_->hasFocus())
        focusNextChild();
    else
        rail_->setFocus(Qt::TabFocusReason);
}

CasePage& CaseView::turn_to_case() {
    show_page(OpenCase::Page::Case);
    return *case_page_;
}

ExhibitsPage& CaseView::turn_to_exhibits() {
    show_page(OpenCase::Page::Exhibits);
    return *exhibits_page_;
}

FindingsPage& CaseView::turn_to_findings() {
    show_page(OpenCase::Page::Findings);
    return *findings_page_;
}

} // namespace ductus
