#include "base/disk_cache.h"
#include "base/files.h"
#include "support/test_support.h"

#include <QDateTime>
#include <QTemporaryDir>

using namespace earmark;
using namespace earmark::test;

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void errorsNameTheFileAndTheCause()
    {
        const QTemporaryDir folder;
        VERIFY_CONTAINS(errorFrom([&] { readWholeFile(folder.filePath("gone"), 10); }), "gone: no such file");
        VERIFY_CONTAINS(errorFrom([&] { readWholeFile(folder.path(), 10); }), "is a folder");
        VERIFY_CONTAINS(errorFrom([&] { writeAtomically(folder.filePath("a/b"), "x"); }), "a/b: cannot be written");
        const QString big = writeFile(folder.filePath("big"), QByteArray((1 << 20) + 1, 'x'));
        VERIFY_CONTAINS(errorFrom([&] { readWholeFile(big, 1 << 20); }), "limit of 1 MiB");
    }

    void checkingForWritingKeepsTheOldContent()
    {
        const QTemporaryDir folder;
        const QString path = writeFile(folder.filePath("kept"), "old");
        requireWritable(path);
        QCOMPARE(readWholeFile(path, 10), "old");
    }

    void cacheDropsTheLeastRecentlyUsed()
    {
        const DiskCache cache("trimmed", 25);
        int seconds = -100;
        for (const QString key : {"first", "second", "third"}) {
            QFile entry(writeFile(cache.pathFor(key), QByteArray(10, 'x')));
            QVERIFY(entry.open(QIODevice::ReadOnly));
            entry.setFileTime(QDateTime::currentDateTime().addSecs(seconds += 10), QFile::FileModificationTime);
        }
        cache.markUsed("first");
        cache.trim();
        QVERIFY(QFile::exists(cache.pathFor("first")));
        QVERIFY(!QFile::exists(cache.pathFor("second")));
        QVERIFY(QFile::exists(cache.pathFor("third")));
    }
};

QTEST_GUILESS_MAIN(FilesTest)
#include "files_test.moc"
