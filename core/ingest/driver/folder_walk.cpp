#include "core/ingest/driver/folder_walk.h"

#include <QFile>
#include <QRegularExpression>

#include <deque>
#include <filesystem>
#include <set>

namespace ductus {

namespace {

/// What mail servers and Thunderbird keep beside the messages.
bool is_mail_index(const QString& name) {
    static const QRegularExpression index(
        R"(^(?:dovecot[.-](?:index|list|mailbox|uid|keywords|acl|attributes)|courierimap|maildir(?:folder|size)$)|\.msf$)");
    return name.contains(index);
}

bool is_system_name(const QString& name) {
    static const QRegularExpression system(
        R"(^(?:~\$|\._|\.~lock\.|\.git(?:$|ignore$|attributes$|keep$|modules$)|\..*\.sw[op]$|)"
        R"(\.(?:DS_Store|localized|directory|fseventsd|Spotlight-V100|TemporaryItems|svn|hg|nomedia)$|)"
        R"((?:__MACOSX|(?:eh)?Thumbs\.db|desktop\.ini|\$RECYCLE\.BIN|Icon\r|System Volume Information)$))",
        QRegularExpression::CaseInsensitiveOption);
    return name.contains(system) || is_mail_index(name);
}

/// Walks one chosen folder.
class FolderWalk {
public:
    FolderWalk(const QString& folder, FileSink& sink, const Progress& progress)
        : folder_(folder), sink_(sink), progress_(progress) {
        const QByteArray root = QFile::encodeName(folder);
        std::error_code ignored;
        for (auto above = std::filesystem::canonical(root.constData(), ignored); above.has_relative_path();) {
            above = above.parent_path();
            above_.insert(file_status(above.c_str()).identity);
        }
        waiting_.push_back({{}, root, file_status(root)});
    }

    std::vector<ListedFile> files() && {
        while (!waiting_.empty()) {
            const ListedFile next = std::move(waiting_.front());
            waiting_.pop_front();
            if (!next.name.isEmpty() && above_.contains(next.status.identity))
                sink_.pass_over({place(next.name), Tr::tr("It is a link to a folder above the imported one.")});
            else if (!entered_.insert(next.status.identity).second)
                sink_.pass_over({place(next.name), Tr::tr("It leads to a folder that is read under another name.")});
            else
                enter(next);
        }
        std::ranges::stable_sort(files_, naturally_before, &ListedFile::name);
        return std::move(files_);
    }

private:
    QString place(const QString& name) const { return name.isEmpty() ? folder_ : folder_ + u'/' + name; }

    void enter(const ListedFile& folder) {
        std::error_code error;
        // Each name, and whether it is a link.
        std::vector<std::pair<QByteArray, bool>> entries;
        for (std::filesystem::directory_iterator entry(folder.disk_path.constData(), error), end;
             !error && entry != end; entry.increment(error)) {
            progress_.check();
            std::error_code ignored;
            entries.emplace_back(entry->path().filename().c_str(), entry->is_symlink(ignored));
        }
        if (error)
            sink_.skip(
                {place(folder.name), Tr::tr("The folder cannot be read: %1.").arg(qt_error_string(error.value()))});
        else if (entries.empty() && !folder.name.isEmpty())
            sink_.pass_over({place(folder.name), Tr::tr("The folder holds no files.")});
        std::ranges::sort(entries);
        const QString prefix = folder.name.isEmpty() ? QString() : folder.name + u'/';
        for (const auto& [name, is_link] : entries) {
            progress_.check();
            const QByteArray path = folder.disk_path + '/' + name;
            const QString readable = readable_name(name);
            note({prefix + readable, path, file_status(path)}, readable, is_link);
        }
    }

    void note(ListedFile entry, const QString& last_name, bool is_link) {
        using Kind = FileStatus::Kind;
        const bool is_folder = entry.status.kind == Kind::Folder;
        const bool is_maildir = is_folder && file_status(entry.disk_path + "/cur").kind == Kind::Folder;
        if (const auto unread = unread_name(is_maildir ? last_name + "/cur" : last_name)) {
            const Skipped left_out{place(entry.name), unread->cause};
            return unread->is_loss ? sink_.skip(left_out) : sink_.pass_over(left_out);
        }
        // Links wait until the real folders are done, so that a folder is found under its own name.
        if (is_folder)
            waiting_.insert(is_link ? waiting_.end() : waiting_.begin(), std::move(entry));
        else
            files_.push_back(std::move(entry));
    }

    QString folder_;
    FileSink& sink_;
    Progress progress_;
    std::deque<ListedFile> waiting_;
    std::set<decltype(FileStatus::identity)> entered_;
    std::set<decltype(FileStatus::identity)> above_;
    std::vector<ListedFile> files_;
};

} // namespace

std::optional<UnreadName> unread_name(const QString& name) {
    const QStringList parts = name.split(u'/');
    for (qsizetype i = 0; i < parts.size(); ++i) {
        const QString& part = parts[i];
        if (is_system_name(part))
            return UnreadName{parts.first(i + 1).join(u'/'), Tr::tr("A program keeps it for its own use.")};
        // Maildir++ keeps its folders as ".Sent/cur", with an index beside that.
        const QString below = parts.value(i + 1);
        const bool mail_folder = below == u"cur" || below == u"new" || below == u"tmp" || is_mail_index(below);
        if (part.startsWith(u'.') && part != u"." && part != u".." && !mail_folder)
            return UnreadName{parts.first(i + 1).join(u'/'),
                              Tr::tr("It is hidden. If it is evidence, import it on its own."), true};
    }
    return {};
}

bool naturally_before(const QString& left, const QString& right) {
    const auto digits_at = [](const QString& text, qsizetype start) {
        qsizetype end = start;
        while (end < text.size() && text[end] >= u'0' && text[end] <= u'9')
            ++end;
        return end - start;
    };
    for (qsizetype i = 0; i < std::min(left.size(), right.size()); ++i) {
        const qsizetype left_digits = digits_at(left, i);
        const qsizetype right_digits = digits_at(right, i);
        if (left_digits > 0 && right_digits > 0 && left_digits != right_digits)
            return left_digits < right_digits;
        if (left[i] != right[i])
            return left[i] < right[i];
    }
    return left.size() < right.size();
}

std::vector<ListedFile> list_folder(const QString& folder, FileSink& sink, const Progress& progress) {
    return FolderWalk(folder, sink, progress).files();
}

} // namespace ductus
