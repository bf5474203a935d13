#include "audio/audio_info.h"
#include "audio/wav_writer.h"
#include "classes/merge_dialog.h"
#include "dialog_answers.h"
#include "document/class_appearance.h"
#include "grid/grid_window.h"
#include "preferences/keys_dialog.h"
#include "support/signals.h"
#include "support/test_support.h"
#include "timeline/state/timeline_state.h"
#include "timeline/timeline_panel.h"
#include "window/file_commands.h"
#include "window/launcher.h"
#include "window/project_window.h"
#include "workflows/recording_files.h"

#include <QColorDialog>
#include <QDockWidget>
#include <QDropEvent>
#include <QInputDialog>
#include <QKeySequenceEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QProgressBar>
#include <QPushButton>
#include <QSettings>
#include <QStatusBar>
#include <QTableView>
#include <QTemporaryDir>
#include <QTreeWidget>

#include <filesystem>

using namespace earmark;
using namespace earmark::test;

namespace {

constexpr int patienceMilliseconds = 30'000;

void confirmNext()
{
    answerNext<QMessageBox>([](QMessageBox& box) { box.buttons().front()->click(); });
}

void typeNext(const QString& text)
{
    answerNext<QInputDialog>([text](QInputDialog& dialog) {
        dialog.setTextValue(text);
        dialog.accept();
    });
}

QStringList column(const QTableView* table, int number)
{
    QStringList cells;
    for (int row = 0; row < table->model()->rowCount(); ++row)
        cells.append(table->model()->index(row, number).data().toString());
    return cells;
}

void clickCell(QTableView* table, int row, int number)
{
    QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                      table->visualRect(table->model()->index(row, number)).center());
}

} // namespace

class WorkbenchTest : public QObject {
    Q_OBJECT

    template <typename Widget>
    Widget* find(const char* name = nullptr) const
    {
        return m_window->findChild<Widget*>(name);
    }

    QString at(const QString& name) const { return m_folder->filePath(name); }
    Document& document() const { return m_window->document(); }
    TimelineState& timeline() const { return find<TimelinePanel>()->state(); }
    void trigger(const char* action) const { find<QAction>(action)->trigger(); }
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const
    {
        QTest::keyClick(m_window.get(), key, modifiers);
    }

    QString writeAudio(const QString& name, unsigned seed, int seconds = 10) const
    {
        writeWav(writeFile(at(name), ""), noise(seconds * 8000, 0.1, seed), 8000);
        return at(name);
    }

    void openWindow()
    {
        m_window = std::make_unique<ProjectWindow>(Project::open(at("home/p.earmark")));
        activate();
    }

    void activate() const
    {
        m_window->show();
        m_window->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
    }

    /// Everything that undo must bring back, from the file.
    auto stored() const
    {
        const Project project = Project::open(at("home/p.earmark"));
        return std::tuple(project.recordings(), project.classes(), project.labels(1), project.labels(2));
    }

    void verifyUndoAndRedo(const std::function<void()>& edit) const
    {
        const auto before = stored();
        edit();
        const auto after = stored();
        QVERIFY(after != before);
        document().undoStack().undo();
        QVERIFY(stored() == before);
        document().undoStack().redo();
        QVERIFY(stored() == after);
    }

    std::unique_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<ProjectWindow> m_window;
    static constexpr Id bird = 1;
    static constexpr Id dog = 2;

private slots:
    void initTestCase() { QApplication::setOrganizationName("Earmark"); }

