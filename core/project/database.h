#pragma once

#include <QString>

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <variant>
#include <vector>

struct sqlite3;
struct sqlite3_stmt;

namespace earmark {

using SqlValue = std::variant<std::monostate, std::int64_t, double, QString>;

class SqlRow {
public:
    explicit SqlRow(sqlite3_stmt* statement) : m_statement(statement) {}

    bool isNull(int column) const;
    std::int64_t integer(int column) const;
    double real(int column) const;
    QString text(int column) const;

private:
    sqlite3_stmt* m_statement;
};

/// One SQLite connection, for one thread. Every failure is an Error that names the file.
class Database {
public:
    Database(const QString& path, bool create);

    /// Whether reading would have to wait for another connection.
    bool isLocked();

    void runScript(const char* sql);

    /// Returns the number of rows changed.
    int run(const char* sql, const std::vector<SqlValue>& values = {});
    std::int64_t insert(const char* sql, const std::vector<SqlValue>& values);
    void forEachRow(const char* sql, const std::vector<SqlValue>& values,
                    const std::function<void(const SqlRow&)>& visit);
    std::int64_t integer(const char* sql, const std::vector<SqlValue>& values = {});

    /// Commits all that the work writes, or nothing if it throws. An inner transaction joins the outer one.
    void transaction(const std::function<void()>& work);

private:
    struct Closer {
        void operator()(sqlite3* connection) const;
        void operator()(sqlite3_stmt* statement) const;
    };

    void check(int status) const;
    sqlite3_stmt* prepared(const char* sql);

    QString m_path;
    std::unique_ptr<sqlite3, Closer> m_connection;
    std::map<std::string, std::unique_ptr<sqlite3_stmt, Closer>, std::less<>> m_statements;
};

} // namespace earmark
