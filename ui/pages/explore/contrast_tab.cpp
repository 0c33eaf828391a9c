#include "core/presentation/tables/case_tables.h"
#include "core/presentation/wording/contrast_text.h"
#include "core/workflow/explore/contrasts.h"
#include "ui/pages/coding/pin_dialog.h"
#include "ui/pages/explore/explore_tabs.h"
#include "ui/pages/explore/remark_dialog.h"
#include "ui/pages/explore/variant_dialog.h"
#include "ui/plots/export_button.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/table.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QMenu>
#include <QPushButton>

namespace ductus {
namespace {

class ContrastTab : public ExploreTab {
    Q_DECLARE_TR_FUNCTIONS(ductus::ContrastTab)

public:
    explicit ContrastTab(OpenCase& open_case) : ExploreTab(open_case) {
        questioned_ = new SetPicker(tr("Questioned writing"), "contrast_questioned");
        add_control(tr("Questioned writing"), questioned_);
        auto* steps = new QWidget;
        QHBoxLayout* row = row_of({previous_, next_});
        row->setSpacing(3);
        flush_layout(steps)->addLayout(row);
        add_control(tr("Each document alone"), steps);
        from_ = add_choice(tr("From"), "contrast_from");
        to_ = add_choice(tr("Up to"), "contrast_to");
        for (QComboBox* limit : {from_, to_})
            limit->setMinimumContentsLength(15);
        offer_dates({}, {});
        people_ = add_picker(tr("People"), "contrast_people");

        QPushButton* save = make_button(tr("Export…"), "export_contrast");
        auto* content = new QWidget;
        QVBoxLayout* column = flush_layout(content);
        column->addWidget(summary_line_);
        column->addWidget(warning_);
        column->addWidget(table_, 1);
        column->addLayout(row_of({pin_, variants_, nullptr, kept_, keep_, save}));
        set_content(content);

        connect(questioned_, &SetPicker::changed, this, [this] {
            offer_dates({}, {});
            invalidate();
        });
        connect(previous_, &QPushButton::clicked, this, [this] { step_through_documents(-1); });
        connect(next_, &QPushButton::clicked, this, [this] { step_through_documents(1); });
        connect(table_, &Table::selection_changed, this, &ContrastTab::follow_selection);
        connect(pin_, &QPushButton::clicked, this, &ContrastTab::pin_row);
        connect(variants_, &QPushButton::clicked, this, &ContrastTab::edit_variants);
        connect(keep_, &QPushButton::clicked, this, &ContrastTab::keep_for_report);
        connect(save, &QPushButton::clicked, this,
                [this] { export_table(this, "contrast", shown_.rows.table, banner()); });
    }

private:
    struct Contrasted {
        ContrastRequest request;
        Contrast contrast;
        CaptionedTable rows;
        QStringList dates;
        std::vector<ContrastRequest> saved;
    };

    void take_offer() override {
        alone_.clear();
        for (const OfferedSet& set : *material().sets)
            if (set.field == SelectBy::Document && set.role == Role::Questioned)
                alone_ << set.term;
        questioned_->offer(material().sets, alone_.size() == 1 ? alone_ : whole_role(Role::Questioned));
        people_->offer(material().sets, whole_role(Role::Known));
        for (QPushButton* step : {previous_, next_})
            step->setEnabled(alone_.size() > 1);
    }

    /// All of them together stand before the first and after the last.
    void step_through_documents(int step) {
        const qsizetype places = alone_.size() + 1;
        const qsizetype place = questioned_->chosen().size() == 1 ? alone_.indexOf(questioned_->chosen()[0]) + 1 : 0;
        const qsizetype next = (place + step + places) % places;
        questioned_->choose(next == 0 ? whole_role(Role::Questioned) : TextSet{alone_[next - 1]});
    }

    void offer_dates(const QStringList& dates, const ContrastRequest& request) {
        for (const auto& [limit, open, chosen] : {std::tuple(from_, tr("the first"), request.from_date),
                                                  std::tuple(to_, tr("the last"), request.to_date)}) {
            const QSignalBlocker quiet(limit);
            limit->clear();
            limit->addItem(open, QString());
            for (const QString& date : chosen.isEmpty() || dates.contains(chosen) ? dates : QStringList{chosen} + dates)
                limit->addItem(isolated(written_time_text(date)), date);
            limit->setCurrentIndex(chosen.isEmpty() ? 0 : limit->findData(chosen));
            limit->setEnabled(dates.size() > 1 || !chosen.isEmpty());
        }
    }

    void refresh() override {
        if (alone_.isEmpty() && questioned_->chosen() == whole_role(Role::Questioned))
            return advise(tr("Choose the questioned writing"),
                          tr("This view sets it beside several people, with what tells them apart first. It needs no "
                             "model. Choose it above, or give the documents their roles."),
                          tr("Go to Exhibits"), OpenCase::Page::Exhibits);
        if (!first_set(material().sets, SelectBy::Role, Role::Known) && people_->chosen() == whole_role(Role::Known))
            return advise(tr("Collect known writing"),
                          tr("A contrast needs the known writing of two people, or of one person together with "
                             "reference texts."),
                          tr("Go to Exhibits"), OpenCase::Page::Exhibits);
        const ContrastRequest asked{questioned_->chosen(), people_->chosen(), from_->currentData().toString(),
                                    to_->currentData().toString()};
        compute(
            tr("Contrasting habits"),
            [asked](const Workspace& workspace, const Progress& progress) {
                Contrast contrast = contrast_documents(workspace, asked, progress);
                CaptionedTable rows = contrast_table(contrast);
                return Contrasted{asked, std::move(contrast), std::move(rows),
                                  document_dates(workspace, asked.questioned), list_contrasts(workspace)};
            },
            [this](Contrasted contrasted) { show_contrast(std::move(contrasted)); });
    }

