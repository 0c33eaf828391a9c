#include "core/ingest/driver/read_ahead.h"

#include "core/ingest/containers/gzip.h"

#include <QFileInfo>

namespace ductus {
namespace {

// Two batches are in memory at a time, and each file may give only so much more than its size.
constexpr qint64 largest_read_ahead = 256 << 10;
constexpr qint64 read_ahead_bytes = 2 << 20;
constexpr std::size_t read_ahead_files = 256;
constexpr qint64 read_ahead_growth = 16;
constexpr qint64 read_ahead_allowance = 64 << 10;

enum class ReaderThreads { CallerOnly, OneAtATime, Any };

/// A format that is not named here is read on the calling thread, so a new library needs no promise of safety.
ReaderThreads threads_for(const QString& name, QByteArrayView bytes) {
    static const QByteArrayList any{"text", "html", "rtf", "odt", "pdf", "xlsx", "csv", "json", "jsonl", "feed", "tei"};
    if (bytes.size() > largest_read_ahead || is_gzip(bytes) || has_suffix(name, {".zip"}))
        return ReaderThreads::CallerOnly;
    const QByteArray format = reader_for(name, bytes).format;
    if (any.contains(format))
        return ReaderThreads::Any;
    // Mail needs GMime, and an attachment or a file inserted in a DOCX may need any library. Exclusions need none.
    static const QByteArrayList one_at_a_time{"eml", "emlx", "mhtml", "docx"};
    return one_at_a_time.contains(format) ? ReaderThreads::OneAtATime : ReaderThreads::CallerOnly;
}

/// Keeps what a reader says until its file's turn.
class StepRecorder : public FileSink {
public:
    StepRecorder(FileSink& sink, qint64 room) : sink_(sink), room_(room) {}

    bool begin_exhibit(const QString& /*path*/) override { return true; }
    void end_exhibit(const ExhibitSource& /*source*/) override {}
    void abandon_exhibit() override {}

    void add_document(Document document, bool id_is_given) override {
        take_room(document.text.size());
        steps.push_back(sink_.prepare_document(std::move(document), id_is_given));
    }
    void skip(const Skipped& skipped) override {
        take_room(skipped.place.size() + skipped.cause.size());
        steps.emplace_back([&sink = sink_, skipped] { sink.skip(skipped); });
    }
    void pass_over(const Skipped& passed) override {
        take_room(passed.place.size() + passed.cause.size());
        steps.emplace_back([&sink = sink_, passed] { sink.pass_over(passed); });
    }
    void note_columns(const QStringList& columns) override {
        take_room(columns.join(u',').size());
        steps.emplace_back([&sink = sink_, columns] { sink.note_columns(columns); });
    }

    struct Full {};
    std::vector<std::function<void()>> steps;

private:
    void take_room(qsizetype characters) {
        room_ -= 2 * characters + qint64(sizeof(Document));
        if (room_ < 0)
            throw Full();
    }

    FileSink& sink_;
    qint64 room_;
};

} // namespace

std::size_t read_ahead_count(std::span<const PlannedFile> files) {
    std::size_t count = 0;
    for (qint64 bytes = 0; count < std::min(files.size(), read_ahead_files) && bytes < read_ahead_bytes; ++count) {
        if (files[count].status.size > largest_read_ahead)
            break;
        bytes += files[count].status.size;
    }
    return count;
}

ReadAhead read_ahead(const PlannedFile& planned, const ImportOptions& options, FileSink& sink, std::mutex& turns,
                     const Progress& progress) {
    ReadAhead ahead;
    if (planned.file.placement.is_metadata || planned.status.kind != FileStatus::Kind::File)
        return ahead;
    try {
        ahead.bytes = std::make_unique<FileBytes>(planned.disk_path, progress);
        const ReaderThreads threads = threads_for(planned.file.name, ahead.bytes->view());
        if (threads == ReaderThreads::CallerOnly)
            return ahead;
        StepRecorder recorder(sink, read_ahead_allowance + read_ahead_growth * ahead.bytes->view().size());
        ExhibitOutput output(recorder, ahead.named_sender, progress);
        output.exhibit.path = QFileInfo(planned.file.place).absoluteFilePath();
        {
            const auto turn =
                threads == ReaderThreads::Any ? std::unique_lock<std::mutex>() : std::unique_lock<std::mutex>(turns);
            read_exhibit_bytes(planned.file, *ahead.bytes, options, output, progress);
        }
        output.flush();
        ahead.steps = std::move(recorder.steps);
        ahead.has_documents = output.count() > 0;
        ahead.exhibit = output.exhibit;
        ahead.is_read = true;
    } catch (const Error&) {
        ahead.bytes.reset();
    } catch (const ImportFailure&) {
        ahead.bytes.reset();
    } catch (const StepRecorder::Full&) {
        ahead.bytes.reset();
    }
    return ahead;
}

} // namespace ductus
