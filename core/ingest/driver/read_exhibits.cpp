#include "core/ingest/driver/read_exhibits.h"

#include "core/base/parallel.h"
#include "core/ingest/driver/read_ahead.h"
#include "core/ingest/driver/read_file.h"
#include "core/ingest/import_limits.h"

#include <QFileInfo>

#include <deque>
#include <filesystem>
#include <thread>

namespace ductus {
namespace {

/// Empty if the file can be opened.
QString cause_against_opening(const PlannedFile& planned) {
    const FileStatus& status = planned.status;
    if (status.kind == FileStatus::Kind::File)
        return status.size == 0 ? Tr::tr("It is empty.") : QString();
    if (status.kind != FileStatus::Kind::Unreachable)
        return Tr::tr("It is not a regular file.");
    std::error_code ignored;
    if (std::filesystem::is_symlink(planned.disk_path.constData(), ignored))
        return Tr::tr("It is a link that cannot be followed: %1.").arg(qt_error_string(status.error));
    return Tr::tr("It cannot be read: %1.").arg(qt_error_string(status.error));
}

/// Hands the files to the sink one after another.
class ExhibitQueue {
public:
    ExhibitQueue(std::span<const PlannedFile> files, const ImportOptions& options, FileSink& sink,
                 const Progress& progress)
        : files_(files), options_(options), sink_(sink), progress_(progress) {
        // Progress follows the bytes, with a little for opening each file.
        for (const PlannedFile& file : files)
            ends_.push_back(ends_.back() + double(file.status.size + 4096));
    }

    /// For the file after those that were pushed before.
    void push(ReadAhead ahead) { waiting_.push_back(std::move(ahead)); }

    /// Stops at a file that has yet to be read: its reader may want all cores, or a library to itself.
    void deliver_what_is_read() {
        while (!waiting_.empty() && waiting_.front().is_read && agrees_on_sender(waiting_.front()))
            deliver_next();
    }

    void deliver_all() {
        while (!waiting_.empty())
            deliver_next();
    }

private:
    bool agrees_on_sender(const ReadAhead& ahead) const {
        return named_sender_.isEmpty() || ahead.named_sender.isEmpty() ||
               named_sender_.compare(ahead.named_sender, Qt::CaseInsensitive) == 0;
    }

    void deliver_next() {
        const PlannedFile& planned = files_[next_];
        const Progress part = progress_.part(ends_[next_] / ends_.back(), ends_[next_ + 1] / ends_.back());
        ReadAhead ahead = std::move(waiting_.front());
        waiting_.pop_front();
        ++next_;

        const ImportedFile& file = planned.file;
        for (const QString& fault : file.placement.faults)
            sink_.skip({file.place, fault});
        if (file.placement.is_metadata)
            return sink_.pass_over({file.place, metadata_cause()});
        if (const QString cause = cause_against_opening(planned); !cause.isEmpty())
            return sink_.skip({file.place, cause});
        try {
            deliver(planned, ahead, part);
        } catch (const ImportFailure& failure) {
            throw failure.error;
        }
    }

    void deliver(const PlannedFile& planned, ReadAhead& ahead, const Progress& progress) {
        ExhibitOutput output(sink_, named_sender_, progress);
        output.exhibit.path = QFileInfo(planned.file.place).absoluteFilePath();
        bool begun = false;
        try {
            if (!ahead.bytes)
                ahead.bytes = std::make_unique<FileBytes>(planned.disk_path, progress);
            begun = output.begin(*ahead.bytes);
            if (!begun)
                return;
            if (ahead.is_read && agrees_on_sender(ahead)) {
                repeat_steps(ahead);
                output.exhibit = ahead.exhibit;
            } else {
                read_exhibit_bytes(planned.file, *ahead.bytes, options_, output, progress);
                output.flush();
                ahead.has_documents = output.count() > 0;
            }
            ahead.bytes->require_unchanged();
        } catch (const Error& error) {
            if (begun)
                sink_.abandon_exhibit();
            return sink_.skip({planned.file.place, error.message()});
        }
        if (ahead.has_documents)
            sink_.end_exhibit(output.exhibit);
        else
            sink_.abandon_exhibit();
    }

    void repeat_steps(const ReadAhead& ahead) {
        if (named_sender_.isEmpty())
            named_sender_ = ahead.named_sender;
        try {
            for (const auto& step : ahead.steps)
                step();
        } catch (const Error& error) {
            throw ImportFailure{error};
        }
    }

    std::span<const PlannedFile> files_;
    const ImportOptions& options_;
    FileSink& sink_;
    Progress progress_;
    std::vector<double> ends_{0};
    std::deque<ReadAhead> waiting_;
    std::size_t next_ = 0;
    QString named_sender_;
};

} // namespace

void read_exhibit_bytes(const ImportedFile& file, FileBytes& bytes, const ImportOptions& options, ExhibitOutput& output,
                        const Progress& progress) {
    output.may_unpack = import_limits::unpacked_base + import_limits::unpacked_ratio * bytes.view().size();
    FileSource source(file, bytes, options, output, progress);
    output.exhibit.format = read_file(source);
}

void read_exhibits(std::span<const PlannedFile> files, const ImportOptions& options, FileSink& sink,
                   const Progress& progress) {
    ExhibitQueue queue(files, options, sink, progress);
    const std::thread::id caller = std::this_thread::get_id();
    std::mutex turns;
    while (!files.empty()) {
        std::vector<ReadAhead> batch(std::max<std::size_t>(1, read_ahead_count(files)));
        // The calling thread first stores the batch before, and then helps to read this one.
        if (batch.size() > 1)
            parallel_for(batch.size(), progress.silent(), [&](std::size_t i) {
                if (std::this_thread::get_id() == caller)
                    queue.deliver_what_is_read();
                batch[i] = read_ahead(files[i], options, sink, turns, progress.silent());
            });
        queue.deliver_all();
        for (ReadAhead& ahead : batch)
            queue.push(std::move(ahead));
        files = files.subspan(batch.size());
    }
    queue.deliver_all();
}

} // namespace ductus
