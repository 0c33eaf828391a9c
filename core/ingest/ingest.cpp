#include "core/ingest/ingest.h"

#include "core/ingest/charsets.h"
#include "core/ingest/corpora/jgaap.h"
#include "core/ingest/driver/folder_walk.h"
#include "core/ingest/driver/read_file.h"
#include "core/ingest/import_limits.h"
#include "core/ingest/reread.h"
#include "core/ingest/tables/records.h"

#include <QDir>

namespace ductus {
namespace {

void check_import_request(const QStringList& paths, const ImportOptions& options) {
    for (const QString& path : paths)
        if (!QFileInfo::exists(path))
            throw Error(Tr::tr("%1 does not exist.").arg(path));
    if (!options.charset.isEmpty() && !is_known_charset(options.charset))
        throw Error(Tr::tr("\"%1\" is not a charset that Ductus knows.").arg(options.charset));
    for (const QString& field : options.columns.keys())
        if (!table_fields().contains(field))
            throw Error(Tr::tr("\"%1\" is not a field. The fields are: %2.").arg(field, table_fields().join(u", ")));
}

QByteArray peek_file(const QString& path) {
    QFile file(path);
    const bool fit = QFileInfo(path).isFile() && file.size() <= Listing::largest_peek;
    return fit && file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

std::vector<ImportedFile> folder_files(const QString& path, bool has_siblings, const ImportOptions& options,
                                       ImportSink& sink, const Progress& progress) {
    const QDir folder(QDir::cleanPath(path));
    Listing listing{.root = QDir(folder.absolutePath()).dirName(),
                    .names = list_folder(folder.path(), sink, progress),
                    .has_siblings = has_siblings};
    if (listing.names.isEmpty())
        sink.skip({path, Tr::tr("The folder holds no files.")});
    listing.peek = [&](qsizetype i) { return peek_file(folder.filePath(listing.names[i])); };
    const std::vector<Placement> placements = place_files(listing, options);
    const QString prefix = has_siblings ? listing.root + u'/' : QString();
    std::vector<ImportedFile> files;
    for (qsizetype i = 0; i < listing.names.size(); ++i)
        files.push_back({prefix + listing.names[i], folder.filePath(listing.names[i]), placements[i],
                         has_siblings || listing.names.size() > 1});
    return files;
}

/// The file itself or, if it is JGAAP's list of documents, the files that it names.
std::vector<ImportedFile> chosen_files(const QString& path, bool has_siblings) {
    const QFileInfo info(path);
    const auto locate = [&](const QString& name) {
        const QString found = QDir::cleanPath(info.dir().filePath(name));
        return QFileInfo(found).isFile() ? found : QString();
    };
    const JgaapCorpus corpus = has_suffix(path, {".csv"}) ? read_jgaap(peek_file(path), locate) : JgaapCorpus();
    std::vector<ImportedFile> files{{info.fileName(), path, corpus.list, has_siblings}};
    for (const auto& [found, placement] : corpus.files)
        files.push_back({QFileInfo(found).fileName(), found, placement});
    return files;
}

void read_exhibit_bytes(const ImportedFile& file, FileBytes& bytes, const ImportOptions& options, ExhibitOutput& output,
                        const Progress& progress) {
    output.may_unpack = import_limits::unpacked_base + import_limits::unpacked_ratio * bytes.view().size();
    FileSource source(file, bytes, options, output, progress);
    output.exhibit.format = read_file(source);
    output.flush();
}

void read_exhibit(const ImportedFile& file, const ImportOptions& options, ImportSink& sink, QString& named_sender,
                  const Progress& progress) {
    for (const QString& fault : file.placement.faults)
        sink.skip({file.place, fault});
    if (file.placement.is_metadata)
        return;
    const QFileInfo info(file.place);
    if (!info.isFile())
        return sink.skip({file.place, info.exists() ? Tr::tr("It is not a regular file.") : Tr::tr("It is missing.")});
    if (info.size() == 0)
        return sink.skip({file.place, Tr::tr("It is empty.")});
    ExhibitOutput output(sink, named_sender, progress);
    output.exhibit.path = info.absoluteFilePath();
    bool begun = false;
    try {
        begun = output.begin();
        if (!begun)
            return;
        FileBytes bytes(file.place);
        read_exhibit_bytes(file, bytes, options, output, progress);
    } catch (const Error& error) {
        if (begun)
            sink.abandon_exhibit();
        return sink.skip({file.place, error.message()});
    } catch (const ImportFailure& failure) {
        throw failure.error;
    }
    if (output.count() > 0)
        sink.end_exhibit(output.exhibit);
    else
        sink.abandon_exhibit();
}

} // namespace

void read_sources(const QStringList& paths, const ImportOptions& options, ImportSink& sink, const Progress& progress) {
    check_import_request(paths, options);
    const auto is_folder = [](const QString& path) { return QFileInfo(path).isDir(); };
    const auto is_tree = [&](const QString& path) { return is_folder(path) || has_suffix(path, {".zip"}); };
    const bool several = std::ranges::count_if(paths, is_tree) > 1;
    std::vector<ImportedFile> files;
    for (const QString& path : paths)
        std::ranges::move(is_folder(path) ? folder_files(path, several, options, sink, progress)
                                          : chosen_files(path, several),
                          std::back_inserter(files));

    // Progress follows the bytes, with a little for opening each file.
    std::vector<double> ends{0};
    for (const ImportedFile& file : files)
        ends.push_back(ends.back() + double(QFileInfo(file.place).size() + 4096));
    QString named_sender;
    for (std::size_t i = 0; i < files.size(); ++i)
        read_exhibit(files[i], options, sink, named_sender,
                     progress.part(ends[i] / ends.back(), ends[i + 1] / ends.back()));
    progress.report(1);
}

void reread_exhibit(const QString& name, FileBytes& bytes, const QString& folder_author, const ImportOptions& options,
                    ImportSink& sink, const Progress& progress) {
    QString named_sender;
    ExhibitOutput output(sink, named_sender, progress);
    try {
        read_exhibit_bytes({name, name, {.author = folder_author}}, bytes, options, output, progress);
    } catch (const ImportFailure& failure) {
        throw failure.error;
    }
}

} // namespace ductus
