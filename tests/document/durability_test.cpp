#include "document/document.h"
#include "support/test_support.h"

#include <QProcess>
#include <QSignalSpy>
#include <QTemporaryDir>

#include <csignal>
#include <random>
#include <thread>

#include <sys/resource.h>
#include <unistd.h>

using namespace earmark;
using namespace earmark::test;

namespace {

constexpr int noteCarriers = 30;

/// Draws events that are numbered by their start, and prints each number once its edit has returned. In between it
/// rewrites the notes of many events as one edit, and undoes and redoes that.
[[noreturn]] void editUntilKilled(const QString& path)
{
    Document document(Project::open(path));
    document.showRecording(1);
    QObject::connect(&document, &Document::failed, [] { std::abort(); });
    for (auto number = std::ssize(document.labels().events);; ++number) {
        document.drawEvent(1, {number, number + 1});
        std::printf("%td\n", number);
        std::fflush(stdout);

        std::vector carriers(document.labels().events.begin(), document.labels().events.begin() + noteCarriers);
        for (Event& event : carriers)
            event.note = QString::number(number).repeated(100);
        document.changeEvents(carriers, {});
        document.undoStack().undo();
        document.undoStack().redo();
    }
}

} // namespace

class DurabilityTest : public QObject {
    Q_OBJECT

    QString path() const { return m_folder->filePath("p.earmark"); }

    void verifyIntact() const
    {
        QString verdict;
        Database(path(), false).forEachRow("PRAGMA integrity_check", {}, [&](const SqlRow& row) {
            verdict += row.text(0);
        });
        QCOMPARE(verdict, "ok");
    }

    /// The obstacle is there between the two calls.
    void verifyEditFailsCleanly(const std::function<void(bool)>& setObstacle, const QString& cause) const
    {
        Document document(Project::open(path()));
        document.showRecording(1);
        const RecordingLabels before = document.labels();
        auto changed = before.events;
        for (Event& event : changed)
            event.note = QString(10'000, 'x');

        const QSignalSpy failures(&document, &Document::failed);
        setObstacle(true);
        document.changeEvents(changed, {});
        setObstacle(false);

        QCOMPARE(failures.size(), 1);
        VERIFY_CONTAINS(failures.front().front().toString(), "p.earmark: ");
        VERIFY_CONTAINS(failures.front().front().toString(), cause);
        QVERIFY(document.labels() == before && Project::open(path()).labels(1) == before);
        QVERIFY(!document.undoStack().canUndo());
        verifyIntact();
        QVERIFY(document.drawEvent(1, {0, 1}) != 0);
    }

    std::unique_ptr<QTemporaryDir> m_folder;

private slots:
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        Project project = Project::openOrCreate(path());
        project.saveRecording({0, "a.wav", m_folder->filePath("a.wav"), "", "aa", 1000, 1, 1'000'000});
        Edit edit{.added = {.classes = {{0, "dog"}}}};
        for (int number = 0; number < noteCarriers; ++number)
            edit.added.events.push_back({0, 1, 1, {number, number + 1}});
        project.apply(edit);
    }

    void twoHundredKillsLoseNoFinishedEdit()
    {
        std::mt19937 random(1);
        int killsInsideATransaction = 0;
        for (int round = 0; round < 200; ++round) {
            QProcess editor;
            editor.start(QCoreApplication::applicationFilePath(), {"--edit", path()});
            QVERIFY(editor.waitForReadyRead(60'000));
            std::this_thread::sleep_for(std::chrono::microseconds(random() % 15'000));
            editor.kill();
            editor.waitForFinished(-1);
            killsInsideATransaction += QFile::exists(path() + "-journal") ? 1 : 0;

            const auto finished = editor.readAll().trimmed().split('\n').back().toLongLong() + 1;
            const auto events = Project::open(path()).labels(1).events;
            QVERIFY(std::ssize(events) == finished || std::ssize(events) == finished + 1);
            QCOMPARE(events.back().span.end, std::ssize(events));
            QCOMPARE(std::count_if(events.begin(), events.begin() + noteCarriers,
                                   [&](const Event& event) { return event.note == events.front().note; }),
                     noteCarriers);
        }
        qInfo("%d of the kills came inside a transaction", killsInsideATransaction);
        QVERIFY(killsInsideATransaction > 0);
        verifyIntact();
    }

    void anOwnEditDoesNotHideAnOutsideChange()
    {
        Document document(Project::open(path()));
        const QSignalSpy changes(&document, &Document::projectChangedOutside);
        Project::open(path()).setActiveModelPath(m_folder->filePath("m.safetensors"));
        Recording grouped = document.recordings().front();
        grouped.group = "north";
        document.perform({{.recordings = document.recordings()}, {.recordings = {grouped}}}, {});
        document.refresh();
        QCOMPARE(changes.size(), 1);
    }

    void aFullDiskChangesNothing()
    {
        std::signal(SIGXFSZ, SIG_IGN);
        rlimit original{};
        getrlimit(RLIMIT_FSIZE, &original);
        verifyEditFailsCleanly(
            [&](bool isFull) {
                const rlimit limit{isFull ? static_cast<rlim_t>(QFileInfo(path()).size()) : original.rlim_cur,
                                   original.rlim_max};
                setrlimit(RLIMIT_FSIZE, &limit);
            },
            "full");
    }

    void aReadOnlyFolderChangesNothing()
    {
        verifyEditFailsCleanly(
            [&](bool isReadOnly) {
                // Permissions do not hold for root.
                constexpr uid_t nobody = 65534;
                if (!isReadOnly && getuid() == 0)
                    QCOMPARE(seteuid(0), 0);
                const auto readable = QFile::ReadOwner | QFile::ExeOwner | QFile::ReadOther | QFile::ExeOther;
                QFile::setPermissions(m_folder->path(), isReadOnly ? readable : readable | QFile::WriteOwner);
                if (isReadOnly && getuid() == 0)
                    QCOMPARE(seteuid(nobody), 0);
            },
            "read-only");
    }
};

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    if (QCoreApplication::arguments().value(1) == "--edit")
        editUntilKilled(QCoreApplication::arguments().value(2));
    DurabilityTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "durability_test.moc"
