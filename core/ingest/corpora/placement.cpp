#include "core/ingest/corpora/placement.h"

#include "core/ingest/chats/export_layout.h"
#include "core/ingest/corpora/jgaap.h"
#include "core/ingest/corpora/pan_problems.h"
#include "core/ingest/reader.h"

#include <QSet>

namespace ductus {
namespace {

std::optional<Role> folder_role(const QString& folder) {
    static const QMap<QString, Role> roles{{"known", Role::Known},           {"primary_set", Role::Known},
                                           {"questioned", Role::Questioned}, {"secondary_set", Role::Questioned},
                                           {"unknown", Role::Questioned},    {"disputed", Role::Questioned},
                                           {"reference", Role::Reference}};
    const auto found = roles.constFind(folder.toLower());
    return found == roles.cend() ? std::nullopt : std::optional(*found);
}

/// A file's folders, from the root down. An archive counts as a folder, whose content then says the rest.
struct FolderPath {
    QStringList folders;
    QString file;
    bool is_archive = false;
    /// The deepest folder that names a role, or -1.
    qsizetype role_level = -1;
};

FolderPath folder_path(const QString& root, const QString& name) {
    FolderPath path{.folders = QStringList(root) + name.split(u'/', Qt::SkipEmptyParts)};
    path.file = path.folders.takeLast();
    path.is_archive = has_suffix(path.file, {".zip"});
    if (path.is_archive)
        path.folders += path.file.chopped(4);
    for (qsizetype level = 0; level < path.folders.size(); ++level)
        if (folder_role(path.folders[level]))
            path.role_level = level;
    return path;
}

/// The level of the folders that name authors, among files that lie under no role's folder. -1 if it cannot be told.
qsizetype authors_level(const std::vector<FolderPath>& paths, bool has_siblings) {
    for (qsizetype level = 0;; ++level) {
        QSet<QString> subfolders;
        bool loose_files = false;
        for (const FolderPath& path : paths) {
            if (path.role_level >= 0)
                continue;
            if (path.folders.size() > level + 1)
                subfolders.insert(path.folders[level + 1]);
            else
                loose_files = true;
        }
        if (subfolders.isEmpty() || (loose_files && (has_siblings || subfolders.size() == 1)))
            return level;
        // Zipping alice gives alice.zip with alice in it.
        if (has_siblings && !(level == 0 && subfolders == QSet{paths.front().folders.first()}))
            return -1;
        if (subfolders.size() > 1)
            return level + 1;
    }
}

/// stylo names its files Author_Title.txt, in these folders.
QString stylo_author(const FolderPath& path) {
    const QString folder = path.folders.last().toLower();
    const bool stylo = folder == u"primary_set" || folder == u"corpus";
    return stylo ? path.file.left(std::max<qsizetype>(0, path.file.indexOf(u'_'))) : QString();
}

Placement place_by_folders(const FolderPath& path, qsizetype level, const Listing& listing,
                           const ImportOptions& options) {
    Placement placement{.role = listing.outer.role, .author = listing.outer.author};
    // A stated role outranks the name of the folder that was chosen, but not the names inside it.
    if (path.role_level > 0 || (path.role_level == 0 && !options.role && !placement.role))
        placement.role = folder_role(path.folders[path.role_level]);
    if (path.role_level > 0)
        placement.author.clear();
    if (!placement.author.isEmpty())
        return placement;
    if (path.role_level >= 0)
        level = path.role_level + 1;
    if (const QString author = stylo_author(path); !author.isEmpty())
        placement.author = author;
    else if (level < 0)
        placement.author_doubt = Tr::tr("Either \"%1\" or the folders in it could name the author. Import that folder "
                                        "on its own, or name the author (--author).")
                                     .arg(listing.root);
    else if (level >= path.folders.size())
        placement.author_doubt = Tr::tr("It lies in no author's folder. Move it into one, or import it on its own and "
                                        "name the author (--author).");
    else if (!path.is_archive || level + 1 < path.folders.size())
        placement.author = path.folders[level];
    return placement;
}

} // namespace

std::vector<Placement> place_files(const Listing& listing, const ImportOptions& options) {
    std::map<QString, Placement> stated;
    place_jgaap(listing, stated);
    place_pan(listing, stated);
    const auto chat_exports = place_chat_exports(listing, stated);
    std::vector<FolderPath> paths;
    for (const QString& name : listing.names)
        if (!stated.contains(name))
            paths.push_back(folder_path(listing.root, name));
    const qsizetype level = authors_level(paths, listing.has_siblings);
    std::vector<Placement> placements;
    auto path = paths.cbegin();
    for (const QString& name : listing.names)
        placements.push_back(stated.contains(name) ? stated[name] : place_by_folders(*path++, level, listing, options));
    for (std::size_t i = 0; i < placements.size(); ++i)
        placements[i].chat_export = chat_exports[i];
    return placements;
}

} // namespace ductus
