#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace ductus {

struct SaveTarget {
    QString path;
    /// The user has agreed to replace the file that is there.
    bool replace = false;
};

/// Asks for a file name that ends in `suffix`, without blocking. `chosen` is not called if the user cancels.
void ask_where_to_save(QWidget* parent, const QString& suggested_name, const QString& suffix, const QString& kind,
                       const std::function<void(const SaveTarget&)>& chosen);

} // namespace ductus
