#pragma once

#include "support/media_files.h"
#include "support/signals.h"
#include "support/test_support.h"
#include "timeline/lanes/lanes_view.h"
#include "timeline/timeline_panel.h"

#include <QAction>
#include <QApplication>
#include <QHBoxLayout>
#include <QListWidget>
#include <QTemporaryDir>

namespace earmark::test {

/// A window with a list and the panel, on a temporary project with one recording and the classes bird and dog.
struct Timeline {
    static constexpr int rate = 16000;

    explicit Timeline(const std::vector<float>& samples = noise(10 * rate, 0.01), int sampleRate = rate)
        : document(makeProject(samples, sampleRate))
    {
        auto* row = new QHBoxLayout(&window);
        row->addWidget(list);
        row->addWidget(panel);
        panel->setFixedSize(900, 560);
        QObject::connect(panel, &TimelinePanel::message, [this](const QString& text) { message = text; });
        document.showRecording(recordingId);
        window.show();
        window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window));
    }

    Project makeProject(const std::vector<float>& samples, int sampleRate)
    {
        writeFile(audioPath, floatWav(samples, sampleRate));
        Project project = Project::openOrCreate(projectPath);
        recordingId = project.saveRecording({.name = "a.wav",
                                             .path = audioPath,
                                             .fingerprint = "0a",
                                             .sampleRate = sampleRate,
                                             .channels = 1,
                                             .length = std::ssize(samples)});
        const Edit added = project.apply({.added = {.classes = {{0, "bird"}, {0, "dog"}}}});
        bird = added.added.classes[0].id;
        dog = added.added.classes[1].id;
        return project;
    }

    static std::int64_t at(double seconds) { return std::llround(seconds * rate); }
    static SampleSpan span(double start, double end) { return {at(start), at(end)}; }

    /// As another process reads them from the file.
    RecordingLabels stored() const { return Project::open(projectPath).labels(recordingId); }

    /// Makes an edit as another process does, and lets the document notice.
    void editOutside(const Edit& edit)
    {
        Project::open(projectPath).apply(edit);
        document.refresh();
    }

    /// The last step took the file from these labels to what it holds now, and can go back and forth.
    bool undoesAndRedoes(const RecordingLabels& before)
    {
        const RecordingLabels after = stored();
        document.undoStack().undo();
        const bool isUndone = stored() == before;
        document.undoStack().redo();
        return after != before && isUndone && stored() == after;
    }

    void propose(const std::vector<Proposal>& proposals)
    {
        const ClassScores scores{std::vector<ScoreLevel>(500, 20), 0.5};
        document.setPrediction({.frameRate = 50, .scores = {{bird, scores}, {dog, scores}}, .proposals = proposals});
    }

    TimelineState& state() const { return panel->state(); }
    QAction* action(const QString& name) const { return panel->findChild<QAction*>(name); }
    QPoint eventPoint(Id classId, double seconds) const { return lanes->eventPoint(classId, at(seconds)); }

    /// With the focus in the list, where a person who has just chosen a recording has it.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const
    {
        list->setFocus();
        QTest::keyClick(list, key, modifiers);
    }

    /// To whichever widget has the focus.
    static void type(const char* keys, int times = 1)
    {
        for (const QString& name : (QString(keys) + ' ').repeated(times).split(' ', Qt::SkipEmptyParts)) {
            const QKeyCombination key = QKeySequence(name)[0];
            QTest::keyClick(QApplication::focusWidget(), key.key(), key.keyboardModifiers());
        }
    }

    static bool becomesActive(const QWidget* widget)
    {
        return QTest::qWaitFor([widget] { return QApplication::activeWindow() == widget; });
    }

    /// A dialog that has just been opened, once it has the focus.
    template <typename Dialog>
    Dialog* dialog() const
    {
        auto* found = panel->findChild<Dialog*>();
        return found != nullptr && becomesActive(found) ? found : nullptr;
    }

    /// Lets a closed dialog go, and takes the focus back.
    bool reactivate()
    {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        window.activateWindow();
        return becomesActive(&window);
    }

    /// Returns it as it is stored.
    Event add(Event event)
    {
        event.recordingId = recordingId;
        return document.perform({.added = {.events = {event}}}, {}).added.events.at(0);
    }

    void click(QPoint point, Qt::KeyboardModifiers modifiers = {}) const
    {
        QTest::mouseClick(lanes, Qt::LeftButton, modifiers, point);
    }

    static void startDrag(QWidget* widget, QPoint from, QPoint to)
    {
        QTest::mousePress(widget, Qt::LeftButton, {}, from);
        QTest::mouseMove(widget, (from + to) / 2);
        QTest::mouseMove(widget, to);
    }

    static void drag(QWidget* widget, QPoint from, QPoint to)
    {
        startDrag(widget, from, to);
        QTest::mouseRelease(widget, Qt::LeftButton, {}, to);
    }

    SampleSpan selectRange(double start, double end) const
    {
        drag(spectrogram, spectrogram->pointAt(at(start)), spectrogram->pointAt(at(end)));
        return state().selection.extent();
    }

    bool isWithinAPixel(SampleSpan actual, SampleSpan expected) const
    {
        const auto error = std::max(std::abs(actual.start - expected.start), std::abs(actual.end - expected.end));
        return static_cast<double>(error) <= state().viewport.samplesPerPixel() + 1;
    }

    QTemporaryDir folder;
    QString audioPath = folder.filePath("a.wav");
    QString projectPath = folder.filePath("test.earmark");
    Id recordingId = 0;
    Id bird = 0;
    Id dog = 0;
    Document document;
    QString message;
    QWidget window;
    QListWidget* list = new QListWidget;
    TimelinePanel* panel = new TimelinePanel(document);
    LanesView* lanes = panel->findChild<LanesView*>("lanes");
    Track* spectrogram = panel->findChild<Track*>("spectrogram");
};

} // namespace earmark::test