    void init()
    {
        QSettings().clear();
        m_folder = std::make_unique<QTemporaryDir>();
        Reporter quiet;
        addRecordings(at("home/p.earmark"), {writeAudio("home/audio/a.wav", 1), writeAudio("home/audio/b.wav", 2)}, {},
                      quiet);
        Project project = Project::open(at("home/p.earmark"));
        project.addMissingClasses({"bird", "dog"});
        project.apply({.added = {.events = {{0, 1, dog, {8000, 12000}},
                                            {0, 1, bird, {16000, 40000}, {}, {}, "loud"},
                                            {0, 1, dog, {72000, 73000}},
                                            {0, 2, bird, {0, 100}}},
                                 .checked = {{1, bird, {0, 50000}}, {1, dog, {0, 80000}}},
                                 .tags = {{2, bird, true}}}});
        openWindow();
    }

    void cleanup() { m_window.reset(); }

    void theEventTableSortsFiltersAndFollowsTheTimeline()
    {
        press(Qt::Key_F6);
        auto* table = find<QTableView>("events");
        QTRY_COMPARE(column(table, 2), QStringList({"dog", "bird", "dog"}));
        table->sortByColumn(4, Qt::DescendingOrder);
        QCOMPARE(column(table, 2), QStringList({"bird", "dog", "dog"}));

        clickCell(table, 2, 0);
        QCOMPARE(timeline().selection.eventIds(), std::vector<Id>{3});
        timeline().selection.select(Item::of(document().labels().events.at(1)));
        QVERIFY(table->selectionModel()->isRowSelected(0) && !table->selectionModel()->isRowSelected(2));

        QTest::keyClicks(table->parentWidget()->findChild<QLineEdit*>(), "LOUD");
        QCOMPARE(column(table, 2), QStringList{"bird"});
        verifyUndoAndRedo([&] {
            table->setFocus();
            press(Qt::Key_F2);
            QTest::keyClicks(table->findChild<QLineEdit*>(), "a <b>loud</b> call");
            QTest::keyClick(table->findChild<QLineEdit*>(), Qt::Key_Return);
            QTRY_COMPARE(document().labels().events.at(1).note, "a <b>loud</b> call");
        });
    }

    void classesAreRenamedRecolouredAndDeleted()
    {
        clickCell(find<QTableView>("classes"), 1, 0);
        QCOMPARE(timeline().selection.currentClass(), dog);
        typeNext("wolf");
        verifyUndoAndRedo([&] { trigger("renameClass"); });
        QCOMPARE(document().findClass(dog)->formerNames, QStringList{"dog"});

        answerNext<QColorDialog>([](QColorDialog& dialog) {
            dialog.setCurrentColor(Qt::red);
            dialog.accept();
        });
        verifyUndoAndRedo([&] { trigger("recolourClass"); });
        QCOMPARE(classColour(document(), dog), QColor(Qt::red));

        confirmNext();
        verifyUndoAndRedo([&] { trigger("deleteClass"); });
        QCOMPARE(column(find<QTableView>("classes"), 0), QStringList{"bird"});
        QCOMPARE(document().labels().events.size(), 1U);
    }

    void aMergeMovesEventsAndTagsAndInventsNoAbsence()
    {
        answerNext<MergeDialog>([](MergeDialog& dialog) { dialog.accept(); });
        verifyUndoAndRedo([&] { trigger("mergeClass"); });
        const auto [recordings, classes, first, second] = stored();
        QCOMPARE(classes.size(), 1U);
        QCOMPARE(std::ranges::count(first.events, dog, &Event::classId), 3);
        QVERIFY(first.checked.at(dog) == SampleSpans({{0, 50000}}));
        QVERIFY((second.tags == std::map<Id, bool>{{dog, true}}));
    }

    void undoSaysWhatItDidAndSelectsOnlyItsRecording()
    {
        document().drawEvent(bird, {1, 2});
        press(Qt::Key_PageDown);
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(m_window->statusBar()->currentMessage(), "Undone: Draw Event.");
        const auto rows = find<QTableView>("recordings")->selectionModel()->selectedRows();
        QCOMPARE(rows.size(), 1);
        QCOMPARE(rows.front().data().toString(), "a.wav");
    }

