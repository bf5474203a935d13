#include "../teaching/sound_project.h"
#include "base/files.h"
#include "labels/label_files.h"
#include "support/test_support.h"
#include "workflows/program_files.h"

#include <QDirIterator>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>

#include <clocale>
#include <filesystem>

using namespace earmark;
using namespace earmark::test;

namespace {

using Contents = QMap<QString, QByteArray>;

constexpr qint64 largestFile = 1 << 26;

const QString briefly = " --steps 20 --batch-size 2 --width 0.25 --without unlabelled --device cpu";

QStringList commandLines()
{
    const QString compare = "compare p.earmark -o compared --run compact --seeds 1 --json" + briefly;
    QStringList lines = {
        "add new.earmark r1.wav r2.wav",
        "import new.earmark tiers.TextGrid --recording r1.wav",
        "export new.earmark -o notes.csv --format csv",
        "info new.earmark --json",
        "queue p.earmark",
        "synthesize p.earmark -o scenes --count 1 --seconds 2.5",
        "train p.earmark --dry-run --json --init gone.safetensors" + briefly,
        "train p.earmark -o m.safetensors" + briefly,
        "info m.safetensors --json",
        "detect m.safetensors r11.wav -o found.csv --format csv --clips clips --activity activity",
        "detect m.safetensors 20240501_053000.wav -o night.tsv --activity activity --clips clips --scores scores",
        "merge new.earmark p.earmark --json",
        "merge new.earmark -o disagreements.csv",
        "similar p.earmark r1.wav 0.5 1.5",
        "evaluate p.earmark m.safetensors --json",
        "probe p.earmark m.safetensors -o probe.safetensors --background",
        "analyze p.earmark m.safetensors -o report --background --points 100 --other-labels other.tsv",
        compare,
        compare, // Again, for a table of the fixed times

        "simulate p.earmark -o simulated --budgets 50 --seeds 1 --picks random --json" + briefly};
    for (const QString& format : labelFormatNames())
        lines.append(QString("export p.earmark --recording r1.wav -o labels.%1 --format %1").arg(format));
    return lines;
}

/// Dates, and the checksums of the report's files, which hold dates, differ from run to run in any language.
QByteArray withoutDates(const QByteArray& content)
{
    static const QRegularExpression date(
        R"(\d{4}-\d\d-\d\dT[\d:]{8}|D:\d{14}|"sha256": \{[^}]*|uuid:[\w-]+|stamp\W+\d+ \d+)");
    return QString::fromLatin1(content).remove(date).toLatin1();
}

void fixTrainingTimes(const QDir& results)
{
    for (const QFileInfo& file : results.entryInfoList(QDir::Files)) {
        QJsonObject result = QJsonDocument::fromJson(readWholeFile(file.filePath(), largestFile)).object();
        result["seconds"] = 1234.5;
        writeFile(file.filePath(), QJsonDocument(result).toJson());
    }
}

} // namespace

class SameFilesTest : public QObject {
    Q_OBJECT

    QString work(const QString& name = ".") const { return m_folder.filePath("work/" + name); }

