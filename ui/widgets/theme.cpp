#include "ui/widgets/theme.h"

#include "ui/widgets/labels.h"

#include <QApplication>
#include <QPushButton>
#include <QScrollArea>
#include <QVBoxLayout>

namespace ductus {
namespace {

QPalette theme_palette() {
    QPalette palette(colours::canvas, colours::canvas);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colours::ink);
        palette.setColor(QPalette::Disabled, role, QColor(0x9a, 0xa5, 0xb1));
    }
    palette.setColor(QPalette::Base, colours::paper);
    palette.setColor(QPalette::ToolTipBase, colours::paper);
    palette.setColor(QPalette::AlternateBase, colours::canvas);
    palette.setColor(QPalette::PlaceholderText, colours::faint);
    palette.setColor(QPalette::Highlight, colours::accent);
    palette.setColor(QPalette::HighlightedText, colours::paper);
    palette.setColor(QPalette::Link, colours::accent);
    return palette;
}

QString theme_style_sheet() {
    QString sheet = QStringLiteral(R"(
        QFrame[card="true"] { background: @paper; border: 1px solid @line; border-radius: 6px; }
        QPushButton { background: @paper; border: 1px solid #bcc5ce; border-radius: 4px; padding: 5px 12px; }
        QPushButton:hover, QPushButton:checked { background: @wash; }
        QPushButton:focus { border-color: @accent; outline: none; }
        QPushButton:disabled { background: @canvas; border-color: @line; }
        QPushButton[opens_menu="true"] { padding-right: 24px; }
        QPushButton::menu-indicator { subcontrol-position: right center; right: 7px; }
        QPushButton[primary="true"] { background: @accent; border-color: @accent; color: @paper; }
        QPushButton[primary="true"]:hover, QPushButton[primary="true"]:focus { background: #17496b; }
        QPushButton[primary="true"]:disabled { background: #a9c0d1; border-color: #a9c0d1; }
        QLineEdit { border: 1px solid #bcc5ce; border-radius: 3px; padding: 3px 4px; }
        QLineEdit:focus { border-color: @accent; }
        QAbstractSpinBox QLineEdit, QComboBox QLineEdit { border: none; padding: 0; }
        QTableView, QListView, QTextEdit, QPlainTextEdit { background: @paper; border: 1px solid @line; }
        QTableView { selection-background-color: @wash; selection-color: @ink; outline: none; }
        QTableView:focus, QTextEdit:focus, QPlainTextEdit:focus { border-color: #8fb0c8; }
        QHeaderView { background: @paper; }
        QHeaderView::section { background: @paper; color: @muted; border: none; border-bottom: 1px solid @line;
                               padding: 5px 8px; }
        QTableView::item { padding: 0 5px; border: none; }
        QTableView::item:selected { background: @wash; }
        QTabWidget::pane { border: none; top: 6px; margin-bottom: 6px; }
        QTabBar { outline: none; qproperty-drawBase: 0; }
        QTabBar::tab { color: @muted; border-bottom: 2px solid @line; padding: 6px 14px; }
        QTabBar::tab:selected { color: @accent; border-bottom-color: @accent; }
        QTabBar::tab:focus { background: @wash; }
        QScrollBar { background: transparent; border: none; }
        QScrollBar:vertical { width: 12px; }
        QScrollBar:horizontal { height: 12px; }
        QScrollBar::handle { background: #c3ccd5; border-radius: 4px; margin: 2px; }
        QScrollBar::handle:hover { background: #9aa5b1; }
        QScrollBar::handle:vertical { min-height: 28px; }
        QScrollBar::handle:horizontal { min-width: 28px; }
        QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
        QScrollBar::add-page, QScrollBar::sub-page { background: none; }
        QAbstractScrollArea::corner { background: @paper; border: none; }
        QSplitter::handle { background: transparent; }
        QProgressBar { background: @line; border: none; border-radius: 3px; max-height: 6px; }
        QProgressBar::chunk { background: @accent; border-radius: 3px; }
    )");
    for (const auto& [name, colour] : {std::pair{"@ink", colours::ink},
                                       {"@muted", colours::muted},
                                       {"@line", colours::line},
                                       {"@canvas", colours::canvas},
                                       {"@paper", colours::paper},
                                       {"@accent", colours::accent},
                                       {"@wash", colours::accent_wash}})
        sheet.replace(name, colour.name());
    return sheet;
}

} // namespace

void apply_theme() {
    QApplication::setStyle("Fusion");
    QApplication::setPalette(theme_palette());
    qApp->setStyleSheet(theme_style_sheet());
}

QVBoxLayout* page_layout(QWidget* page) {
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(spacing::wide, spacing::wide, spacing::wide, spacing::wide);
    layout->setSpacing(spacing::close);
    return layout;
}

QVBoxLayout* flush_layout(QWidget* part) {
    QVBoxLayout* layout = page_layout(part);
    layout->setContentsMargins({});
    return layout;
}

QHBoxLayout* row_of(std::initializer_list<QWidget*> widgets) {
    auto* row = new QHBoxLayout;
    row->setSpacing(spacing::close);
    for (QWidget* widget : widgets) {
        if (widget)
            row->addWidget(widget);
        else
            row->addStretch(1);
        // A label that may wrap would do so, and leave the spare width empty.
        if (auto* label = qobject_cast<QLabel*>(widget); label && std::ranges::count(widgets, nullptr) > 0)
            label->setWordWrap(false);
    }
    return row;
}

QSplitter* make_splitter(QWidget* first, int first_share, QWidget* second, int second_share) {
    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(spacing::wide);
    splitter->addWidget(first);
    splitter->addWidget(second);
    // Sizes far above any real width are scaled down in proportion.
    const int scale = 20'000 / (first_share + second_share);
    splitter->setSizes({first_share * scale, second_share * scale});
    return splitter;
}

QWidget* scrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setStyleSheet(QStringLiteral("QScrollArea { background: transparent; }"));
    area->viewport()->setAutoFillBackground(false);
    content->setAutoFillBackground(false);
    return area;
}

Card make_card(const QString& title) {
    auto* frame = new QFrame;
    frame->setProperty("card", true);
    QVBoxLayout* body = page_layout(frame);
    if (!title.isEmpty())
        body->addWidget(heading(title));
    return {frame, body};
}

QPushButton* make_button(const QString& text, const char* name) {
    auto* button = new QPushButton(text);
    button->setObjectName(QLatin1String(name));
    return button;
}

QPushButton* make_primary_button(const QString& text, const char* name) {
    QPushButton* button = make_button(text, name);
    button->setProperty("primary", true);
    return button;
}

} // namespace ductus
