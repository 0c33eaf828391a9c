#include "core/presentation/wording/shortened.h"
#include "core/report/zip_writer.h"
#include "ui/pdf/docx/body.h"
#include "ui/pdf/docx/paragraphs.h"
#include "ui/pdf/docx/tables.h"
#include "ui/pdf/render_report.h"
#include "ui/widgets/colours.h"

#include <QRegularExpression>

namespace ductus {
namespace docx {
namespace {

/// The document's companions. Each is word/NAME.xml, and NAME is its relationship's id and ends both of its types.
constexpr std::array companion_parts{"styles", "numbering", "settings", "footer"};
constexpr auto package_schemas = "http://schemas.openxmlformats.org/package/2006/";

void write_page_setup(XmlPart& xml, const PageFlow& page) {
    const QSize paper = (page.sheet().size.size(QPageSize::Inch) * 72 * twips_per_point).toSize();
    const int margin = (paper.width() - text_width(page)) / 2;
    xml.add("w:footerReference", {{"w:type", "default"}, {"r:id", "footer"}});
    xml.add("w:pgSz", {{"w:w", paper.width()}, {"w:h", paper.height()}});
    xml.add("w:pgMar", {{"w:top", 964},
                        {"w:right", margin},
                        {"w:bottom", 1304},
                        {"w:left", margin},
                        {"w:header", 567},
                        {"w:footer", 567},
                        {"w:gutter", 0}});
    if (page.sheet().mirrored)
        xml.add("w:bidi");
}

void write_page_numbers(XmlPart& xml, bool mirrored) {
    static const QRegularExpression around_places("(?=%[12])|(?<=%[12])");
    for (const QString& piece : Tr::tr("Page %1 of %2").split(around_places, Qt::SkipEmptyParts)) {
        if (piece == "%1" || piece == "%2") {
            begin_field(xml, piece == "%1" ? " PAGE " : " NUMPAGES ");
            write_runs(xml, "1", mirrored);
            end_field(xml);
        } else {
            write_runs(xml, piece, mirrored);
        }
    }
}

QByteArray footer_part(const QString& reference, bool mirrored) {
    XmlPart xml("w:ftr", {{"xmlns:w", word_namespace}});
    write_paragraph(xml, {.style = "Footer", .right_to_left = mirrored}, [&] {
        constexpr qsizetype longest = 80;
        write_runs(xml, shortened(reference.simplified(), longest) + u'\t', mirrored);
        write_page_numbers(xml, mirrored);
    });
    const QString notice = Tr::tr("This copy of the report can be edited. The PDF is the record.");
    write_paragraph(xml, prose_format("Footer", notice, mirrored), notice);
    return xml.finish();
}

QByteArray settings_part() {
    XmlPart xml("w:settings", {{"xmlns:w", word_namespace}});
    // For the page numbers in the table of contents.
    xml.set("w:updateFields", "true");
    xml.add("w:compat", {}, [&] {
        xml.add(
            "w:compatSetting",
            {{"w:name", "compatibilityMode"}, {"w:uri", "http://schemas.microsoft.com/office/word"}, {"w:val", 15}});
    });
    return xml.finish();
}

/// It names no person, since the report may have pseudonyms.
QByteArray properties_part(const QString& title, const InterfaceLanguage& language) {
    constexpr qsizetype longest_title = 255;
    XmlPart xml("cp:coreProperties", {{"xmlns:cp", package_schemas + QString("metadata/core-properties")},
                                      {"xmlns:dc", "http://purl.org/dc/elements/1.1/"}});
    xml.add_text("dc:title", title.simplified().left(longest_title));
    xml.add_text("dc:creator", QStringLiteral("Ductus " DUCTUS_VERSION));
    xml.add_text("dc:language", language.code);
    return xml.finish();
}

QByteArray content_types_part() {
    const QString of_package = "application/vnd.openxmlformats-package.%1+xml";
    const QString of_word = "application/vnd.openxmlformats-officedocument.wordprocessingml.%1+xml";
    XmlPart xml("Types", {{"xmlns", package_schemas + QString("content-types")}});
    xml.add("Default", {{"Extension", "rels"}, {"ContentType", of_package.arg("relationships")}});
    xml.add("Default", {{"Extension", "xml"}, {"ContentType", "application/xml"}});
    xml.add("Default", {{"Extension", "png"}, {"ContentType", "image/png"}});
    xml.add("Override", {{"PartName", "/docProps/core.xml"}, {"ContentType", of_package.arg("core-properties")}});
    xml.add("Override", {{"PartName", "/word/document.xml"}, {"ContentType", of_word.arg("document.main")}});
    for (const char* name : companion_parts)
        xml.add("Override", {{"PartName", QString("/word/%1.xml").arg(name)}, {"ContentType", of_word.arg(name)}});
    return xml.finish();
}

struct Relationship {
    QString id;
    QString type;
    QString target;
};

QString office_relation(const char* name) {
    return relations_namespace + QString("/") + name;
}

QByteArray relationships_part(const std::vector<Relationship>& relationships) {
    XmlPart xml("Relationships", {{"xmlns", package_schemas + QString("relationships")}});
    for (const Relationship& one : relationships)
        xml.add("Relationship", {{"Id", one.id}, {"Type", one.type}, {"Target", one.target}});
    return xml.finish();
}

QByteArray package_of(const ComposedReport& report, const PageFlow& page, QByteArray document,
                      const Pictures& pictures) {
    const InterfaceLanguage language = installed_language();
    std::vector<std::pair<QString, QByteArray>> files{
        {"[Content_Types].xml", content_types_part()},
        {"_rels/.rels",
         relationships_part({{"document", office_relation("officeDocument"), "word/document.xml"},
                             {"properties", package_schemas + QString("relationships/metadata/core-properties"),
                              "docProps/core.xml"}})},
        {"word/document.xml", std::move(document)},
        {"word/styles.xml", styles_part(language, text_width(page))},
        {"word/numbering.xml", numbering_part()},
        {"word/settings.xml", settings_part()},
        {"word/footer.xml", footer_part(report.reference, language.right_to_left)},
        {"docProps/core.xml", properties_part(report.title, language)}};
    std::vector<Relationship> related;
    related.reserve(companion_parts.size() + pictures.files().size());
    for (const char* name : companion_parts)
        related.push_back({name, office_relation(name), name + QString(".xml")});
    for (const Pictures::File& file : pictures.files()) {
        related.push_back({file.id, office_relation("image"), file.path});
        files.emplace_back("word/" + file.path, file.png);
    }
    files.emplace_back("word/_rels/document.xml.rels", relationships_part(related));
    return zip_of(files);
}

} // namespace
} // namespace docx

QByteArray render_docx(const ComposedReport& report, const Progress& progress, Paper paper) {
    const PrintLook print_look;
    const PageFlow page({page_size(paper), installed_language().right_to_left}, progress);
    const ReportCharts charts = draw_report_charts(report, progress.part(0, 0.2));
    docx::Pictures pictures;
    docx::XmlPart xml("w:document", {{"xmlns:w", docx::word_namespace}, {"xmlns:r", docx::relations_namespace}});
    xml.add("w:body", {}, [&] {
        docx::write_blocks(xml, pictures, page, report, charts, progress.part(0.2, 0.9));
        xml.add("w:sectPr", {}, [&] { docx::write_page_setup(xml, page); });
    });
    return docx::package_of(report, page, xml.finish(), pictures);
}

} // namespace ductus