    /// Each time from the same start and in the same place, since files may hold their paths.
    void runAll(const QString& locale, Contents& contents, QString& errors) const
    {
        QDir(work()).removeRecursively();
        std::filesystem::copy(m_made.at(".").toStdString(), m_folder.filePath("work").toStdString());
        auto environment = QProcessEnvironment::systemEnvironment();
        environment.remove("EARMARK_LANGUAGE");
        environment.remove("LANGUAGE");
        environment.insert("LC_ALL", locale);
        environment.insert("XDG_CACHE_HOME", work("cache"));
        for (const QString& line : commandLines()) {
            QProcess process;
            process.setProcessEnvironment(environment);
            process.setWorkingDirectory(work());
            process.start(programFile("earmark"), line.split(' '));
            process.waitForFinished(-1);
            const QByteArray said = process.readAllStandardError();
            QVERIFY2(process.exitCode() == 0, qPrintable(line + ": " + said));
            errors += said;
            for (const char* folder : {"compared/results", "simulated/results"})
                fixTrainingTimes(work(folder));
            if (line.contains("--json") || !line.contains(QRegularExpression(" -o |^add|^import")))
                contents[line] = process.readAllStandardOutput();
        }
        for (QDirIterator files(work(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); files.hasNext();) {
            const QString path = files.next();
            contents[QDir(work()).relativeFilePath(path)] = withoutDates(readWholeFile(path, largestFile));
        }
    }

    SoundProject m_made;
    QTemporaryDir m_folder;
    Contents m_english;
    QString m_englishErrors;

private slots:
    void initTestCase()
    {
        qputenv("OMP_NUM_THREADS", "1");
        m_made.project.addMissingClasses({"call", "never heard"});
        for (int index = 0; index < 11; ++index) {
            const SecondSpan time{0.5 + 0.1 * index, 1.5 + 0.1 * index};
            const Recording recording = m_made.add(8000, 4, {{time, 800, 1200}});
            if (index == 10)
                continue;
            m_made.project.setSplits(recording.fingerprint,
                                     {{recording.whole(), static_cast<Split>(std::max(0, index - 7))}});
            m_made.project.apply(
                {.added = {.events = {{0, recording.id, 1, recording.samples(time)}},
                           .checked = {{recording.id, 1, recording.whole()}, {recording.id, 2, recording.whole()}}}});
        }
        writeFile(m_made.at("tiers.TextGrid"), R"(File type = "ooTextFile"
Object class = "TextGrid"

0 4 <exists> 2
"IntervalTier" "birds" 0 4 1 0.25 1.5 "call"
"IntervalTier" "frogs" 0 4 1 0.75 2.5 "croak")");
        writeFile(m_made.at("other.tsv"),
                  "filename\tonset\toffset\tevent_label\nr1.wav\t1\t2\tcall\nr1.wav\t1\t2\tbark\n");
        QVERIFY(QFile::copy(m_made.at("r11.wav"), m_made.at("20240501_053000.wav")));
        runAll("C.UTF-8", m_english, m_englishErrors);
        VERIFY_CONTAINS(m_english["notes.csv"], "Tier: birds");
        VERIFY_CONTAINS(m_english["report/report.html"], "Classes left out");
    }

    void filesAndJsonAreThoseOfEnglish_data()
    {
        QTest::addColumn<QString>("region");
        QTest::addColumn<QString>("decimalPoint");
        QTest::newRow("German") << "de_DE" << ",";
        QTest::newRow("Korean") << "ko_KR" << ".";
    }

    void filesAndJsonAreThoseOfEnglish()
    {
        QFETCH(const QString, region);
        QFETCH(const QString, decimalPoint);
        const QString locale = region + ".UTF-8";
        QCOMPARE(QProcess::execute("localedef", {"-i", region, "-f", "UTF-8", m_folder.filePath(locale)}), 0);
        qputenv("LOCPATH", QFile::encodeName(m_folder.path()));
        QVERIFY(std::setlocale(LC_NUMERIC, qPrintable(locale)) != nullptr);
        QCOMPARE(std::localeconv()->decimal_point, decimalPoint);
        std::setlocale(LC_NUMERIC, "C");

        Contents contents;
        QString errors;
        runAll(locale, contents, errors);
        QCOMPARE(contents.keys(), m_english.keys());
        QStringList different = contents.keys();
        different.removeIf([&](const QString& name) { return contents[name] == m_english[name]; });
        QVERIFY2(different.isEmpty(), qPrintable(different.join(", ")));

        // The notes are for the person, also those that the report has in English.
        QVERIFY(!errors.isEmpty());
        const QStringList englishLines = m_englishErrors.split('\n');
        for (const QString& line : errors.split('\n', Qt::SkipEmptyParts))
            QVERIFY2(!englishLines.contains(line) && !line.contains("left out"), qPrintable(line));
    }
};

QTEST_GUILESS_MAIN(SameFilesTest)
#include "same_files_test.moc"
