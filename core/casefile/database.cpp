#include "core/casefile/database.h"

#include "core/casefile/case_busy.h"

#include <QFileInfo>
#include <QStringDecoder>
#include <sqlite3.h>

namespace ductus {
namespace {

constexpr int busy_wait_ms = 5000;

/// The permission bits count for the superuser too: whoever cleared them meant it.
bool is_write_protected(const QString& path) {
    const QFileInfo info(path);
    return !info.isWritable() || !(info.permissions() & (QFile::WriteOwner | QFile::WriteGroup | QFile::WriteOther));
}

Protection protection_of(const QString& path) {
    if (is_write_protected(path))
        return Protection::File;
    // The journal goes beside the file itself, not beside a link to it.
    return is_write_protected(QFileInfo(path).canonicalPath()) ? Protection::Folder : Protection::None;
}

QString sqlite_failure(int status, const QString& path, sqlite3* connection) {
    if (sqlite3_extended_errcode(connection) == SQLITE_READONLY_ROLLBACK)
        return Tr::tr("Writing to the case \"%1\" was interrupted, and undoing that would change the file. Copy it, "
                      "together with \"%1-journal\", to a folder that you may change, and open the copy for writing.")
            .arg(path);
    switch (status) {
    case SQLITE_BUSY:
    case SQLITE_LOCKED:
        return Tr::tr("The case \"%1\" is busy: another program is using it. Try again when that has finished.")
            .arg(path);
    case SQLITE_READONLY:
        return Tr::tr("The case \"%1\" has been write-protected, moved or replaced. Open it again.").arg(path);
    case SQLITE_FULL:
        return Tr::tr("The disk that holds the case \"%1\" is full. The case is as it was before.").arg(path);
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
        return Tr::tr("The case \"%1\" is damaged. Go back to an earlier copy of it.").arg(path);
    default:
        const int system_error =
            status == SQLITE_IOERR || status == SQLITE_CANTOPEN ? sqlite3_system_errno(connection) : 0;
        const QString cause =
            system_error != 0 ? qt_error_string(system_error) : QString::fromUtf8(sqlite3_errmsg(connection));
        return Tr::tr("The case \"%1\" cannot be used: %2.").arg(path, cause);
    }
}

} // namespace

Database::Database(const QString& path, bool read_only)
    : path_(path), protection_(protection_of(path)), connection_(nullptr, sqlite3_close_v2) {
    if (read_only && protection_ == Protection::None)
        protection_ = Protection::Chosen;
    // Counting its memory costs SQLite a lock for each allocation.
    [[maybe_unused]] static const int uncounted = sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
    sqlite3* opened = nullptr;
    const int access = protection_ == Protection::None ? SQLITE_OPEN_READWRITE : SQLITE_OPEN_READONLY;
    const int status = sqlite3_open_v2(qUtf8Printable(path), &opened, access | SQLITE_OPEN_NOMUTEX, {});
    connection_.reset(opened);
    check(status);
    // SQLite falls back to reading when the system refuses more, for a cause that no permission shows.
    if (protection_ == Protection::None && sqlite3_db_readonly(opened, "main") == 1)
        protection_ = Protection::File;
    check(sqlite3_db_config(opened, SQLITE_DBCONFIG_DEFENSIVE, 1, nullptr));
    for (const int risky :
         {SQLITE_DBCONFIG_TRUSTED_SCHEMA, SQLITE_DBCONFIG_ENABLE_TRIGGER, SQLITE_DBCONFIG_ENABLE_VIEW})
        check(sqlite3_db_config(opened, risky, 0, nullptr));
    check(sqlite3_busy_timeout(opened, busy_wait_ms));
}

QString Database::why_read_only() const {
    switch (protection_) {
    case Protection::None:
        break;
    case Protection::Chosen:
        return Tr::tr("The case \"%1\" was opened read-only. To change it, open it for writing.").arg(path_);
    case Protection::File:
        return Tr::tr("The case \"%1\" is read-only, as the file or its medium is write-protected. To change it, work "
                      "on a copy.")
            .arg(path_);
    case Protection::Folder:
        return Tr::tr("The case \"%1\" is read-only, as its folder is write-protected. To change it, work on a copy "
                      "in another folder.")
            .arg(path_);
    }
    return {};
}

QByteArray Database::header() const {
    // Through SQLite's own descriptor: closing a second one would drop this process's locks on the file.
    sqlite3_file* file = nullptr;
    check(sqlite3_file_control(connection_.get(), "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void*>(&file)));
    QByteArray bytes(100, '\0');
    return file->pMethods->xRead(file, bytes.data(), int(bytes.size()), 0) == SQLITE_OK ? bytes : QByteArray();
}

void Database::execute(const char* script) {
    check(sqlite3_exec(connection_.get(), script, nullptr, nullptr, nullptr));
}

bool Database::is_in_transaction() const noexcept {
    return sqlite3_get_autocommit(connection_.get()) == 0;
}

void Database::roll_back() noexcept {
    if (is_in_transaction())
        sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
}

void Database::remove_idle_journal() {
    sqlite3* const connection = connection_.get();
    const QString journal = QString::fromUtf8(sqlite3_filename_journal(sqlite3_db_filename(connection, "main")));
    if (protection_ != Protection::None || !QFile::exists(journal))
        return;
    // Taking the write lock plays back a journal that is needed, and shows that nobody is making one.
    check(sqlite3_busy_timeout(connection, 0));
    if (sqlite3_exec(connection, "BEGIN IMMEDIATE", nullptr, nullptr, nullptr) == SQLITE_OK)
        QFile::remove(journal);
    roll_back();
    check(sqlite3_busy_timeout(connection, busy_wait_ms));
}

void Database::read_blob(const char* table, const char* column, std::int64_t row, std::span<char> into) {
    sqlite3_blob* opened = nullptr;
    check(sqlite3_blob_open(connection_.get(), "main", table, column, row, 0, &opened));
    const std::unique_ptr<sqlite3_blob, int (*)(sqlite3_blob*)> blob(opened, sqlite3_blob_close);
    require(std::size_t(sqlite3_blob_bytes(opened)) == into.size());
    check(sqlite3_blob_read(opened, into.data(), int(into.size()), 0));
}

void Database::require(bool sound) const {
    check(sound ? SQLITE_OK : SQLITE_CORRUPT);
}

void Database::check(int status) const {
    if (status == SQLITE_OK)
        return;
    if (status == SQLITE_NOMEM)
        throw std::bad_alloc();
    if (status == SQLITE_READONLY && protection_ != Protection::None &&
        sqlite3_extended_errcode(connection_.get()) != SQLITE_READONLY_ROLLBACK)
        throw Error(why_read_only());
    if (status == SQLITE_BUSY)
        throw CaseBusy(sqlite_failure(status, path_, connection_.get()));
    throw Error(sqlite_failure(status, path_, connection_.get()));
}

Query::Query(Database& database, std::string_view sql, SqlValues values)
    : database_(database), values_(std::move(values)) {
    auto& idle = database.idle_statements_;
    auto found = idle.find(sql);
    if (found == idle.end()) {
        sqlite3_stmt* made = nullptr;
        database.check(sqlite3_prepare_v2(database.connection_.get(), sql.data(), int(sql.size()), &made, nullptr));
        found = idle.emplace(sql, Database::Statements::mapped_type(made, sqlite3_finalize));
    }
    prepared_ = idle.extract(found);
    for (int parameter = 0; const SqlValue& value : values_)
        database.check(sqlite3_bind_text64(statement(), ++parameter, value.utf8.constData(), value.utf8.size(),
                                           SQLITE_STATIC, SQLITE_UTF8));
}

Query::~Query() {
    sqlite3_reset(statement());
    sqlite3_clear_bindings(statement());
    database_.idle_statements_.insert(std::move(prepared_));
}

void Query::bind_blob(QByteArrayView bytes) {
    database_.check(
        sqlite3_bind_blob64(statement(), int(values_.size()) + 1, bytes.data(), bytes.size(), SQLITE_STATIC));
}

bool Query::next() {
    const int status = sqlite3_step(statement());
    if (status != SQLITE_ROW && status != SQLITE_DONE)
        database_.check(status);
    return status == SQLITE_ROW;
}

int Query::columns() const {
    return sqlite3_column_count(statement());
}

bool Query::is_null(int column) const {
    return sqlite3_column_type(statement(), column) == SQLITE_NULL;
}

QByteArrayView Query::bytes(int column) const {
    const auto* const data = static_cast<const char*>(sqlite3_column_blob(statement(), column));
    // Turning an integer into digits takes memory, and its refusal looks like an empty value.
    if (!data && sqlite3_errcode(database_.connection_.get()) == SQLITE_NOMEM)
        throw std::bad_alloc();
    return {data, sqlite3_column_bytes(statement(), column)};
}

QString Query::text(int column) const {
    // QString::fromUtf8 would drop a leading U+FEFF, and so shift every offset into the text.
    QStringDecoder decode(QStringDecoder::Utf8, QStringDecoder::Flag::ConvertInitialBom);
    const QByteArrayView stored = bytes(column);
    return stored.isEmpty() ? QString() : QString(decode(stored));
}

std::int64_t Query::integer(int column) const {
    return sqlite3_column_int64(statement(), column);
}

} // namespace ductus
