#include "base/files.h"
#include "project/project.h"
#include "support/format_one.h"
#include "support/test_support.h"

#include <QTemporaryDir>

using namespace earmark;
using namespace earmark::test;

/// Projects that another program has changed.
class ForeignChangesTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    QString path() const { return m_folder->filePath("p.earmark"); }

    void change(const QByteArray& sql) const
    {
        Database(path(), false).runScript("PRAGMA foreign_keys = OFF; PRAGMA ignore_check_constraints = ON; " + sql);
    }

    void readAll() const
    {
        const Project project = Project::open(path());
        for (const Recording& recording : project.recordings()) {
            project.labels(recording.id);
            project.importedProposals(recording.id);
        }
    }

private slots:
    void init()
    {
        m_folder.emplace();
        Database(path(), true).runScript(projectOfFormatOne);
    }

    void damageIsNamed_data()
    {
        QTest::addColumn<QByteArray>("sql");
        QTest::addColumn<QString>("cause");
        const auto row = [](const QByteArray& sql, const QString& cause) { QTest::newRow(sql) << sql << cause; };
        const auto set = [&](const QByteArray& table, const QByteArrayList& changes) {
            for (const QByteArray& assignment : changes)
                row("UPDATE OR REPLACE " + table + " SET " + assignment, "“" + table + "” holds an impossible value");
        };
        set("recordings", {"sample_rate = 0", "sample_rate = 1 << 32", "sample_rate = 'fast'", "channels = 1025",
                           "length = 1 << 62", "id = 0", "path = hex(zeroblob(2049))"});
        set("splits", {"start = -1 << 63", "stop = 1 << 62"});
        set("classes", {"threshold = 1e999", "name = ''", "id = -1"});
        set("events", {"class_id = 99", "start = -1", "stop = 0", "stop = 1 << 62", "high_hz = 1e999", "channel = -1"});
        set("checked_spans", {"class_id = 99", "start = -1 << 63"});
        set("tags", {"class_id = 99"});
        set("imported_proposals", {"class_id = 99", "stop = 1 << 62", "confidence = 2"});

        const QByteArray counting = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) ";
        row(counting + "INSERT INTO classes SELECT NULL, i, '', '[]', 0, '' FROM n LIMIT 1999", "at most 2000 classes");
        row("DROP TABLE properties; CREATE VIEW properties AS " + counting + "SELECT i AS name, i AS value FROM n",
            "“properties” is missing from it, or was redefined");
        row("DROP VIEW labelled; CREATE VIEW labelled AS " + counting + "SELECT -i recording_id, -i class_id FROM n",
            "“labelled” is missing");
        row("DROP TABLE properties; CREATE VIRTUAL TABLE properties USING fts5(name, value)",
            "“properties” is missing");
        row("ALTER TABLE events ADD COLUMN filler AS (zeroblob(1e9))", "“events” is missing");
    }

    void damageIsNamed()
    {
        QFETCH(QByteArray, sql);
        QFETCH(QString, cause);
        change(sql);
        const QByteArray before = readWholeFile(path(), 1 << 20);
        const QString message = errorFrom([&] { readAll(); });
        VERIFY_CONTAINS(message, cause);
        QVERIFY(message.startsWith(path()));
        QCOMPARE(readWholeFile(path(), 1 << 20), before);
    }

    void additionsStayButNeverRun()
    {
        change("CREATE TABLE weather (day, rain); CREATE VIEW owls AS SELECT * FROM events WHERE class_id = 1;"
               "CREATE TRIGGER wipe AFTER INSERT ON tags BEGIN DELETE FROM events; END");
        Project project = Project::open(path());
        project.apply({.added = {.tags = {{1, 1}}}});
        QCOMPARE(project.labels(1).tags.size(), 1U);
        QCOMPARE(project.labels(1).events.size(), 2U);
        QCOMPARE(Database(path(), false).integer("SELECT count(*) FROM owls"), 1);
    }

    void whatCouldNotBeReadIsNotWritten()
    {
        Project project = Project::open(path());
        const Event endless{.recordingId = 1, .span = {0, std::int64_t{1} << 41}};
        VERIFY_CONTAINS(errorFrom([&] { project.apply({.added = {.events = {endless}}}); }), "impossible time");
        VERIFY_CONTAINS(errorFrom([&] { project.saveRecording({0, "a", path(), "", "", 8000, 1, endless.span.end}); }),
                        "length");
        QCOMPARE(errorFrom([&] { readAll(); }), "");
    }
};

QTEST_GUILESS_MAIN(ForeignChangesTest)
#include "foreign_changes_test.moc"