    void aKeyTagsTheRecording()
    {
        for (const QString expected : {"present", "no tag", "present", "absent", "no tag"}) {
            if (document().undoStack().count() == 2)
                document().deleteEvents({2});
            verifyUndoAndRedo([&] { press(Qt::Key_T); });
            QCOMPARE(column(find<QTableView>("classes"), 2).front(), expected);
        }
    }

    void recordingsAreDroppedGroupedAndRemoved()
    {
        auto* list = find<QTableView>("recordings");
        writeAudio("more/deep/c.WAV", 3);
        verifyUndoAndRedo([&] {
            QMimeData data;
            data.setUrls({QUrl::fromLocalFile(at("more"))});
            QDragEnterEvent enter({50, 50}, Qt::CopyAction, &data, Qt::LeftButton, {});
            QDropEvent drop({50, 50}, Qt::CopyAction, &data, Qt::LeftButton, {});
            QApplication::sendEvent(m_window.get(), &enter);
            QApplication::sendEvent(m_window.get(), &drop);
            QTRY_COMPARE_WITH_TIMEOUT(column(list, 0), QStringList({"a.wav", "b.wav", "deep/c.WAV"}),
                                      patienceMilliseconds);
        });

        list->selectAll();
        typeNext("north");
        verifyUndoAndRedo([&] { trigger("setGroup"); });
        activate();
        press(Qt::Key_PageDown);
        QCOMPARE(document().recording()->name, "b.wav");
        verifyUndoAndRedo([&] { trigger("moveToTest"); });
        QCOMPARE(column(list, 2), QStringList(3, "test"));
        QCOMPARE(column(list, 3), QStringList(3, "north"));

        confirmNext();
        verifyUndoAndRedo([&] { trigger("removeRecordings"); });
        QCOMPARE(column(list, 0), QStringList({"a.wav", "deep/c.WAV"}));
        QVERIFY(QFile::exists(at("home/audio/b.wav")));
    }

