#include "core/ingest/corpora/stylo_names.h"

#include "core/base/tr.h"

#include <QRegularExpression>

namespace ductus {
namespace {

/// The first two words of ann_lee_letter.txt. Empty if only a year follows them, as in Austen_Emma_1815.txt.
QString longer_stylo_name(const QString& file) {
    static const QRegularExpression name(R"(^([^_]+_\p{L}[\p{L}\p{M}'\x{2019}.-]*)(?:_| - )(?![12]\d{3}\.\w+$))");
    return file.contains(u"_-_") ? QString() : name.match(file).captured(1);
}

} // namespace

QString StyloNames::author(const QString& file) {
    static const QRegularExpression first_break("_| - ");
    const qsizetype dash = file.indexOf(u"_-_");
    return file.left(std::max<qsizetype>(0, dash >= 0 ? dash : file.indexOf(first_break)));
}

void StyloNames::add(const QString& file) {
    const QString longer = longer_stylo_name(file);
    QStringList& seen = longer_names_[author(file)];
    if (!longer.isEmpty() && seen.size() < 2 && !seen.contains(longer))
        seen += longer;
}

QString StyloNames::doubt(const QString& file) const {
    const QStringList seen = longer_names_.value(author(file));
    if (seen.size() < 2 || longer_stylo_name(file).isEmpty())
        return {};
    return Tr::tr(
               "\"%1\" and \"%2\" may be two people, or two titles by \"%3\". Put _-_ after the author in each file's "
               "name, or give each author a folder.")
        .arg(seen[0], seen[1], author(file));
}

} // namespace ductus
