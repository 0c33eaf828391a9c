#include "core/ingest/corpora/jgaap.h"

#include "core/ingest/charsets.h"
#include "core/ingest/reader.h"
#include "core/ingest/tables/csv_rows.h"
#include "core/ingest/tables/sheet.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>

namespace ductus {
namespace {

/// Empty unless every row has the shape of one of JGAAP's.
std::vector<SheetReader::Row> jgaap_rows(const QByteArray& utf8, char separator) {
    static const QRegularExpression header("^(file ?)?(path|name)$|^file$", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression path(R"(^[^\n]{1,1000}(\.[A-Za-z]\w{1,4}|[/\\][\w.-]+)$)");
    std::vector<SheetReader::Row> rows;
    bool fits = true;
    const qint64 broken_line = read_csv_rows(utf8, {separator}, [&](const QStringList& cells, qint64 line) {
        const bool is_header = rows.empty() && cells.first().compare(u"author", Qt::CaseInsensitive) == 0 &&
                               header.match(cells.value(1)).hasMatch() &&
                               cells.value(2, "title").compare(u"title", Qt::CaseInsensitive) == 0;
        if (is_header || is_blank_row(cells))
            return true;
        fits = is_blank_row(cells.mid(3)) && path.match(cells.value(1)).hasMatch();
        rows.push_back({cells, line});
        return fits;
    });
    return fits && broken_line == 0 ? rows : std::vector<SheetReader::Row>();
}

/// A list often comes from another computer, so the folders at the start of a path are dropped until it is found.
QString locate_listed(QString path, const std::function<QString(const QString&)>& locate) {
    constexpr qsizetype deepest = 12;
    const QStringList parts = path.replace(u'\\', u'/').split(u'/', Qt::SkipEmptyParts);
    QString found = locate(path);
    for (qsizetype kept = std::min(parts.size(), deepest); kept > 0 && found.isEmpty(); --kept)
        found = locate(parts.last(kept).join(u'/'));
    return found;
}

} // namespace

JgaapCorpus read_jgaap(const QByteArray& csv, const std::function<QString(const QString&)>& locate) {
    std::vector<SheetReader::Row> rows;
    try {
        const QByteArray utf8 = decode_text(csv, detect_charset(csv)).toUtf8();
        for (const char separator : {',', ';'})
            if (rows.empty())
                rows = jgaap_rows(utf8, separator);
    } catch (const Error&) {
        // A file that cannot be read here is no list; the reader of tables then says what is wrong with it.
    }
    JgaapCorpus corpus{.list = {.is_metadata = !rows.empty()}};
    QHash<QString, QString> authors;
    for (const auto& [cells, line] : rows) {
        const QString author = cells[0].simplified();
        const QString found = locate_listed(cells[1], locate);
        if (found.isEmpty()) {
            corpus.list.faults += Tr::tr("In line %1: The file %2 is missing.").arg(line).arg(cells[1]);
        } else if (!authors.contains(found)) {
            authors[found] = author;
            const Role role = author.isEmpty() ? Role::Questioned : Role::Known;
            corpus.files.emplace_back(found, Placement{.role = role, .author = author, .title = cells.value(2)});
        } else if (authors[found] != author) {
            corpus.list.faults +=
                Tr::tr("In line %1: The file %2 is listed already, with another author.").arg(line).arg(cells[1]);
        }
    }
    return corpus;
}

void place_jgaap(const Listing& listing, std::map<QString, Placement>& stated) {
    const QSet<QString> names(listing.names.cbegin(), listing.names.cend());
    for (qsizetype i = 0; i < listing.names.size(); ++i) {
        const QString& name = listing.names[i];
        if (!has_suffix(name, {".csv"}))
            continue;
        const JgaapCorpus corpus = read_jgaap(listing.peek(i), [&](const QString& path) {
            const QString found = QDir::cleanPath(name.left(name.lastIndexOf(u'/') + 1) + path);
            return names.contains(found) ? found : QString();
        });
        if (corpus.list.is_metadata)
            stated[name] = corpus.list;
        stated.insert(corpus.files.begin(), corpus.files.end());
    }
}

} // namespace ductus
