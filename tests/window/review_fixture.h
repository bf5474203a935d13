#pragma once

#include "audio/wav_writer.h"
#include "review/passage_queue.h"
#include "support/test_support.h"
#include "synthesis/demo_scene.h"
#include "timeline/commands/labelling_state.h"
#include "timeline/timeline_panel.h"
#include "window/project_window.h"
#include "workflows/recording_files.h"

#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QSettings>
#include <QStatusBar>
#include <QTableView>
#include <QTemporaryDir>

namespace earmark::test {

constexpr int patienceMilliseconds = 120'000;

inline bool eventually(const std::function<bool()>& condition)
{
    return QTest::qWaitFor(condition, patienceMilliseconds);
}

/// The real window on generated recordings, whose ids count from 1. The project has no class and no label.
struct ReviewWindow {
    ReviewWindow(int recordings, double seconds)
    {
        QApplication::setOrganizationName("Earmark");
        QSettings().clear();
        QStringList paths;
        for (int number = 1; number <= recordings; ++number) {
            scenes.push_back(synthesiseDemoScene(number, seconds, number == recordings));
            paths.append(folder.filePath(QString("%1.wav").arg(number)));
            writeWav(paths.back(), scenes.back().samples, demoSampleRate);
        }
        Reporter quiet;
        addRecordings(projectPath, paths, {}, quiet);
        window = std::make_unique<ProjectWindow>(Project::open(projectPath));
        QObject::connect(&labelling(), &LabellingState::playWanted, [this](SampleSpan span) { played = span; });
        window->resize(1280, 800);
        activate(*window);
    }

    static void activate(QWidget& widget)
    {
        widget.show();
        widget.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&widget));
    }

    template <typename Widget>
    Widget* find(const char* name = nullptr) const
    {
        return window->findChild<Widget*>(name);
    }

    Document& document() const { return window->document(); }
    TimelineState& timeline() const { return find<TimelinePanel>()->state(); }
    LabellingState& labelling() const { return LabellingState::of(timeline()); }
    PassageQueue& queue() const { return *find<PassageQueue>(); }
    QString status() const { return window->statusBar()->currentMessage(); }
    QString advice() const { return find<QLabel>("advice")->text(); }
    RecordingLabels stored(Id recordingId) const { return Project::open(projectPath).labels(recordingId); }
    static SampleSpan samples(SecondSpan time)
    {
        return {std::llround(time.start * demoSampleRate), std::llround(time.end * demoSampleRate)};
    }

    /// To whichever widget has the focus.
    static void type(const char* keys, int times = 1)
    {
        for (const QString& name : (QString(keys) + ' ').repeated(times).split(' ', Qt::SkipEmptyParts)) {
            const QKeyCombination key = QKeySequence(name)[0];
            QTest::keyClick(QApplication::focusWidget(), key.key(), key.keyboardModifiers());
        }
    }

    /// Answers the class picker that has just been opened.
    static void nameClass(const char* name, QWidget& parent)
    {
        QVERIFY(eventually([] { return qobject_cast<QLineEdit*>(QApplication::focusWidget()) != nullptr; }));
        QTest::keyClicks(QApplication::focusWidget(), name);
        type("Return");
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        activate(parent);
    }

    bool startQueue() const
    {
        type("Q");
        return eventually([this] { return !queue().picking().isRunning(); }) && queue().isInPassage();
    }

    QTemporaryDir folder;
    QString projectPath = folder.filePath("p.earmark");
    std::vector<DemoScene> scenes;
    SampleSpan played;
    std::unique_ptr<ProjectWindow> window;
};

} // namespace earmark::test
