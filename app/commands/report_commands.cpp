#include "app/invocation.h"
#include "ui/pdf/write_report.h"

namespace ductus {

DUCTUS_JSON_FORM(WrittenReport, path, sha256, pages, documents, detailed)

namespace {

void run_report(Invocation& call) {
    const QString path = call.required("output");
    const ReportRequest request{call.value("model"), call.values("doc"), call.has("closed")};
    const WrittenReport written = write_report(call.workspace(), request, path, call.has("overwrite"), call.progress);
    call.out.json.members(written);
    call.out.line(Tr::tr("Wrote %1").arg(written.path));
    call.out.table({{Tr::tr("Pages"), QString::number(written.pages)}, {"SHA-256", written.sha256}});
    if (written.detailed < written.documents)
        call.out.line(Tr::tr("%1 of the %2 documents have a section of their own. To choose them, use --doc.")
                          .arg(written.detailed)
                          .arg(written.documents));
}

} // namespace

Commands report_commands() {
    return {{"report",
             "CASE",
             Tr::tr("Write the report as a PDF."),
             {{"output", "FILE.pdf", Tr::tr("The file to create."), "o"},
              model_option(),
              {"doc", "ID...", Tr::tr("A document to report on; by default every questioned one.")},
              closed_option(),
              {"overwrite", {}, Tr::tr("Replace the file if it exists.")}},
             run_report,
             true}};
}

} // namespace ductus
