#pragma once

#include "core/base/error.h"

#include <QByteArray>

#include <concepts>
#include <cstdint>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

struct sqlite3;
struct sqlite3_stmt;

namespace ductus {

/// A value as UTF-8 text. It is bound and hashed in that form; an INTEGER column converts it back.
struct SqlValue {
    SqlValue(const QString& text) : utf8(text.toUtf8()) {}
    SqlValue(QByteArray text) : utf8(std::move(text)) {}
    template <std::integral Number>
    SqlValue(Number number) : utf8(QByteArray::number(qint64(number))) {}

    QByteArray utf8;
};

using SqlValues = std::vector<SqlValue>;

/// Why a case cannot be changed.
enum class Protection { None, Chosen, File, Folder };

/// One SQLite connection to an existing file, set up for files that cannot be trusted. Not thread-safe.
class Database {
public:
    explicit Database(const QString& path, bool read_only = false);

    const QString& path() const { return path_; }
    Protection protection() const { return protection_; }
    /// Empty if it is not read-only.
    QString why_read_only() const;
    /// The file's first 100 bytes, or none. Unlike a query, this never recovers or otherwise changes the file.
    QByteArray header() const;
    /// Runs statements that have no parameters.
    void execute(const char* script);
    /// False also once SQLite has rolled a transaction back by itself, as it may when the disk is full.
    bool is_in_transaction() const noexcept;
    void roll_back() noexcept;
    /// Removes a journal that a killed writer left before it changed the file. SQLite ignores such a one, but it holds
    /// pages of the case. Does nothing while another program writes.
    void remove_idle_journal();
    /// Copies a BLOB column, which must be exactly as large as `into`.
    void read_blob(const char* table, const char* column, std::int64_t row, std::span<char> into);

    /// Throws the Error for a damaged file unless `sound`.
    void require(bool sound) const;

private:
    friend class Query;
    using Statements = std::multimap<std::string, std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>, std::less<>>;

    void check(int status) const;

    QString path_;
    Protection protection_;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
    Statements idle_statements_;
};

/// One run of a statement, which is prepared once for each connection.
class Query {
public:
    Query(Database& database, std::string_view sql, SqlValues values = {});
    Query(const Query&) = delete;
    Query& operator=(const Query&) = delete;
    ~Query();

    /// Binds the parameter after the constructor's values. The bytes must outlive the query.
    void bind_blob(QByteArrayView bytes);
    /// Moves to the next row, if there is one.
    bool next();

    int columns() const;
    bool is_null(int column) const;
    /// Valid until the next row. An integer gives its decimal digits.
    QByteArrayView bytes(int column) const;
    QString text(int column) const;
    std::int64_t integer(int column) const;

private:
    sqlite3_stmt* statement() const { return prepared_.mapped().get(); }

    Database& database_;
    SqlValues values_;
    Database::Statements::node_type prepared_;
};

} // namespace ductus
