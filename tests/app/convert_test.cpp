#include "labels/label_files.h"
#include "support/test_support.h"
#include "workflows/program_files.h"

#include <QProcess>
#include <QTemporaryDir>

using namespace earmark;
using namespace earmark::test;

class ConvertTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_notes;

    /// Standard output, or "failed".
    QString convert(const QString& arguments)
    {
        QProcess earmark;
        earmark.setWorkingDirectory(m_folder.path());
        earmark.start(programFile("earmark"), ("convert " + arguments).split(' '));
        const bool hasEnded = earmark.waitForFinished();
        m_notes = earmark.readAllStandardError();
        return hasEnded && earmark.exitCode() == 0 ? earmark.readAllStandardOutput() : "failed";
    }

private slots:
    void initTestCase()
    {
        writeFile(m_folder.filePath("dawn.Table.1.selections.txt"), "1\t2\towl\n\\\t10\t20\n");
        writeFile(m_folder.filePath("two.tsv"), "a.wav\t1\t2\tdog\nb.wav\t3\t4\tcat\n");
    }

    void namesTheRecordingAndNotesTheLosses()
    {
        QCOMPARE(convert("dawn.Table.1.selections.txt --format tut"), "dawn\t1.0\t2.0\towl\n");
        VERIFY_CONTAINS(m_notes, "bands were left out");
        VERIFY_CONTAINS(m_notes, "--recording");
        QCOMPARE(convert("dawn.Table.1.selections.txt --format tut --recording x.flac"), "x.flac\t1.0\t2.0\towl\n");
    }

    void severalFilesNeedAFolderOrAChoice()
    {
        QCOMPARE(convert("two.tsv --format audacity"), "failed");
        VERIFY_CONTAINS(m_notes, "give a folder with -o");
        QCOMPARE(convert("two.tsv --format audacity --recording b"), "3.0\t4.0\tcat\n");
        QCOMPARE(convert("two.tsv --format audacity --recording c"), "failed");
        QCOMPARE(convert("two.tsv --format elan -o out"), "");
        QCOMPARE(readLabelFile(m_folder.filePath("out/b.eaf")).files.at(0).labels.at(0).className, "cat");
    }

    void aTaggedRecordingIsNeverListedAsEmpty()
    {
        writeFile(m_folder.filePath("weak.tsv"), "filename\tevent_labels\na.wav\tdog,cat\n");
        QCOMPARE(convert("weak.tsv --format dcase"), "filename\tonset\toffset\tevent_label\n");
        VERIFY_CONTAINS(m_notes, "only tags were left out");
    }

    void doesNotReplaceARecordingOrItsInput()
    {
        QCOMPARE(convert("two.tsv -o ./two.tsv"), "failed");
        const QString audio = writeFile(m_folder.filePath("a.wav"), "RIFF");
        QCOMPARE(convert("two.tsv -o a.wav"), "failed");
        QCOMPARE(QFileInfo(audio).size(), 4);
    }
};

QTEST_GUILESS_MAIN(ConvertTest)
#include "convert_test.moc"
