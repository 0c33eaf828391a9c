#include "ui/pages/timeline/timeline_page.h"

#include "core/presentation/figures/timeline_figure.h"
#include "core/presentation/tables/case_tables.h"
#include "core/workflow/case/contents.h"
#include "core/workflow/findings/timeline_choices.h"
#include "core/workflow/findings/timelines.h"
#include "ui/plots/figure_panel.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layout.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QStackedWidget>

namespace ductus {

TimelinePage::TimelinePage(OpenCase& open_case, QWidget* parent)
    : QWidget(parent), case_(open_case), owner_(named(new QComboBox, "timeline_owner", tr("Owner"))),
      other_(named(new QComboBox, "timeline_other", tr("Other person"))), banner_(new Banner),
      stack_(new QStackedWidget), empty_(new EmptyState),
      conclusion_(named(selectable_label(), "timeline_conclusion", tr("Conclusion"))), remarks_(muted_label()),
      message_(named(selectable_label(), "timeline_message", tr("Message"))), figure_(new FigurePanel) {
    setObjectName("timeline_page");
    QLabel* title = page_title(tr("Timeline"));
    title->setWordWrap(false);
    QHBoxLayout* header = row_of({title, nullptr});
    for (QComboBox* person : {owner_, other_}) {
        person->setMinimumContentsLength(14);
        person->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        auto* label = new QLabel(person->accessibleName());
        label->setBuddy(person);
        header->addWidget(label);
        header->addWidget(person);
        connect(person, &QComboBox::activated, this, &TimelinePage::ask_to_weigh);
    }
    stack_->addWidget(empty_);
    stack_->addWidget(make_result_view());
    QVBoxLayout* layout = page_layout(this);
    layout->addLayout(header);
    layout->addWidget(banner_);
    layout->addWidget(stack_, 1);

    connect(figure_, &FigurePanel::clicked, this, &TimelinePage::show_message);
    // A change of the verbal scale is announced as one of the models.
    for (const auto changed : {&OpenCase::documents_changed, &OpenCase::models_changed})
        connect(&case_, changed, this, [this] {
            outdated_ = true;
            if (isVisible())
                reload();
        });
}

QWidget* TimelinePage::make_result_view() {
    const Card plot = make_card();
    plot.body->addWidget(conclusion_);
    plot.body->addWidget(figure_, 1);
    const Card message = make_card(tr("Message"));
    message_->setAlignment(leading_alignment() | Qt::AlignTop);
    message.body->addWidget(scrolling(message_));
    const Card limits = make_card(tr("Tests and limits"));
    remarks_->setAlignment(leading_alignment() | Qt::AlignTop);
    limits.body->addWidget(scrolling(remarks_));
    return make_splitter(plot.frame, 72, make_splitter(message.frame, 35, limits.frame, 65), 28, Qt::Vertical);
}

void TimelinePage::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    if (outdated_)
        reload();
}

void TimelinePage::reload() {
    outdated_ = false;
    empty_->set({}, {});
    stack_->setCurrentWidget(empty_);
    loading_.replace(case_.run(
                         this, tr("Reading the case"),
                         [](Workspace& workspace, const Progress&) { return timeline_choices(workspace); },
                         [this](const TimelineChoices& choices) { offer(choices); }),
                     [this](const Outcome& outcome) { empty_->set_unfinished(outcome, [this] { reload(); }); });
}

void TimelinePage::offer(const TimelineChoices& choices) {
    for (const auto& [box, name] : {std::pair(owner_, choices.owner), std::pair(other_, choices.other)}) {
        box->clear();
        box->addItems(choices.people);
        box->setCurrentIndex(int(choices.people.indexOf(name)));
        box->setEnabled(choices.is_possible());
    }
    ask_to_weigh();
    if (!choices.is_possible())
        empty_->set(tr("Did an account change hands?"),
                    tr("A timeline needs known messages by the account's owner and by another person, and two or more "
                       "questioned messages."),
                    tr("Go to Exhibits"), [this] { emit case_.page_requested(OpenCase::Page::Exhibits); });
    else if (choices.was_weighed)
        weigh();
}

// Every timeline is disclosed in the report, so none is made until the user asks for it.
void TimelinePage::ask_to_weigh() {
    loading_.cancel();
    empty_->set(tr("Did an account change hands?"),
                tr("Choose the account's owner and the other person above. Each questioned message is then weighed "
                   "between them, in the order of time."),
                tr("Weigh the messages"), [this] { weigh(); });
    stack_->setCurrentWidget(empty_);
}

void TimelinePage::weigh() {
    empty_->set(tr("Weighing the messages"), {});
    loading_.replace(case_.run(
                         this, tr("Weighing the messages"),
                         [request = TimelineRequest{owner_->currentText(), other_->currentText()}](
                             Workspace& workspace, const Progress& progress) {
                             return trace_timeline(workspace, request, progress);
                         },
                         [this](Timeline timeline) { show_timeline(std::move(timeline)); }),
                     [this](const Outcome& outcome) { empty_->set_unfinished(outcome, [this] { weigh(); }); });
}

void TimelinePage::show_timeline(Timeline timeline) {
    timeline_ = std::move(timeline);
    conclusion_->setText(timeline_conclusion(timeline_));
    set_callout(conclusion_, timeline_.log10_lr ? colours::accent : colours::muted);
    remarks_->setText(bulleted(timeline_remarks(timeline_)));
    message_->setText(tr("Click a dot or a row to read that message."));
    figure_->show_figure(timeline_figure(timeline_, Medium::Window));
    stack_->setCurrentIndex(1);
}

void TimelinePage::show_message(int row) {
    constexpr qsizetype shown_units = 2000;
    if (row < 0)
        return;
    const TimelineMessage& message = timeline_.messages.at(row);
    banner_->watch(reading_.replace(case_.run(
        this, tr("Reading the document"),
        [id = message.document](Workspace& workspace, const Progress&) {
            return shortened(read_document(workspace, id).text, shown_units);
        },
        [this, source = isolated(message.document) + "  " + isolated(written_time_text(message.date))](
            const QString& text) { message_->setText(source + u'\n' + text); })));
}

} // namespace ductus
