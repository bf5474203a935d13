#include "base/files.h"
#include "project/database.h"
#include "support/format_one.h"
#include "support/media_files.h"
#include "support/signals.h"
#include "support/test_support.h"
#include "trust/earmark_process.h"

#include <QTemporaryDir>

#include <sys/resource.h>
#include <sys/stat.h>

using namespace earmark;
using namespace earmark::test;

namespace {

constexpr int rate = 8000;
constexpr rlim_t capBytes = 128 << 20;

/// With at most 128 MiB and 2 s of a processor.
QString runCapped(const QStringList& arguments)
{
    return runEarmark(arguments, [] {
        const rlimit memory{capBytes, capBytes};
        const rlimit seconds{2, 2};
        setrlimit(RLIMIT_DATA, &memory);
        setrlimit(RLIMIT_CPU, &seconds);
    });
}

/// Overwrites the bytes that lie at a distance from a mark.
QByteArray patched(QByteArray bytes, const QByteArray& mark, qsizetype distance, const char* hexadecimal)
{
    const QByteArray patch = QByteArray::fromHex(hexadecimal);
    return bytes.replace(bytes.indexOf(mark) + distance, patch.size(), patch);
}

} // namespace

class MemoryCapTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString write(const QString& name, const QByteArray& content)
    {
        return writeFile(m_folder.filePath(name), content);
    }

    QByteArray encoded(const QString& name, const QString& options = {})
    {
        return readWholeFile(encodeAudio(m_folder.filePath(name), noise(rate, 0.1), rate, options), 1 << 20);
    }

private slots:
    void initTestCase()
    {
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
        QSKIP("A sanitizer reserves terabytes of addresses");
#endif
    }

    void theCapIsReal()
    {
        QFile large(write("large.txt", {}));
        QVERIFY(large.resize(2 * capBytes));
        VERIFY_CONTAINS(runCapped({"convert", large.fileName()}), "there is not enough memory");
        QVERIFY(large.resize(qint64{1} << 30));
        VERIFY_CONTAINS(runCapped({"convert", large.fileName()}), "larger than the limit of 512 MiB");
    }

    void aModelIsRefused_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("cause");
        const auto changed = [](const char* before, const char* after) {
            return safetensorsBytes(QByteArray(modelHeaderOfFormatOne).replace(before, after), modelDataOfFormatOne);
        };
        const char* tensor = R"([1,2],"data_offsets":[0,8])";
        QTest::newRow("header of 8 EiB") << QByteArray::fromHex("ffffffffffffff7f") + "{}" << "is not a model file";
        QTest::newRow("header of 100 MB") << QByteArray::fromHex("00e1f50500000000") + "{}" << "cut off";
        QTest::newRow("tensor of 4 GB") << changed(tensor, R"([1000000000],"data_offsets":[0,4000000000])")
                                        << "cut off";
        QTest::newRow("shape that wraps around")
            << changed(tensor, R"([4294967296,4294967296],"data_offsets":[0,0])") << "cnn.weight";
        QTest::newRow("width") << changed("0.5", "1e9") << "width";
        QTest::newRow("window") << changed("512", "2000000000") << "front_end";
        QTest::newRow("chunk") << changed("128", "2000000000") << "front_end";
        QTest::newRow("frame rate") << changed(":80,", ":1,") << "front_end";
        QTest::newRow("embedding") << changed(":64", ":2000000000") << "front_end";
        QTest::newRow("box") << changed("[4,16]", "[4,2000000000]") << "box_frames";
        QTest::newRow("pseudo-label") << changed(",0,8000,", ",0,9e18,") << "pseudo_labels";
        QTest::newRow("nesting") << safetensorsBytes("{\"a\":" + QByteArray(1 << 20, '['), {}) << "too deeply nested";
    }

    void aModelIsRefused()
    {
        QFETCH(QByteArray, content);
        QFETCH(QString, cause);
        const QString result = runCapped({"info", write("m.safetensors", content)});
        QVERIFY2(result.startsWith("1: ") && result.contains("m.safetensors: "), qPrintable(result));
        VERIFY_CONTAINS(result, cause);
    }

    void aPipeIsNoModel()
    {
        const QString pipe = m_folder.filePath("pipe.safetensors");
        QCOMPARE(mkfifo(qPrintable(pipe), 0600), 0);
        VERIFY_CONTAINS(runCapped({"detect", "-o", m_folder.filePath("found.tsv"), pipe,
                                   write("a.wav", floatWav(noise(rate, 0.1), rate))}),
                        "is a pipe");
    }

    void aProjectIsRefused()
    {
        const QString path = m_folder.filePath("absurd.earmark");
        Database(path, true).runScript(projectOfFormatOne);
        const QString pages = write("pages.earmark", patched(readWholeFile(path, 1 << 20), "SQLite", 28, "7fffffff"));
        VERIFY_CONTAINS(runCapped({"info", pages}), "pages.earmark: the project is damaged");

        Database(path, false).runScript("PRAGMA ignore_check_constraints = ON; UPDATE recordings SET length = 1 << 62");
        VERIFY_CONTAINS(runCapped({"info", path}), "“recordings” holds an impossible value");
    }

    void audioIsMeasuredOrRefused_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("cause"); // Empty where the second of audio that is there must be found
        const QByteArray wav = floatWav(noise(rate, 0.1), rate);
        QTest::newRow("WAV of 4 GB") << patched(wav, "data", 4, "f0ffffff") << "";
        QTest::newRow("WAV with a format of 2 GB") << patched(wav, "fmt ", 4, "f0ffff7f") << "header";
        QTest::newRow("WAV of 65,535 channels") << patched(wav, "fmt ", 10, "ffff") << "channels";
        QTest::newRow("RF64 of 1 EiB") << patched(encoded("a.wav", "-rf64 always"), "ds64", 16, "0000000000000010")
                                       << "";
        QTest::newRow("FLAC of 6 days") << patched(encoded("a.flac"), "fLaC", 22, "ffffffff") << "";
        QTest::newRow("MP4 of 100 million packets") << patched(encoded("a.m4a"), "stsz", 12, "05f5e100") << "header";
    }

    void audioIsMeasuredOrRefused()
    {
        QFETCH(QByteArray, content);
        QFETCH(QString, cause);
        const QString project = m_folder.filePath("p.earmark");
        QFile::remove(project);
        const QString result = runCapped({"add", project, write("claims.wav", content)});
        QVERIFY2(result.startsWith(cause.isEmpty() ? "0: " : "1: ") && result.contains(cause), qPrintable(result));
        if (cause.isEmpty())
            QCOMPARE(Database(project, false).integer("SELECT length FROM recordings"), rate);
    }
};

QTEST_GUILESS_MAIN(MemoryCapTest)
#include "memory_cap_test.moc"
