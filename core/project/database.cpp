#include "project/database.h"

#include "base/error.h"
#include "project/stored_values.h"

#include <QFileInfo>
#include <QScopeGuard>

#include <sqlite3.h>

namespace earmark {
namespace {

constexpr int busyTimeoutMilliseconds = 30'000;

int bindValue(sqlite3_stmt* statement, int position, const SqlValue& value)
{
    if (const auto* integer = std::get_if<std::int64_t>(&value))
        return sqlite3_bind_int64(statement, position, *integer);
    if (const auto* real = std::get_if<double>(&value))
        return sqlite3_bind_double(statement, position, *real);
    if (const auto* text = std::get_if<QString>(&value)) {
        const std::string bytes = text->toStdString();
        return sqlite3_bind_text64(statement, position, bytes.c_str(), bytes.size(), SQLITE_TRANSIENT, SQLITE_UTF8);
    }
    return sqlite3_bind_null(statement, position);
}

} // namespace

bool SqlRow::isNull(int column) const
{
    return sqlite3_column_type(m_statement, column) == SQLITE_NULL;
}

std::int64_t SqlRow::integer(int column) const
{
    return sqlite3_column_int64(m_statement, column);
}

double SqlRow::real(int column) const
{
    return sqlite3_column_double(m_statement, column);
}

QString SqlRow::text(int column) const
{
    const auto* bytes = reinterpret_cast<const char*>(sqlite3_column_text(m_statement, column));
    return QString::fromUtf8(bytes, sqlite3_column_bytes(m_statement, column));
}

void Database::Closer::operator()(sqlite3* connection) const
{
    // Assigning to a Database closes its connection before its statements, which plain sqlite3_close() refuses.
    sqlite3_close_v2(connection);
}

void Database::Closer::operator()(sqlite3_stmt* statement) const
{
    sqlite3_finalize(statement);
}

Database::Database(const QString& path, bool create) : m_path(path)
{
    // An absolute path is never taken for ":memory:" or a URI.
    sqlite3* connection = nullptr;
    const int status = sqlite3_open_v2(QFileInfo(path).absoluteFilePath().toUtf8().constData(), &connection,
                                       SQLITE_OPEN_READWRITE | (create ? SQLITE_OPEN_CREATE : 0), nullptr);
    m_connection.reset(connection);
    check(status);
    sqlite3_busy_timeout(connection, busyTimeoutMilliseconds);
    // The file may be anyone's, so nothing that it holds may run.
    check(sqlite3_db_config(connection, SQLITE_DBCONFIG_DEFENSIVE, 1, nullptr));
    check(sqlite3_db_config(connection, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, nullptr));
    runScript("PRAGMA foreign_keys = ON; PRAGMA trusted_schema = OFF; PRAGMA cell_size_check = ON");
}

void Database::check(int status) const
{
    switch (status) {
    case SQLITE_OK:
    case SQLITE_DONE:
        return;
    case SQLITE_NOTADB:
        throw Error(m_path, QObject::tr("is not an Earmark project"));
    case SQLITE_CORRUPT:
        throw Error(m_path, QObject::tr("the project is damaged"));
    case SQLITE_BUSY:
        throw Error(m_path, QObject::tr("another program keeps the project locked"));
    case SQLITE_FULL:
        throw Error(m_path, QObject::tr("the disk is full"));
    case SQLITE_IOERR:
        throw Error(m_path, QObject::tr("the disk failed or is full (%1)")
                                .arg(qt_error_string(sqlite3_system_errno(m_connection.get()))));
    case SQLITE_READONLY:
        throw Error(m_path, QObject::tr("the project or its folder is read-only, or it was moved while open"));
    case SQLITE_CANTOPEN:
        throw Error(m_path, QObject::tr("cannot be opened; check that its folder exists and can be written"));
    default:
        throw Error(m_path, QString::fromUtf8(sqlite3_errmsg(m_connection.get())));
    }
}

bool Database::isLocked()
{
    sqlite3_busy_timeout(m_connection.get(), 0);
    const int status = sqlite3_exec(m_connection.get(), "PRAGMA data_version", nullptr, nullptr, nullptr);
    sqlite3_busy_timeout(m_connection.get(), busyTimeoutMilliseconds);
    return status == SQLITE_BUSY;
}

void Database::runScript(const char* sql)
{
    check(sqlite3_exec(m_connection.get(), sql, nullptr, nullptr, nullptr));
}

sqlite3_stmt* Database::prepared(const char* sql)
{
    auto found = m_statements.find(sql);
    if (found == m_statements.end()) {
        sqlite3_stmt* statement = nullptr;
        check(sqlite3_prepare_v2(m_connection.get(), sql, -1, &statement, nullptr));
        found = m_statements.emplace(sql, statement).first;
    }
    return found->second.get();
}

void Database::forEachRow(const char* sql, const std::vector<SqlValue>& values,
                          const std::function<void(const SqlRow&)>& visit)
{
    sqlite3_stmt* statement = prepared(sql);
    const auto releaseLocks = qScopeGuard([statement] { sqlite3_reset(statement); });
    int position = 0;
    for (const SqlValue& value : values)
        check(bindValue(statement, ++position, value));
    int status = sqlite3_step(statement);
    try {
        for (; status == SQLITE_ROW; status = sqlite3_step(statement))
            visit(SqlRow(statement));
    } catch (const ImpossibleRow& row) {
        throw Error(m_path, row.message());
    }
    check(status);
}

int Database::run(const char* sql, const std::vector<SqlValue>& values)
{
    forEachRow(sql, values, [](const SqlRow&) {});
    return sqlite3_changes(m_connection.get());
}

std::int64_t Database::insert(const char* sql, const std::vector<SqlValue>& values)
{
    run(sql, values);
    return sqlite3_last_insert_rowid(m_connection.get());
}

std::int64_t Database::integer(const char* sql, const std::vector<SqlValue>& values)
{
    std::int64_t result = 0;
    forEachRow(sql, values, [&](const SqlRow& row) { result = row.integer(0); });
    return result;
}

void Database::transaction(const std::function<void()>& work)
{
    if (sqlite3_get_autocommit(m_connection.get()) == 0) {
        work();
        return;
    }
    runScript("BEGIN IMMEDIATE");
    auto rollBack = qScopeGuard([this] { sqlite3_exec(m_connection.get(), "ROLLBACK", nullptr, nullptr, nullptr); });
    work();
    runScript("COMMIT");
    rollBack.dismiss();
}

} // namespace earmark
