#pragma once

#include <QHash>
#include <QStringList>

namespace ductus {

/// The file names of a corpus in stylo's manner, Author_Title.txt, where a name may have underscores of its own.
class StyloNames {
public:
    /// What stands before "_-_", or else before the first " - " or "_". Empty if the name has none of them.
    static QString author(const QString& file);

    void add(const QString& file);
    /// Why the file's author may be two people, as in ann_lee_letter.txt beside ann_ray_note.txt. Empty if not.
    QString doubt(const QString& file) const;

private:
    /// By author, up to two longer names that its files could be read as giving.
    QHash<QString, QStringList> longer_names_;
};

} // namespace ductus
