#include "ui/widgets/theme.h"

#include "ui/widgets/control_style.h"

#include <QApplication>

namespace ductus {
namespace {

constexpr double presentation_scale = 1.4;

QPalette theme_palette() {
    QPalette palette(colours::canvas, colours::canvas);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colours::ink);
        palette.setColor(QPalette::Disabled, role, colours::neutral);
    }
    palette.setColor(QPalette::Base, colours::paper);
    palette.setColor(QPalette::ToolTipBase, colours::paper);
    palette.setColor(QPalette::AlternateBase, colours::canvas);
    palette.setColor(QPalette::PlaceholderText, colours::faint);
    palette.setColor(QPalette::Highlight, colours::accent);
    palette.setColor(QPalette::HighlightedText, colours::paper);
    palette.setColor(QPalette::Link, colours::accent);
    if (current_look().dark) {
        // Fusion lightens buttons a good deal, and embosses disabled text with the light colour.
        palette.setColor(QPalette::Button, colours::paper);
        palette.setColor(QPalette::Disabled, QPalette::Light, colours::canvas);
    }
    return palette;
}

} // namespace

QString theme_style_sheet() {
    QString sheet = QStringLiteral(R"(
        QLabel[ink="muted"] { color: @muted; }
        QLabel[ink="caution"] { color: @caution; }
        QScrollArea { background: transparent; }
        QFrame[card="true"] { background: @paper; border: 1px solid @line; border-radius: 6px; }
        QPushButton { background: @paper; border: 1px solid @edge; border-radius: 4px; padding: 5px 12px; }
        QPushButton:hover, QPushButton:checked { background: @wash; }
        QPushButton:focus { border: 2px solid @accent; padding: 4px 11px; outline: none; }
        QPushButton:disabled { background: @canvas; border-color: @line; }
        QPushButton[opens_menu="true"] { padding-@trailing: 24px; }
        QPushButton[opens_menu="true"]:focus { padding-@trailing: 23px; }
        QPushButton[narrow="true"] { padding-left: 8px; padding-right: 8px; }
        QPushButton#cancel_job { padding: 1px 12px; }
        QPushButton::menu-indicator { subcontrol-position: right center; right: 7px; }
        QPushButton[primary="true"] { background: @accent; border-color: @accent; color: @paper; }
        QPushButton[primary="true"]:hover { background: @pressed; }
        QPushButton[primary="true"]:focus { background: @pressed; border-color: @ink; }
        QPushButton[primary="true"]:disabled { background: @line; border-color: @line; color: @faint; }
        QLineEdit { border: 1px solid @edge; border-radius: 3px; padding: 3px 4px; }
        QLineEdit:focus { border-color: @accent; }
        QAbstractSpinBox QLineEdit, QComboBox QLineEdit { border: none; padding: 0; }
        QTableView, QListView, QTextEdit, QPlainTextEdit { background: @paper; border: 1px solid @line; }
        QTableView { selection-background-color: @wash; selection-color: @ink; outline: none; }
        QTableView:focus, QListView:focus, QTextEdit:focus, QPlainTextEdit:focus { border-color: @accent; }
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
        QScrollBar::handle { background: @edge; border-radius: 4px; margin: 2px; }
        QScrollBar::handle:hover { background: @faint; }
        QScrollBar::handle:vertical { min-height: 28px; }
        QScrollBar::handle:horizontal { min-width: 28px; }
        QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
        QScrollBar::add-page, QScrollBar::sub-page { background: none; }
        QAbstractScrollArea::corner { background: @paper; border: none; }
        QSplitter::handle { background: transparent; }
        QSplitter::handle:pressed { background: @wash; }
        QProgressBar { background: @line; border: none; border-radius: 3px; max-height: 6px; }
        QProgressBar::chunk { background: @accent; border-radius: 3px; }
        QSlider::groove:horizontal { background: @edge; height: 4px; border-radius: 2px; }
        QSlider::handle:horizontal { background: @accent; width: 14px; margin: -5px 0; border-radius: 7px; }
        QSlider::handle:horizontal:focus { background: @ink; }
        QSlider::handle:horizontal:disabled { background: @faint; }
        QSlider:horizontal { min-height: 16px; }
        QToolTip { background: @paper; color: @ink; border: 1px solid @edge; padding: 3px; }
    )");
    const QColor pressed = current_look().dark ? colours::accent.lighter(115) : colours::accent.darker(130);
    for (const auto& [name, colour] : {std::pair{"@ink", colours::ink},
                                       {"@muted", colours::muted},
                                       {"@caution", colours::caution},
                                       {"@faint", colours::faint},
                                       {"@line", colours::line},
                                       {"@edge", colours::edge},
                                       {"@canvas", colours::canvas},
                                       {"@paper", colours::paper},
                                       {"@accent", colours::accent},
                                       {"@pressed", pressed},
                                       {"@wash", colours::accent_wash}})
        sheet.replace(name, colour.name());
    return sheet.replace("@trailing", QApplication::isRightToLeft() ? "left" : "right");
}

void apply_theme(Theme theme, bool presentation) {
    // What the desktop asked for, before the first call replaces it.
    static const QFont desktop_font = QApplication::font();
    static const bool desktop_is_dark =
        QApplication::palette().window().color().lightness() < QApplication::palette().windowText().color().lightness();

    set_look({theme == Theme::System ? desktop_is_dark : theme == Theme::Dark, presentation ? presentation_scale : 1});
    QFont font = desktop_font;
    font.setPointSizeF(QFontInfo(font).pointSizeF() * current_look().type_scale);
    QApplication::setStyle(new ControlStyle);
    QApplication::setFont(font);
    QApplication::setPalette(theme_palette());
}

QString leading_side() {
    return QApplication::isRightToLeft() ? QStringLiteral("right") : QStringLiteral("left");
}

} // namespace ductus
