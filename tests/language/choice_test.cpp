#include "base/error.h"
#include "language/english.h"
#include "language/languages.h"
#include "language/late_translation.h"
#include "support/collecting_reporter.h"
#include "support/test_support.h"
#include "workflows/program_files.h"

#include <QProcess>
#include <QTranslator>

using namespace earmark;
using namespace earmark::test;

namespace {

class Dictionary : public QTranslator {
public:
    explicit Dictionary(QMap<QString, QString> words) : m_words(std::move(words))
    {
        QCoreApplication::installTranslator(this);
    }

    bool isEmpty() const override { return false; }
    QString translate(const char*, const char* source, const char*, int) const override
    {
        return m_words.value(source);
    }

private:
    QMap<QString, QString> m_words;
};

QString errorsOf(const QStringList& arguments, const QMap<QString, QString>& variables)
{
    auto environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"EARMARK_LANGUAGE", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"})
        environment.remove(name);
    for (const auto& [name, value] : variables.asKeyValueRange())
        environment.insert(name, value);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(programFile("earmark"), arguments);
    process.waitForFinished(-1);
    return process.readAllStandardError();
}

} // namespace

class ChoiceTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { setLanguageSetting({}); }

    void theFirstWishThatIsSpokenWins()
    {
        QCOMPARE(firstSpoken({"", "fr-CH", "de-CH", "es"}), "de");
        QCOMPARE(firstSpoken({"en-GB", "de"}), "en");
        QCOMPARE(firstSpoken({"KO_kr.UTF-8"}), "ko");
        QCOMPARE(firstSpoken({"kok-IN", "C"}), "en");
    }

    void theVariableComesBeforeTheSettingAndThatBeforeTheSystem()
    {
        const auto said = [](const QMap<QString, QString>& variables) { return errorsOf({"gone"}, variables); };
        QMap<QString, QString> spoken;
        for (const QString& code : languageCodes())
            spoken[code] = said({{"LC_ALL", "C.UTF-8"}, {"EARMARK_LANGUAGE", code}});
        QCOMPARE(QSet(spoken.begin(), spoken.end()).size(), languageCodes().size());
        VERIFY_CONTAINS(spoken["en"], "no such file");

        const QMap<QString, QString> korean = {{"LC_CTYPE", "C.UTF-8"}, {"LC_MESSAGES", "ko_KR.UTF-8"}};
        QVERIFY(said(korean).endsWith(spoken["ko"]));
        QCOMPARE(said({{"LANG", "C.UTF-8"}}), spoken["en"]);
        setLanguageSetting("es");
        QVERIFY(said(korean).endsWith(spoken["es"]));
        QCOMPARE(said({{"LC_ALL", "C.UTF-8"}, {"EARMARK_LANGUAGE", "de"}}), spoken["de"]);
    }

    void qtsOwnWordsAreTranslatedToo()
    {
        VERIFY_CONTAINS(errorsOf({"info", "--nothing"}, {{"EARMARK_LANGUAGE", "de"}}), "Unbekannte Option");
    }

    void workInEnglishStillTellsThePersonInTheirLanguage()
    {
        const Dictionary dictionary(
            {{"Found", "Gefunden"}, {"%1 of %2", "%1 von %2"}, {"has %1 of %2 rows", "hat von %2 Zeilen nur %1"}});
        CollectingReporter reporter;
        QString written;
        const QString error = errorFrom([&] {
            workInEnglish(reporter, [&](Reporter& inner) {
                written = QObject::tr("Found");
                inner.note(written);
                inner.note(QObject::tr("%1 of %2").arg("Found", "%1"));
                throw Error("a: b.tsv", QObject::tr("has %1 of %2 rows").arg(3).arg(7));
            });
        });
        QCOMPARE(written, "Found");
        QCOMPARE(reporter.notes, "Gefunden\nFound von %1\n");
        QCOMPARE(error, "a: b.tsv: hat von 7 Zeilen nur 3");
        QCOMPARE(QObject::tr("Found"), "Gefunden");
    }

    void theEngineIsTranslated()
    {
        const Dictionary dictionary({{"%1 has the wrong shape", "%1 hat die falsche Form"},
                                     {"%1, since the GPU cannot be used: %2", "%1 ohne GPU (%2)"},
                                     {"no NVIDIA driver is installed", "kein Treiber"}});
        QCOMPARE(translateEngineText("cnn0.weight has the wrong shape"), "cnn0.weight hat die falsche Form");
        QCOMPARE(translateEngineText("cpu, since the GPU cannot be used: no NVIDIA driver is installed"),
                 "cpu ohne GPU (kein Treiber)");
        QCOMPARE(translateEngineText("cpu (float32)"), "cpu (float32)");
    }
};

QTEST_GUILESS_MAIN(ChoiceTest)
#include "choice_test.moc"
