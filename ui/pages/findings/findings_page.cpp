#include "ui/pages/findings/findings_page.h"

#include "core/workflow/contents.h"
#include "ui/pages/findings/conclusion_panel.h"
#include "ui/pages/findings/document_list.h"
#include "ui/pages/findings/explanation_view.h"
#include "ui/pages/findings/export_dialog.h"
#include "ui/pages/findings/series_dialog.h"
#include "ui/pages/findings/what_if_view.h"
#include "ui/pdf/write_report.h"
#include "ui/plots/save_dialog.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QDir>
#include <QPushButton>
#include <QStackedWidget>

namespace ductus {

FindingsPage::FindingsPage(OpenCase& open_case, QWidget* parent)
    : ModelPage(open_case, tr("Findings"), parent), documents_(new DocumentList), conclusion_(new ConclusionPanel),
      scratch_(new WhatIfView(open_case)), modes_(new QStackedWidget), what_if_(make_button(tr("What If"), "what_if")),
      compare_(make_button(tr("Compare Documents…"), "compare_documents")),
      export_(make_primary_button(tr("Export PDF…"), "export_pdf")) {
    setObjectName("findings_page");
    what_if_->setCheckable(true);
    what_if_->setToolTip(plain_tooltip(tr("Edit a scratch copy of the text, and watch the ranking follow")));
    header().addWidget(what_if_);
    header().addWidget(compare_);
    header().addWidget(export_);

    const Card list = make_card(tr("Questioned"));
    list.body->setContentsMargins(10, 8, 10, 10);
    list.body->addWidget(documents_);
    explanation_ = new ExplanationView(open_case, list.frame);
    auto* columns = new QSplitter;
    columns->setChildrenCollapsible(false);
    columns->setHandleWidth(spacing::close);
    columns->addWidget(explanation_);
    columns->addWidget(conclusion_);
    columns->setSizes({6900, 3100});
    modes_->addWidget(columns);
    modes_->addWidget(scratch_);
    set_content(modes_);

    connect(documents_, &QListWidget::currentRowChanged, this, &FindingsPage::select_document);
    connect(conclusion_, &ConclusionPanel::author_selected, this, &FindingsPage::select_author);
    connect(conclusion_, &ConclusionPanel::verification_requested, this, &FindingsPage::verify);
    connect(conclusion_, &ConclusionPanel::closed_set_changed, this, &FindingsPage::load_findings);
    connect(what_if_, &QPushButton::toggled, this, &FindingsPage::show_what_if);
    connect(scratch_, &WhatIfView::left, what_if_, [this] { what_if_->setChecked(false); });
    connect(export_, &QPushButton::clicked, this, &FindingsPage::export_pdf);
    connect(compare_, &QPushButton::clicked, this,
            [this] { (new SeriesDialog(this->open_case(), document_ids(), this))->open(); });
    connect(this, &ModelPage::settled, this, [this] {
        is_loading_ = false;
        export_->setEnabled(shows_content());
        what_if_->setEnabled(shows_content());
        compare_->setEnabled(shows_content() && findings_.size() > 1);
        if (std::exchange(export_wanted_, false))
            export_pdf();
    });
}

void FindingsPage::load_model() {
    if (model().stale) {
        show_advice(tr("This model is out of date"),
                    tr("The known or reference texts have changed since “%1” was trained, so it draws no conclusions. "
                       "Train it again.")
                        .arg(model().label),
                    tr("Go to Models"), OpenCase::Page::Models);
        return;
    }
    if (!model().primary)
        banner().show_warning(tr("This is not the case's primary model. Its findings are logged, and a report made "
                                 "from it says so."));
    load_findings();
}

void FindingsPage::content_withdrawn() {
    is_loading_ = true;
    verifying_.cancel();
    explanation_->clear();
    what_if_->setChecked(false);
    what_if_->setEnabled(false);
    scratch_->clear();
    export_->setEnabled(false);
    compare_->setEnabled(false);
}

void FindingsPage::load_findings() {
    is_loading_ = true;
    conclusion_->show_working();
    const ReportRequest request{model().label, {}, conclusion_->assumes_closed_set()};
    load_with(open_case().jobs().run(
        this, tr("Attributing the questioned documents"),
        [workspace = open_case().workspace(), request](const Progress& progress) {
            const bool has_questioned = std::ranges::any_of(
                list_documents(*workspace), [](const auto& record) { return record.fields.role == Role::Questioned; });
            return has_questioned ? gather_findings(*workspace, request, progress) : std::vector<DocumentFindings>();
        },
        [this](std::vector<DocumentFindings> findings) { show_findings(std::move(findings)); }));
}

void FindingsPage::show_findings(std::vector<DocumentFindings> findings) {
    findings_ = std::move(findings);
    documents_->show_findings(findings_);
    if (findings_.empty()) {
        show_advice(tr("No document is questioned"),
                    tr("Import the text whose author is in doubt, or give a document the role “questioned”."),
                    tr("Go to Exhibits"), OpenCase::Page::Exhibits);
        return;
    }
    documents_->setCurrentRow(std::max(int(document_ids().indexOf(document_)), 0));
    show_content();
}

void FindingsPage::select_document(int row) {
    if (row < 0)
        return;
    const DocumentFindings& found = findings_[row];
    document_ = found.record.fields.id;
    author_ = author_to_explain(found.record, found.attribution);
    conclusion_->show_findings(found, author_);
    explanation_->explain(model().label, found.attribution, author_);
}

void FindingsPage::select_author(const QString& author) {
    author_ = author;
    conclusion_->show_verification(current(), author_);
    explanation_->explain(model().label, current().attribution, author_);
}

void FindingsPage::show_what_if(bool shown) {
    modes_->setCurrentIndex(shown ? 1 : 0);
    if (shown)
        scratch_->open(explanation_->subject());
}

void FindingsPage::verify() {
    Job* job = open_case().jobs().run(
        this, tr("Weighing the evidence about %1").arg(author_),
        [workspace = open_case().workspace(), label = model().label, id = document_, author = author_](
            const Progress& progress) { return verify_documents(*workspace, label, {id}, author, progress).at(0); },
        [this](const Verification& verification) {
            for (DocumentFindings& found : findings_)
                if (found.record.fields.id == verification.document)
                    found.verifications.push_back(verification);
            conclusion_->show_verification(current(), author_);
        });
    banner().watch_quietly(verifying_.replace(job));
}

void FindingsPage::export_pdf() {
    if (is_loading_) {
        export_wanted_ = true;
        return;
    }
    if (!shows_content()) {
        banner().show_warning(tr("There are no findings to report yet."));
        return;
    }
    const ReportRequest all{model().label, {}, conclusion_->assumes_closed_set()};
    ask_which_documents(this, document_ids(), document_, [this, all](const QStringList& ids) {
        const QFileInfo case_file(open_case().workspace()->path());
        ask_where_to_save(this, case_file.dir().filePath(case_file.completeBaseName()), "pdf", tr("PDF report"),
                          [this, request = ReportRequest{all.model, ids, all.closed}](const SaveTarget& target) {
                              write_pdf(request, target);
                          });
    });
}

void FindingsPage::write_pdf(const ReportRequest& request, const SaveTarget& target) {
    banner().watch_quietly(open_case().jobs().run(
        this, tr("Writing the report"),
        [workspace = open_case().workspace(), request, target](const Progress& progress) {
            return write_report(*workspace, request, target.path, target.replace, progress);
        },
        [this](const WrittenReport& written) {
            banner().show_notice(tr("The report has been saved as %1").arg(QDir::toNativeSeparators(written.path)));
            emit exported(written.path);
        }));
}

QStringList FindingsPage::document_ids() const {
    QStringList ids;
    for (const DocumentFindings& found : findings_)
        ids.append(found.record.fields.id);
    return ids;
}

DocumentFindings& FindingsPage::current() {
    return findings_.at(documents_->currentRow());
}

} // namespace ductus
