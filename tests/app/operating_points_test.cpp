#include "support/test_support.h"
#include "workflows/program_files.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

using namespace earmark;
using namespace earmark::test;

class OperatingPointsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_notes;

    /// Standard output, or "failed".
    QByteArray evaluate(const QString& reference, const QString& estimate, const QStringList& options)
    {
        QProcess earmark;
        earmark.setWorkingDirectory(m_folder.path());
        earmark.start(programFile("earmark"),
                      QStringList{"evaluate", "--reference", reference, "--estimate", estimate} + options);
        const bool hasEnded = earmark.waitForFinished(-1);
        m_notes = earmark.readAllStandardError();
        return hasEnded && earmark.exitCode() == 0 ? earmark.readAllStandardOutput() : "failed";
    }

    QJsonObject scores(const QString& reference, const QString& estimate, const QString& durations)
    {
        return QJsonDocument::fromJson(evaluate(reference, estimate, {"--durations", durations, "--json"})).object();
    }

private slots:
    void initTestCase()
    {
        const QByteArray events = "filename\tonset\toffset\tevent_label\n";
        const std::pair<const char*, QByteArray> files[] = {
            {"truth.tsv", events + "a.wav\t1\t2\tdog\na.wav\t5\t6\tdog\nb.wav\n"},
            {"points/high.tsv", events + "a.wav\t1\t2\tdog\n"},
            {"points/low.tsv", events + "b.wav\t1\t2\tdog\na.wav\t1\t2\tdog\na.wav\t5\t6\tdog\na.wav\t1\t2\tcat\n"},
            {"points/none.tsv", events},
            {"points/.hidden", "not a table"},
            {"broken/notes.txt", "not a table"},
            {"silent.tsv", events + "a.wav\n"},
            {"tags.tsv", "filename\tevent_labels\na.wav\tdog\n"},
            {"durations.csv", "filename,duration\nother.wav,999\nb.wav,62\na.wav,10\na.wav,10\n"},
            {"lacking.csv", "filename,duration\na.wav,10\n"},
            {"twice.csv", "filename,duration\na.wav,10\na.wav,11\n"},
            {"short.csv", "filename,duration\na.wav,2\nb.wav,1\n"},
            {"zero.csv", "filename,duration\na.wav,0\n"}};
        for (const auto& [name, content] : files)
            writeFile(m_folder.filePath(name), content);
        QVERIFY(QDir(m_folder.path()).mkdir("empty"));
    }

    // One false positive in the 72 s of the reference is 50 an hour.
    void eachTableOfAFolderIsAPoint()
    {
        QCOMPARE(evaluate("truth.tsv", "points", {"--durations", "durations.csv"}), "PSDS1: 0.750. PSDS2: 0.750.\n");
        QCOMPARE(m_notes.count("nothing found"), 1);
    }

    void aSingleTableKeepsItsOtherScores()
    {
        const QJsonObject low = scores("truth.tsv", "points/low.tsv", "durations.csv");
        QCOMPARE(low["psds1"].toDouble(), 0.5);
        QCOMPARE(low["event"]["recall"].toDouble(), 1.0);
    }

    void badInputIsNamed_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("truth.tsv points") << "give --durations";
        QTest::newRow("truth.tsv empty --durations durations.csv") << "empty: holds no file";
        QTest::newRow("truth.tsv broken --durations durations.csv") << "notes.txt: ";
        QTest::newRow("truth.tsv tags.tsv --durations durations.csv") << "tags.tsv: has only tags";
        QTest::newRow("tags.tsv points --durations durations.csv") << "tags.tsv: has only tags";
        QTest::newRow("silent.tsv points --durations durations.csv") << "silent.tsv: has no event";
        QTest::newRow("truth.tsv points --durations truth.tsv") << "filename and duration";
        QTest::newRow("truth.tsv points --durations lacking.csv") << "no duration for \"b.wav\"";
        QTest::newRow("truth.tsv points --durations twice.csv") << "twice.csv: line 3";
        QTest::newRow("truth.tsv points --durations short.csv") << "until 6 s";
        QTest::newRow("truth.tsv points --durations zero.csv") << "zero.csv: line 2";
    }

    void badInputIsNamed()
    {
        QFETCH(QString, cause);
        const QStringList words = QString(QTest::currentDataTag()).split(' ');
        QCOMPARE(evaluate(words[0], words[1], words.mid(2)), "failed");
        VERIFY_CONTAINS(m_notes, cause);
    }

    void givesThePublishedScoresForDesed()
    {
        SKIP_WITHOUT_REFERENCE_DATA();
        const QString desed = referencePath("metrics/desed");
        QCOMPARE(QProcess::execute("tar", {"-xf", desed + "/operating_points.tar.xz", "-C", m_folder.path()}), 0);
        const QJsonObject found =
            scores(desed + "/reference.tsv", "predictions_operating_points", desed + "/durations.tsv");
        QCOMPARE(found["files"].toInt(), 1168);
        VERIFY_NEAR(found["psds1"].toDouble(), 0.334, 0.0005);
        VERIFY_NEAR(found["psds2"].toDouble(), 0.528, 0.0005);
    }
};

QTEST_GUILESS_MAIN(OperatingPointsTest)
#include "operating_points_test.moc"