    void tenThousandFilesAreAddedWithProgressAndCancel()
    {
        const QString sound = writeAudio("one.wav", 3, 1);
        QVERIFY(QDir().mkpath(at("many")));
        for (int number = 0; number < 10'000; ++number)
            std::filesystem::create_hard_link(sound.toStdString(),
                                              at(QString("many/%1.wav").arg(number)).toStdString());
        auto* files = find<FileCommands>();
        auto* list = find<QTableView>("recordings");

        // The lock holds the job back, so that its dialog shows however fast the machine is.
        Database lock(at("home/p.earmark"), false);
        lock.runScript("BEGIN EXCLUSIVE");
        answerNext<QDialog>([&](QDialog& dialog) {
            QVERIFY(dialog.findChild<QProgressBar*>() != nullptr);
            dialog.findChild<QPushButton*>()->click();
            lock.runScript("ROLLBACK");
        });
        files->takeDropped({at("many")});
        QCOMPARE(list->model()->rowCount(), 2);

        files->takeDropped({at("many")});
        QCOMPARE(list->model()->rowCount(), 10'002);
        QTest::keyClicks(list->parentWidget()->findChild<QLineEdit*>(), "9999");
        QCOMPARE(column(list, 0), QStringList{"9999.wav"});
    }

    void aRenamedFolderIsFollowedAndAFarOneIsLocated()
    {
        const RecordingLabels labels = document().labels();
        m_window.reset();
        QVERIFY(QDir().rename(at("home/audio"), at("home/sounds")));
        openWindow();
        QTRY_VERIFY_WITH_TIMEOUT(timeline().audio() != nullptr, patienceMilliseconds);
        QVERIFY(document().recording()->path.endsWith("home/sounds/a.wav"));

        m_window.reset();
        writeAudio("far/decoy/a.wav", 9);
        QVERIFY(QDir().rename(at("home/sounds"), at("far/away")) &&
                QDir().rename(at("far/away/a.wav"), at("far/away/z.wav")));
        openWindow();
        QTRY_COMPARE_WITH_TIMEOUT(column(find<QTableView>("recordings"), 0).front(), "a.wav (missing)",
                                  patienceMilliseconds);
        chooseFiles({at("far")});
        confirmNext();
        trigger("locateAudio");
        QTRY_COMPARE_WITH_TIMEOUT(column(find<QTableView>("recordings"), 0), QStringList({"z.wav", "b.wav"}),
                                  patienceMilliseconds);
        QVERIFY(timeline().audio() != nullptr && document().labels() == labels);
    }

    void aLongFileOpensBeforeItIsDecodedAndIsCompletedBehind()
    {
        const QString path = writeAudio("long/night.wav", 4, 200);
        m_window.reset(openPaths({path}, nullptr));
        QVERIFY(document().recording()->fingerprint.startsWith("provisional"));
        document().drawEvent(0, {5, 9});
        QTRY_COMPARE_WITH_TIMEOUT(document().recording()->fingerprint, probeAudio(path).fingerprint,
                                  patienceMilliseconds);
        QCOMPARE(document().labels().events.size(), 1U);
    }

    void twoWindowsSeeEachOtherAndLoseNothing()
    {
        ProjectWindow other(Project::open(at("home/p.earmark")));
        other.document().drawEvent(bird, {1, 2});
        document().drawEvent(dog, {3, 4});
        other.document().undoStack().undo();
        other.document().drawEvent(bird, {5, 6});
        QTRY_VERIFY_WITH_TIMEOUT(document().labels() == other.document().labels(), patienceMilliseconds);
        QCOMPARE(document().labels().events.size(), 5U);
    }

    void noTwoCommandsShareAKeyOrAName()
    {
        QStringList taken;
        for (const KeyBindings::Binding& binding : find<KeyBindings>()->bindings()) {
            QStringList own = {"name " + binding.action->objectName()};
            for (const QKeySequence& key : binding.defaults) {
                if (binding.window == m_window.get())
                    own.append(key.toString());
                if (m_window->grid().actions().contains(binding.action))
                    own.append("grid " + key.toString());
            }
            for (const QString& one : own)
                QVERIFY2(!taken.contains(one), qPrintable(one));
            taken += own;
        }
        QVERIFY(taken.contains("Space") && taken.contains("1") && taken.contains("grid Space"));
    }

    void keysDocksThePlaceAndTheThemeAreRemembered()
    {
        press(Qt::Key_F1);
        auto* list = find<KeysDialog>()->findChild<QTreeWidget*>();
        list->setCurrentItem(list->findItems("Next Recording", Qt::MatchExactly).at(0));
        QTest::keyClick(find<QKeySequenceEdit>(), Qt::Key_T);
        QTRY_COMPARE(list->currentItem()->text(1), "T");
        m_window->addDockWidget(Qt::BottomDockWidgetArea, find<QDockWidget>("eventsDock"));
        trigger("darkTheme");
        QVERIFY(QApplication::palette().color(QPalette::Base).lightness() < 64);
        timeline().viewport.zoomTo({20000, 30000});
        const SampleSpan visible = timeline().viewport.visible();
        m_window->close();

        openWindow();
        VERIFY_NEAR(timeline().viewport.visible().start, visible.start, 1);
        VERIFY_NEAR(timeline().viewport.visible().end, visible.end, 1);
        press(Qt::Key_T);
        QCOMPARE(document().recording()->name, "b.wav");
        QVERIFY(find<QAction>("cycleTag")->shortcuts().isEmpty());
        QCOMPARE(m_window->dockWidgetArea(find<QDockWidget>("eventsDock")), Qt::BottomDockWidgetArea);
        trigger("systemTheme");
        QVERIFY(QApplication::palette().color(QPalette::Base).lightness() > 192);
    }
};

QTEST_MAIN(WorkbenchTest)
#include "workbench_test.moc"
