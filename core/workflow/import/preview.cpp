#include "core/workflow/import/preview.h"

#include "core/workflow/import/case_sink.h"
#include "core/workflow/import/message_versions.h"
#include "core/workflow/private/truncation.h"

#include <QSet>

namespace ductus {
namespace {

constexpr std::size_t previewed_documents = 200;
constexpr qsizetype previewed_length = 2000;

void cut_text_short(Document& document, qsizetype length) {
    if (document.text.size() <= length)
        return;
    truncate_document(document, int(length) - int(document.text.at(length).isLowSurrogate()));
    // Or every previewed document would hold on to the room of its whole text.
    document.text.squeeze();
}

class PreviewSink : public FileSink {
public:
    explicit PreviewSink(qsizetype text_length) : text_length_(text_length) {}

    bool begin_exhibit(const QString& path) override {
        path_ = path;
        first_before_ = preview_.first_documents.size();
        current_writers_.clear();
        current_messages_.clear();
        return true;
    }

    void add_document(Document document, bool /*id_is_given*/) override {
        if (!settle_author(document))
            return skip(authorless(path_, document));
        if (!document.message_id.isEmpty()) {
            if (!is_first_sight(message_fingerprint(document)))
                return;
            if (!is_first_sight(u'<' + document.message_id))
                if (const auto withheld = withhold_role(path_, document))
                    skip(*withheld);
        }
        const bool is_sender = document.author.isEmpty() && !document.sender.isEmpty();
        ++current_writers_[{is_sender ? document.sender : document.author, is_sender, document.role}];
        if (preview_.first_documents.size() < previewed_documents)
            cut_text_short(preview_.first_documents.emplace_back(std::move(document)), text_length_);
    }

    void end_exhibit(const ExhibitSource& source) override {
        preview_.exhibits.push_back(source);
        messages_.unite(current_messages_);
        for (const auto& [writer, documents] : current_writers_)
            writers_[writer] += documents;
    }

    void abandon_exhibit() override { preview_.first_documents.resize(first_before_); }
    void skip(const Skipped& skipped) override { preview_.skipped.push_back(skipped); }
    void pass_over(const Skipped& passed) override { preview_.passed_over.push_back(passed); }
    void note_columns(const QStringList& columns) override { preview_.columns += columns; }

    ImportPreview finish() {
        for (const auto& [writer, documents] : writers_) {
            const auto& [name, is_sender, role] = writer;
            preview_.writers.push_back({name, is_sender, role, documents});
            preview_.documents += documents;
        }
        preview_.columns.removeDuplicates();
        return std::move(preview_);
    }

private:
    using WriterCounts = std::map<std::tuple<QString, bool, Role>, int>;

    bool is_first_sight(const QString& key) {
        const bool is_first = !messages_.contains(key) && !current_messages_.contains(key);
        current_messages_.insert(key);
        return is_first;
    }

    qsizetype text_length_;
    ImportPreview preview_;
    WriterCounts writers_;
    /// Their fingerprints, and their Message-IDs after a '<'.
    QSet<QString> messages_;
    // Of the exhibit that is being read, which may yet be abandoned.
    QString path_;
    std::size_t first_before_ = 0;
    WriterCounts current_writers_;
    QSet<QString> current_messages_;
};

} // namespace

ImportPreview preview_import(const QStringList& paths, const ImportOptions& options, const Progress& progress) {
    PreviewSink sink(previewed_length);
    read_files(paths, options, sink, progress.part(0, 1, Tr::tr("Reading")));
    return sink.finish();
}

Document read_single_document(const QString& path, const ImportOptions& options, const Progress& progress) {
    PreviewSink sink(std::numeric_limits<qsizetype>::max());
    read_files({path}, options, sink, progress);
    ImportPreview read = sink.finish();
    if (read.documents == 0)
        fail_empty_import(read.skipped);
    if (read.documents > 1 || !read.skipped.empty())
        throw Error(Tr::tr("\"%1\" holds several texts, but exactly one is needed here.").arg(path));
    return std::move(read.first_documents.front());
}

} // namespace ductus