    void show_contrast(Contrasted contrasted) {
        table_->clearSelection();
        shown_ = std::move(contrasted);
        offer_dates(shown_.dates, shown_.request);
        summary_line_->setText(contrast_summary(shown_.contrast));
        warning_->setText(
            (QStringList{contrast_warning(shown_.contrast)} + contrast_cautions(shown_.contrast)).join(u' '));
        warning_->setToolTip(plain_tooltip(shown_.rows.caption));
        table_->set(shown_.rows.table);
        show_kept();
        follow_selection();
    }

    const ContrastRequest* saved_request() const {
        const auto found = std::ranges::find(shown_.saved, shown_.request.key(), &ContrastRequest::key);
        return found == shown_.saved.end() ? nullptr : &*found;
    }

    void show_kept() {
        keep_->setText(saved_request() ? tr("Edit the report's remark…") : tr("Add to report…"));
        keep_->setEnabled(open_case().can_change());
        kept_->setText(tr("In the report (%L1)").arg(shown_.saved.size()));
        kept_->setEnabled(!shown_.saved.empty());
        QMenu& menu = *kept_->menu();
        for (QMenu* old : menu.findChildren<QMenu*>())
            old->deleteLater();
        menu.clear();
        for (const ContrastRequest& saved : shown_.saved) {
            QMenu* one = menu.addMenu(without_mnemonic(shortened(contrast_title(saved), 80)));
            one->addAction(tr("Show"), this, [this, saved] { reopen(saved); })->setObjectName("show_contrast");
            QAction* remove = one->addAction(tr("Take out"), this, [this, saved] {
                change_kept([saved](Workspace& workspace, const Progress&) { remove_contrast(workspace, saved); });
            });
            remove->setObjectName("remove_contrast");
            remove->setEnabled(open_case().can_change());
        }
    }

    void reopen(const ContrastRequest& saved) {
        {
            const QSignalBlocker quiet_questioned(questioned_);
            const QSignalBlocker quiet_people(people_);
            questioned_->choose(saved.questioned);
            people_->choose(saved.people.isEmpty() ? whole_role(Role::Known) : saved.people);
        }
        offer_dates({}, saved);
        invalidate();
    }

    template <class Work>
    void change_kept(Work work) {
        banner().watch(open_case().run(
            this, tr("Saving"),
            [work](Workspace& workspace, const Progress& progress) {
                work(workspace, progress);
                return list_contrasts(workspace);
            },
            [this](std::vector<ContrastRequest> saved) {
                shown_.saved = std::move(saved);
                show_kept();
            }));
    }

    void keep_for_report() {
        ask_for_remark(this,
                       tr("%1. The report will count it afresh, and print its first rows and all your own "
                          "variant sets and categories.")
                           .arg(contrast_title(shown_.request)),
                       saved_request() ? saved_request()->remark : QString(),
                       [this, asked = shown_.request](const QString& remark) {
                           ContrastRequest kept = asked;
                           kept.remark = remark;
                           change_kept([kept](Workspace& workspace, const Progress& progress) {
                               save_contrast(workspace, kept, progress);
                           });
                       });
    }

    const ContrastRow* selected_row() const {
        const int row = table_->selected_row();
        return row < 0 ? nullptr : &shown_.contrast.rows.at(row);
    }

    void follow_selection() {
        const ContrastRow* row = selected_row();
        pin_->setEnabled(row && open_case().can_change());
        variants_->setText(row && row->is_choice() ? tr("Edit this variant set…") : tr("New variant set…"));
        variants_->setEnabled(open_case().can_change());
        if (row)
            show_lines(contrast_row_name(*row), [asked = shown_.request, search = row->search](
                                                    const Workspace& workspace, const Progress& progress) {
                return search_contrast(workspace, asked, search, progress);
            });
    }

    /// A set that was found becomes the user's own once it is saved.
    void edit_variants() {
        const ContrastRow* row = selected_row();
        const bool is_set = row && row->is_choice();
        edit_variant_set(this, open_case(), is_set ? VariantSet{row->label, row->search, row->forms} : VariantSet(),
                         is_set && row->source == RowSource::OwnSet ? row->label : QString());
    }

    void pin_row() { ask_to_pin(open_case(), banner(), this, pin_of_row(*selected_row(), shown_.request)); }

    SetPicker* questioned_;
    QComboBox* from_;
    QComboBox* to_;
    SetPicker* people_;
    QPushButton* previous_ = make_button(tr("Previous"), "previous_questioned");
    QPushButton* next_ = make_button(tr("Next"), "next_questioned");
    QLabel* summary_line_ = named(plain_label(), "contrast_summary", {});
    QLabel* warning_ = named(muted_label(), "contrast_warning", {});
    Table* table_ = named(new Table, "contrast", tr("Habits side by side"));
    QPushButton* pin_ = make_button(tr("Pin this row…"), "pin_row");
    QPushButton* variants_ = make_button({}, "contrast_variants");
    QPushButton* kept_ = make_menu_button({}, "saved_contrasts");
    QPushButton* keep_ = make_button({}, "report_contrast");
    /// The term of each questioned document.
    QStringList alone_;
    Contrasted shown_;
};

} // namespace

ExploreTab* make_contrast_tab(OpenCase& open_case) {
    return new ContrastTab(open_case);
}

bool has_writers_to_contrast(const OfferedSets& sets) {
    const auto candidates = std::ranges::count_if(
        *sets, [](const OfferedSet& set) { return set.field == SelectBy::Author && set.role == Role::Known; });
    return candidates > 1 || (candidates == 1 && first_set(sets, SelectBy::Role, Role::Reference));
}

} // namespace ductus
