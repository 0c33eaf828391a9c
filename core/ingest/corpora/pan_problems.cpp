#include "core/ingest/corpora/pan_problems.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QSet>

namespace ductus {
namespace {

/// The folder of `name`, with its last '/'; empty at the root.
QString pan_folder(const QString& name) {
    return name.left(name.lastIndexOf(u'/') + 1);
}

QString pan_parent(const QString& folder) {
    return folder.isEmpty() ? QString() : pan_folder(folder.chopped(1));
}

QString pan_folder_name(const QString& folder, const Listing& listing) {
    return folder.isEmpty() ? listing.root : folder.section(u'/', -2, -2);
}

/// What problem-info.json says.
struct PanAttribution {
    QString unknown_folder;
    QSet<QString> candidates;
};

struct PanProblems {
    /// By folder.
    std::map<QString, PanAttribution> attributions;
    QSet<QString> verifications;
    /// Where the descriptions and answers lie.
    QSet<QString> folders;
};

bool is_pan_known_text(const QString& file) {
    static const QRegularExpression pattern(R"(^known\d*\.txt$)");
    return pattern.match(file).hasMatch();
}

PanProblems find_pan_problems(const Listing& listing) {
    const QSet<QString> names(listing.names.cbegin(), listing.names.cend());
    PanProblems problems;
    for (qsizetype i = 0; i < listing.names.size(); ++i) {
        const QString folder = pan_folder(listing.names[i]);
        const QString file = listing.names[i].sliced(folder.size());
        if (file == u"problem-info.json" || file == u"meta-file.json") {
            const QJsonObject info = QJsonDocument::fromJson(listing.peek(i)).object();
            PanAttribution problem{info["unknown-folder"].toString(info["folder"].toString("unknown"))};
            for (const auto& candidate : info["candidate-authors"].toArray())
                problem.candidates.insert(candidate.toObject().value("author-name").toString());
            if (problem.candidates.isEmpty())
                continue;
            problems.attributions[folder] = problem;
        } else if (file.startsWith(u"known") && is_pan_known_text(file) && names.contains(folder + "unknown.txt")) {
            problems.verifications.insert(folder);
        } else if (file != u"pairs.jsonl") {
            continue;
        }
        problems.folders << folder << pan_parent(folder);
    }
    return problems;
}

} // namespace

void place_pan(const Listing& listing, std::map<QString, Placement>& stated) {
    static const QStringList descriptions{"collection-info.json", "problem-info.json", "meta-file.json",
                                          "contents.json",        "fandom-info.json",  "ground-truth.json",
                                          "truth.json",           "truth.jsonl",       "truth.txt"};
    const PanProblems problems = find_pan_problems(listing);
    if (problems.folders.isEmpty())
        return;
    for (const QString& name : listing.names) {
        const QString folder = pan_folder(name);
        const QString file = name.sliced(folder.size());
        const QString stem = file.section(u'.', 0, 0);
        const QString folder_name = pan_folder_name(folder, listing);
        const auto attribution = problems.attributions.find(pan_parent(folder));
        if (problems.folders.contains(folder) && descriptions.contains(file)) {
            stated[name].is_metadata = true;
        } else if (problems.verifications.contains(folder)) {
            const QString id = folder_name + u'/' + stem;
            if (file == u"unknown.txt")
                stated[name] = {.role = Role::Questioned, .claimed = folder_name, .id = id};
            else if (is_pan_known_text(file))
                stated[name] = {.role = Role::Known, .author = folder_name, .id = id};
        } else if (attribution != problems.attributions.end()) {
            const QString problem = pan_folder_name(attribution->first, listing) + u'/';
            // Each problem has a candidate00001 of its own.
            const bool several = problems.attributions.size() > 1 || listing.has_siblings;
            if (folder_name == attribution->second.unknown_folder)
                stated[name] = {.role = Role::Questioned, .id = problem + stem};
            else if (attribution->second.candidates.contains(folder_name))
                stated[name] = {.role = Role::Known,
                                .author = several ? problem + folder_name : folder_name,
                                .id = problem + folder_name + u'/' + stem};
        }
    }
}

} // namespace ductus
