#pragma once

#include <QDialog>

#include <functional>

class QFormLayout;
class QLabel;
class QLineEdit;

namespace ductus {

/// Adds a row to `form` and names its field after the label.
void add_form_row(QFormLayout& form, const QString& label, QWidget* field, const char* name);
/// Adds a row that only states a value.
void add_fact_row(QFormLayout& form, const QString& name, QLabel* value);

/// Asks for the few values that an action needs. It does not block, and deletes itself once closed.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    /// `action` is the text of the button that accepts.
    FormDialog(QWidget* parent, const QString& title, const QString& explanation, const QString& action);

    template <class Field>
    Field* add(const QString& label, Field* field, const char* name) {
        add_form_row(*form_, label, field, name);
        return field;
    }
    QLineEdit* add_text(const QString& label, const char* name, const QString& text = {});
    /// A required path of an existing file, with a button to browse for it.
    QLineEdit* add_file(const QString& label, const char* name);
    /// The dialog cannot be accepted while `field` is blank. Returns `field`.
    QLineEdit* require(QLineEdit* field);

    /// For an action that loses work: Enter then cancels.
    void make_cancel_the_default() { default_ = cancel_; }
    /// For a dialog that only informs.
    void offer_no_cancel();
    /// Puts a refusal above the fields.
    void show_error(const QString& message);

    /// Shows the dialog. Its fields still exist when `accepted` is called.
    void ask(const std::function<void()>& accepted);

private:
    void update_button();

    QFormLayout* form_;
    QPushButton* cancel_;
    QPushButton* accept_;
    QPushButton* default_ = accept_;
    QList<QLineEdit*> required_;
};

} // namespace ductus
