#include "core/ingest/driver/folder_walk.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QSet>

#include <deque>

namespace ductus {

namespace {

/// What mail servers and Thunderbird keep beside the messages.
bool is_mail_index(const QString& name) {
    static const QRegularExpression index(
        R"(^(?:dovecot[.-](?:index|list|mailbox|uid|keywords|acl|attributes)|courierimap|maildir(?:folder|size)$)|\.msf$)");
    return name.contains(index);
}

} // namespace

bool is_system_file(const QString& name) {
    static const QStringList system_names{
        "__MACOSX", "Thumbs.db", "ehthumbs.db", "desktop.ini", "$RECYCLE.BIN", "Icon\r", "System Volume Information"};
    const QStringList parts = name.split(u'/');
    for (qsizetype i = 0; i < parts.size(); ++i) {
        const QString& part = parts[i];
        // Maildir++ keeps its folders as ".Sent/cur".
        const bool mail_folder = i + 1 < parts.size() && (parts[i + 1] == u"cur" || parts[i + 1] == u"new");
        const bool hidden = part.startsWith(u'.') && part != u"." && part != u".." && !mail_folder;
        if (hidden || part.startsWith(u"~$") || is_mail_index(part) || system_names.contains(part, Qt::CaseInsensitive))
            return true;
    }
    return false;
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

QStringList list_folder(const QString& folder, ImportSink& sink, const Progress& progress) {
    QStringList names;
    QSet<QString> entered;
    // Links wait until the real folders are done, so that a folder is found under its own name.
    std::deque<QString> waiting{QString()};
    const QString root = QFileInfo(folder).canonicalFilePath();
    while (!waiting.empty()) {
        const QString prefix = waiting.front();
        waiting.pop_front();
        const QFileInfo current(folder + u'/' + prefix);
        const QString real = current.canonicalFilePath();
        if (entered.contains(real) || root.startsWith(real + u'/') || (real == u"/" && root != real))
            continue;
        entered.insert(real);
        if (!current.isReadable())
            sink.skip({QDir::cleanPath(current.filePath()), Tr::tr("The folder cannot be read.")});
        const auto everything = QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot;
        for (const QFileInfo& entry : QDir(current.filePath()).entryInfoList(everything, QDir::Name)) {
            progress.check();
            const QString name = prefix + entry.fileName();
            if (is_system_file(entry.isDir() && QFileInfo::exists(entry.filePath() + "/cur") ? name + "/cur" : name))
                continue;
            if (entry.isDir())
                waiting.insert(entry.isSymLink() ? waiting.end() : waiting.begin(), name + u'/');
            else
                names += name;
        }
    }
    std::ranges::sort(names, naturally_before);
    return names;
}

} // namespace ductus
