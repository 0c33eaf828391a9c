#include "core/ingest/containers/office_package.h"

#include "core/ingest/containers/compound_file.h"
#include "core/ingest/containers/xml_walk.h"

#include <QDir>

namespace ductus {
namespace {

Source& unless_compound_file(Source& source) {
    if (is_compound_file(source.bytes()))
        throw Error(Tr::tr("It is protected by a password, or in the format of Office 97. Save it again as DOCX or "
                           "XLSX, without a password."));
    return source;
}

} // namespace

OfficePackage::OfficePackage(Source& source) : source_(unless_compound_file(source)), zip_(source) {}

std::vector<OfficePackage::Relation> OfficePackage::relations(const QString& part) const {
    const QString folder = part.left(part.lastIndexOf(u'/') + 1);
    const QByteArray bytes = zip_.part(folder + "_rels/" + part.sliced(folder.size()) + ".rels");
    std::vector<Relation> relations;
    for (XmlWalk xml(bytes, source_.progress()); !bytes.isEmpty() && xml.next();) {
        if (!xml.starts(u"Relationship"))
            continue;
        const QString target = xml.attribute(u"Target");
        relations.push_back({xml.attribute(u"Id"), xml.attribute(u"Type").section(u'/', -1),
                             QDir::cleanPath(target.startsWith(u'/') ? target.sliced(1) : folder + target)});
    }
    return relations;
}

QString OfficePackage::main_part(const QString& usual) const {
    for (const Relation& relation : relations({}))
        if (relation.type == u"officeDocument")
            return relation.part;
    return usual;
}

QByteArray OfficePackage::part(const QString& name) const {
    QByteArray bytes = zip_.part(name);
    if (bytes.isEmpty())
        throw Error(Tr::tr("It is damaged: its part %1 is missing.").arg(name));
    return bytes;
}

} // namespace ductus
