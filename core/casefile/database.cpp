#include "core/casefile/database.h"

#include <QStringDecoder>
#include <sqlite3.h>

namespace ductus {
namespace {

constexpr int busy_wait_ms = 5000;

QString sqlite_failure(int status, const QString& path, const char* cause) {
    switch (status) {
    case SQLITE_BUSY:
    case SQLITE_LOCKED:
        return Tr::tr("The case \"%1\" is busy: another program is using it. Try again when that has finished.")
            .arg(path);
    case SQLITE_READONLY:
        return Tr::tr("The case \"%1\" or its folder is read-only. Work on a copy that you may change.").arg(path);
    case SQLITE_FULL:
        return Tr::tr("The disk that holds the case \"%1\" is full.").arg(path);
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
        return Tr::tr("The case \"%1\" is damaged. Go back to an earlier copy of it.").arg(path);
    default:
        return Tr::tr("The case \"%1\" cannot be used: %2.").arg(path, QString::fromUtf8(cause));
    }
}

} // namespace

Database::Database(const QString& path) : path_(path), connection_(nullptr, sqlite3_close_v2) {
    // Counting its memory costs SQLite a lock for each allocation.
    [[maybe_unused]] static const int uncounted = sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
    sqlite3* opened = nullptr;
    const int status = sqlite3_open_v2(qUtf8Printable(path), &opened, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, {});
    connection_.reset(opened);
    check(status);
    check(sqlite3_db_config(opened, SQLITE_DBCONFIG_DEFENSIVE, 1, nullptr));
    for (const int risky :
         {SQLITE_DBCONFIG_TRUSTED_SCHEMA, SQLITE_DBCONFIG_ENABLE_TRIGGER, SQLITE_DBCONFIG_ENABLE_VIEW})
        check(sqlite3_db_config(opened, risky, 0, nullptr));
    check(sqlite3_busy_timeout(opened, busy_wait_ms));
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

void Database::roll_back() noexcept {
    if (sqlite3_get_autocommit(connection_.get()) == 0)
        sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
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
    if (status != SQLITE_OK)
        throw Error(sqlite_failure(status, path_, sqlite3_errmsg(connection_.get())));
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

QByteArrayView Query::bytes(int column) const {
    const auto* const data = static_cast<const char*>(sqlite3_column_blob(statement(), column));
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
