#include "exchange/export_dialog.h"
#include "grid/grid_window.h"
#include "language/languages.h"
#include "preferences/keys_dialog.h"
#include "runs/comparison_report.h"
#include "support/test_support.h"
#include "window/project_window.h"
#include "window/welcome_window.h"
#include "workflows/demo_project.h"
#include "workspace/analysis_window.h"
#include "workspace/report_table_model.h"

#include <QAbstractButton>
#include <QApplication>
#include <QMenuBar>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTranslator>

#include <mutex>

using namespace earmark;
using namespace earmark::test;

namespace {

/// Qt asks the oldest translator last, so this one hears only of strings that no other has.
class MissCollector : public QTranslator {
public:
    MissCollector() { QCoreApplication::installTranslator(this); }

    bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* source, const char*, int) const override
    {
        const std::scoped_lock lock(m_mutex);
        if (const QString name = context; name == "QObject" || name.startsWith("earmark"))
            m_misses.append(name + ": " + source);
        return {};
    }

    QStringList misses() const
    {
        const std::scoped_lock lock(m_mutex);
        return m_misses;
    }

private:
    mutable std::mutex m_mutex;
    mutable QStringList m_misses;
};

void addCollisions(const QList<QAction*>& actions, QStringList& collisions)
{
    QMap<QKeySequence, QString> taken;
    for (const QAction* action : actions) {
        if (const QKeySequence key = QKeySequence::mnemonic(action->text()); !key.isEmpty()) {
            if (taken.contains(key))
                collisions.append(taken[key] + " / " + action->text());
            taken[key] = action->text();
        }
        if (action->menu() != nullptr)
            addCollisions(action->menu()->actions(), collisions);
    }
}

QMap<QString, QList<QKeySequence>> keysOf(const ProjectWindow& window)
{
    QMap<QString, QList<QKeySequence>> keys;
    for (const KeyBindings::Binding& binding : window.findChild<KeyBindings*>()->bindings())
        keys[binding.action->objectName()] = binding.defaults;
    return keys;
}

void speak(const QString& code)
{
    qputenv("EARMARK_LANGUAGE", code.toUtf8());
    startSpeaking();
}

} // namespace

class WindowTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_project;
    QMap<QString, QList<QKeySequence>> m_englishKeys;

private slots:
    void initTestCase()
    {
        Reporter quiet;
        m_project = createDemoProject(m_folder.filePath("demo"), quiet);
        m_englishKeys = keysOf(ProjectWindow(Project::open(m_project)));
    }

    void cleanup()
    {
        qDeleteAll(qApp->findChildren<QTranslator*>());
        setLanguageSetting({});
        QLocale::setDefault(QLocale::c());
    }

    void eachLanguageIsWholeAndKeepsTheKeys_data()
    {
        QTest::addColumn<QString>("code");
        for (const QString& code : languageCodes())
            QTest::newRow(qPrintable(code)) << code;
    }

    void eachLanguageIsWholeAndKeepsTheKeys()
    {
        QFETCH(const QString, code);
        const MissCollector collector;
        speak(code);
        const WelcomeWindow welcome;
        ProjectWindow window(Project::open(m_project));
        window.show();
        window.analysis();
        const ExportDialog exporting(window.document(), &window);
        for (const char* name : {"keys", "models", "proposalGrid"})
            window.findChild<QAction*>(name)->trigger();

        QCOMPARE(keysOf(window), m_englishKeys);

        // A button made from an action drops only the & of a Korean mnemonic, and the rest would pass for its key.
        QStringList buttons;
        for (const QWidget* widget : QApplication::allWidgets()) {
            if (const auto* button = qobject_cast<const QAbstractButton*>(widget))
                buttons.append(button->text());
        }
        buttons = buttons.filter(QRegularExpression(R"(\S\([A-Z]\))"));
        QVERIFY2(buttons.isEmpty(), qPrintable(buttons.join('\n')));

        QStringList collisions;
        addCollisions(window.menuBar()->actions(), collisions);
        QVERIFY2(collisions.isEmpty(), qPrintable(collisions.join('\n')));
        const QStringList misses = collector.misses();
        QVERIFY2(code == "en" ? misses.size() > 500 : misses.isEmpty(), qPrintable(misses.join('\n')));
    }

    void tablesShowTheRegionsDecimalMark()
    {
        QLocale::setDefault(QLocale(QLocale::German));
        QCOMPARE(regionalCellText(13.0, ReportColumn::Kind::Number), "13,000");
        QCOMPARE(regionalCellText("a.wav", ReportColumn::Kind::Text), "a.wav");
    }

    void aStoredComparisonIsShownTranslated()
    {
        const ComparisonTable table{.files = 2,
                                    .rows = {{.recipe = "Steps",
                                              .stage = StageKind::Tags,
                                              .seeds = {0, 1},
                                              .measures = {{Measure::EventF1, {{0.5, 0.7}}}}},
                                             {.recipe = "Every class always on"}},
                                    .targets = {{true, 0.5, "Steps"}}};
        const QJsonObject english = toJson(table);
        QCOMPARE(toJson(comparisonFromJson(english)), english);
        speak("es");
        const QJsonValue shown = toJson(comparisonFromJson(english));
        QCOMPARE(shown["cells"][1].toVariant().toStringList(), QStringList({"Steps: Rótulos", "2", "60.0 ± 14.1"}));
        QVERIFY(shown["cells"][2][0] != english["cells"][2][0]);
        VERIFY_CONTAINS(shown["caption"].toString(), "partición de prueba");
    }

    void theMenuChoosesForTheNextStart()
    {
        speak("de");
        const ProjectWindow window(Project::open(m_project));
        auto* menu = window.findChild<QMenu*>("languages");
        const QList<QAction*> actions = menu->actions();
        emit menu->aboutToShow();
        QVERIFY(actions.front()->isChecked());
        QCOMPARE(actions[4]->text(), "한국어");
        actions[4]->trigger();
        QCOMPARE(languageSetting(), "ko");

        // Until then the children speak as the window does.
        QCOMPARE(qgetenv("EARMARK_LANGUAGE"), "de");
        speak("");
        QCOMPARE(qgetenv("EARMARK_LANGUAGE"), "ko");
    }
};

QTEST_MAIN(WindowTest)
#include "window_test.moc"
