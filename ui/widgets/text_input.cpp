#include "ui/widgets/text_input.h"

#include <QKeyEvent>
#include <QTextDocument>
#include <QWidget>

namespace ductus {
namespace {

// An item view's own signal, `activated`, also follows a click in some styles, and would announce a row twice.
class EnterFilter : public QObject {
public:
    EnterFilter(QObject* parent, std::function<void()> act) : QObject(parent), act_(std::move(act)) {}

private:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
        const bool is_enter = key == Qt::Key_Return || key == Qt::Key_Enter;
        if (is_enter)
            act_();
        return is_enter;
    }

    std::function<void()> act_;
};

} // namespace

QString text_as_typed(const QTextDocument& document) {
    return document.toRawText().replace(QChar::ParagraphSeparator, u'\n').replace(QChar::LineSeparator, u'\n');
}

void on_enter(QWidget* widget, std::function<void()> act) {
    widget->installEventFilter(new EnterFilter(widget, std::move(act)));
}

} // namespace ductus
