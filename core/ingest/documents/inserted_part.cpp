#include "core/ingest/documents/inserted_part.h"

#include "core/ingest/charsets.h"
#include "core/ingest/documents/readers.h"
#include "core/ingest/documents/web_page.h"
#include "core/ingest/import_limits.h"
#include "core/ingest/mail/readers.h"

namespace ductus {
namespace {

class InsertedSource : public Source {
public:
    InsertedSource(Source& outer, QString name, QByteArrayView bytes)
        : outer_(outer), name_(std::move(name)), bytes_(bytes) {
        if (const auto* inserted = dynamic_cast<const InsertedSource*>(&outer))
            depth_ = inserted->depth_ + 1;
        if (depth_ > import_limits::archive_depth)
            throw Error(
                Tr::tr("Its archives are nested deeper than the limit of %1.").arg(import_limits::archive_depth));
    }

    QString name() const override { return name_; }
    QByteArrayView bytes() const override { return bytes_; }
    QString local_file() override { throw not_one_text(); }
    QString text() override { return decode_text(bytes_, detect_charset(bytes_)); }
    const ImportOptions& options() const override { return outer_.options(); }
    const Progress& progress() const override { return outer_.progress(); }
    void count_unpacked(qint64 bytes) override { outer_.count_unpacked(bytes); }
    void skip(const QString& part, const QString& cause) override {
        outer_.skip(Tr::tr("%1, %2").arg(name_, part), cause);
    }
    void add(Document added) override {
        if (!document.text.isEmpty() || !added.sender.isEmpty())
            throw not_one_text();
        document = std::move(added);
    }

    Document document;

private:
    static Error not_one_text() {
        return Error(Tr::tr("It holds messages or several texts, which may be by other writers."));
    }

    Source& outer_;
    QString name_;
    QByteArrayView bytes_;
    int depth_ = 1;
};

} // namespace

Document inserted_part(Source& outer, const QString& name, const QByteArray& bytes) {
    // Programs give these parts any name, such as chunk.dat.
    InsertedSource source(outer, bytes.startsWith("PK\3\4") && !has_suffix(name, {".docx"}) ? name + ".docx" : name,
                          bytes);
    const Reader& reader = reader_for(source.name(), bytes);
    // Word shows all of a page, where the reader of web pages would look for its main text.
    if (&reader == &html_reader)
        return html_document(page_markup(source), HtmlScope::Whole);
    if (&reader == &mhtml_reader)
        read_mhtml(source, HtmlScope::Whole);
    else
        reader.read(source);
    return std::move(source.document);
}

} // namespace ductus
