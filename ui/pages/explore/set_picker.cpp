#include "ui/pages/explore/set_picker.h"

#include "ui/widgets/form_dialog.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layout.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QListView>
#include <QPushButton>
#include <QSortFilterProxyModel>

namespace ductus {
namespace {

constexpr int most_listed_sets_of_a_kind = 100;

/// Every set that one term names, to be ticked.
class TickedSets : public QAbstractListModel {
public:
    TickedSets(OfferedSets sets, TextSet ticked, QObject* parent)
        : QAbstractListModel(parent), sets_(std::move(sets)), ticked_(std::move(ticked)) {}

    const TextSet& ticked() const { return ticked_; }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : int(sets_->size()); }
    Qt::ItemFlags flags(const QModelIndex& index) const override {
        return QAbstractListModel::flags(index) | Qt::ItemIsUserCheckable;
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const OfferedSet& set = sets_->at(index.row());
        if (role == Qt::UserRole)
            return set.label;
        if (role == Qt::CheckStateRole)
            return ticked_.contains(set.term) ? Qt::Checked : Qt::Unchecked;
        if (role != Qt::DisplayRole)
            return {};
        const QStringList forms{QStringLiteral("%1"), SetPicker::tr("Author: %1"), SetPicker::tr("Group: %1"),
                                SetPicker::tr("Document: %1"), SetPicker::tr("Only the genre: %1")};
        return SetPicker::tr("%1  (%2 words)").arg(forms[int(set.field)].arg(set.label), QLocale().toString(set.words));
    }

    bool setData(const QModelIndex& index, const QVariant& value, int /*role*/) override {
        ticked_.removeAll(sets_->at(index.row()).term);
        if (value.toInt() == Qt::Checked)
            ticked_ << sets_->at(index.row()).term;
        emit dataChanged(index, index);
        return true;
    }

private:
    OfferedSets sets_;
    TextSet ticked_;
};

} // namespace

SetPicker::SetPicker(const QString& label, const char* name, QWidget* parent)
    : QWidget(parent), list_(named(new QComboBox, name, label)) {
    list_->setMinimumContentsLength(15);
    list_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    list_->setMaxVisibleItems(20);
    QPushButton* other = make_button(QStringLiteral("…"), qPrintable(name + QStringLiteral("_other")));
    other->setAccessibleName(tr("Choose any documents: %1").arg(label));
    other->setToolTip(tr("Choose any documents"));
    other->setProperty("narrow", true);
    other->setFixedWidth(fontMetrics().horizontalAdvance(other->text()) + 20);
    QHBoxLayout* row = row_of({list_, other});
    row->setSpacing(3);
    flush_layout(this)->addLayout(row);
    setFocusProxy(list_);

    connect(other, &QPushButton::clicked, this, &SetPicker::ask_for_set);
    connect(list_, &QComboBox::currentIndexChanged, this,
            [this] { choose(list_->currentData().toString().split(QChar(), Qt::SkipEmptyParts)); });
}

void SetPicker::offer(OfferedSets sets, const TextSet& usual) {
    sets_ = std::move(sets);
    const auto is_offered = [this](const QString& term) {
        return std::ranges::count(*sets_, term, &OfferedSet::term) > 0;
    };
    if (!is_users_choice_ || !std::ranges::all_of(chosen_, is_offered))
        chosen_ = usual;

    const QSignalBlocker quiet(list_);
    list_->clear();
    list_->addItem(selection_label({}), QString(""));
    std::map<SelectBy, int> listed;
    for (const OfferedSet& set : *sets_) {
        const bool is_usual = set.field == SelectBy::Role || set.field == SelectBy::Author ||
                              (set.field == SelectBy::Document && set.role == Role::Questioned);
        if (!is_usual || listed[set.field]++ >= most_listed_sets_of_a_kind)
            continue;
        if (listed[set.field] == 1 && set.field != SelectBy::Role)
            list_->insertSeparator(list_->count());
        list_->addItem(shortened(set.label, 60), set.term);
    }
    show_choice();
}

void SetPicker::choose(const TextSet& set) {
    is_users_choice_ = true;
    chosen_ = set;
    show_choice();
    emit changed();
}

void SetPicker::show_choice() {
    const QSignalBlocker quiet(list_);
    const QString key = chosen_.join(QChar());
    if (!chosen_.isEmpty() && list_->findData(key) < 0)
        list_->addItem(shortened(selection_label(chosen_), 60), key);
    list_->setCurrentIndex(chosen_.isEmpty() ? 0 : list_->findData(key));
    list_->setToolTip(plain_tooltip(selection_label(chosen_)));
}

void SetPicker::ask_for_set() {
    auto* dialog = new FormDialog(this, tr("Choose documents"),
                                  tr("The set holds all that you tick, or every document if you tick nothing. A genre "
                                     "narrows it to that genre."),
                                  tr("Choose"));
    auto* ticks = new TickedSets(sets_, chosen_, dialog);
    auto* found = new QSortFilterProxyModel(dialog);
    found->setSourceModel(ticks);
    found->setFilterRole(Qt::UserRole);
    found->setFilterCaseSensitivity(Qt::CaseInsensitive);
    connect(dialog->add_text(tr("Find"), "find_set"), &QLineEdit::textChanged, found,
            &QSortFilterProxyModel::setFilterFixedString);
    auto* view = dialog->add(tr("Sets"), new QListView, "offered_sets");
    view->setUniformItemSizes(true);
    view->setLayoutMode(QListView::Batched);
    view->setMinimumHeight(14 * fontMetrics().height());
    view->setModel(found);
    QLabel* summary = dialog->add(tr("Chosen"), plain_label(selection_label(chosen_)), "chosen_sets");
    connect(ticks, &TickedSets::dataChanged, summary,
            [ticks, summary] { summary->setText(selection_label(ticks->ticked())); });
    dialog->ask([this, ticks] { choose(ticks->ticked()); });
}

std::optional<TextSet> first_set(const OfferedSets& sets, SelectBy field, Role role) {
    const auto found =
        std::ranges::find_if(*sets, [=](const OfferedSet& set) { return set.field == field && set.role == role; });
    return found == sets->end() ? std::nullopt : std::optional(TextSet{found->term});
}

} // namespace ductus
