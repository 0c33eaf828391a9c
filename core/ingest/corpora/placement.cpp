#include "core/ingest/corpora/placement.h"

#include "core/ingest/chats/export_layout.h"
#include "core/ingest/corpora/jgaap.h"
#include "core/ingest/corpora/pan_problems.h"
#include "core/ingest/corpora/stylo_names.h"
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

bool is_stylo_file(const FolderPath& path) {
    const QString folder = path.folders.last().toLower();
    return !path.is_archive && (folder == u"primary_set" || folder == u"corpus");
}

/// Why the file's name and folders leave its author open. Empty if they do not.
QString stylo_doubt(const FolderPath& path, qsizetype level, const Listing& listing, const StyloNames& names) {
    const qsizetype own_level = path.folders.size() - 1;
    if (StyloNames::author(path.file).isEmpty())
        return level != own_level ? QString()
                                  : Tr::tr("Its name gives no author. Name it Author_Title.txt, or name the author "
                                           "(--author).");
    // In ann/corpus/letter_1.txt and bo/corpus/letter_1.txt, "letter" is nobody.
    if (level < own_level && (level > 0 || listing.has_siblings))
        return Tr::tr("Either its name or a folder above it could name the author. Import its folder on its own, with "
                      "--author if it is one person's.");
    return names.doubt(path.file);
}

Placement place_by_folders(const FolderPath& path, qsizetype level, const Listing& listing,
                           const StyloNames& stylo_names, const ImportOptions& options) {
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
    const bool is_stylo = is_stylo_file(path);
    if (is_stylo && (placement.role ? placement.role : options.role) == Role::Known)
        placement.author_doubt = stylo_doubt(path, level, listing, stylo_names);
    if (!placement.author_doubt.isEmpty())
        return placement;
    if (const QString author = is_stylo ? StyloNames::author(path.file) : QString(); !author.isEmpty())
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

QString metadata_cause() {
    return Tr::tr("It belongs to a corpus or an export, and is not one of its texts.");
}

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
    StyloNames stylo_names;
    for (const FolderPath& path : paths)
        if (is_stylo_file(path))
            stylo_names.add(path.file);
    std::vector<Placement> placements;
    auto path = paths.cbegin();
    for (const QString& name : listing.names)
        placements.push_back(stated.contains(name) ? stated[name]
                                                   : place_by_folders(*path++, level, listing, stylo_names, options));
    for (std::size_t i = 0; i < placements.size(); ++i)
        placements[i].chat_export = chat_exports[i];
    return placements;
}

} // namespace ductus
