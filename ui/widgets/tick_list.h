#pragma once

#include <QListWidget>

namespace ductus {

/// Items with tick boxes, each known by a key.
class TickList : public QListWidget {
public:
    TickList() { setUniformItemSizes(true); }

    void add(const QString& text, const QString& key, bool ticked) {
        auto* added = new QListWidgetItem(text);
        added->setData(Qt::UserRole, key);
        added->setCheckState(ticked ? Qt::Checked : Qt::Unchecked);
        addItem(added);
    }

    QStringList keys(Qt::CheckState state) const {
        QStringList found;
        for (int row = 0; row < count(); ++row)
            if (item(row)->checkState() == state)
                found.append(item(row)->data(Qt::UserRole).toString());
        return found;
    }
};

} // namespace ductus
