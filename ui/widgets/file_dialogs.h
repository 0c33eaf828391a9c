#pragma once

#include <QStringList>

#include <functional>

class QDropEvent;
class QLineEdit;
class QWidget;

namespace ductus {

bool has_case_suffix(const QString& path);
/// Accepts a drag or a drop if it carries local files, and returns them.
QStringList accept_dropped_files(QDropEvent& event);

// Each returns an empty path if the user cancels.
QString ask_for_case(QWidget* parent, const QString& title);
QString ask_for_new_case(QWidget* parent, const QString& title, const QString& suggested_name);
/// For a file that is never written over another, so the dialog does not offer to replace one.
QString ask_for_new_file(QWidget* parent, const QString& title, const QString& suggested_name,
                         const QString& filter = {});

struct SaveTarget {
    QString path;
    /// The user has agreed to replace the file that is there.
    bool replace = false;
};

/// Asks for a file name that ends in `suffix`, without blocking. `chosen` is not called if the user cancels.
void ask_where_to_save(QWidget* parent, const QString& suggested_name, const QString& suffix, const QString& kind,
                       const std::function<void(const SaveTarget&)>& chosen);

/// `path` beside a button that fills it in from a dialog, whose title is the field's accessible name.
QWidget* with_browse_button(QLineEdit* path, bool is_folder = false);

} // namespace ductus
