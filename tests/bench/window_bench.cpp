// Makes large projects, and times the real window on them from inside.
//   window_bench make PROJECT AUDIO RECORDINGS EVENTS    all recordings name the one file; the events are in 50 classes
//   window_bench frames PROJECT    prints milliseconds (median, 95th percentile, longest stall) and peak megabytes
//   window_bench update PROJECT    prints the median seconds from the key to the last recording's new predictions

#include "audio/audio_info.h"
#include "base/error.h"
#include "peak_memory.h"
#include "timeline/timeline_panel.h"
#include "timeline/widgets/track.h"
#include "window/project_window.h"

#include <QAction>
#include <QApplication>
#include <QElapsedTimer>
#include <QStatusBar>
#include <QThread>
#include <QWheelEvent>

#include <cstdio>
#include <random>

using namespace earmark;

namespace {

constexpr int classCount = 50;
constexpr double frameMilliseconds = 1000.0 / 60;

/// Events last 0.1 to 2 s, and every other one is a box. The first half of each recording is checked for one class.
void makeProject(const QString& path, const QString& audio, int recordings, int events)
{
    Project project = Project::openOrCreate(path);
    Edit classes;
    for (int number = 1; number <= classCount; ++number)
        classes.added.classes.push_back({0, QString("class %1").arg(number)});
    const std::vector<SoundClass> stored = project.apply(classes).added.classes;

    const AudioInfo info = probeAudio(audio);
    std::mt19937 random(1);
    const auto between = [&](double low, double high) { return std::uniform_real_distribution(low, high)(random); };
    Edit labels;
    project.transaction([&] {
        for (int number = 0; number < recordings; ++number) {
            // A project holds a path once.
            const QString link = QString("%1-%2.wav").arg(path, QString::number(number));
            QFile::link(audio, link);
            Recording recording{.name = QFileInfo(link).fileName(),
                                .path = link,
                                .fingerprint = info.fingerprint + QByteArray::number(number),
                                .sampleRate = info.sampleRate,
                                .channels = info.channels,
                                .length = info.length};
            const Id id = project.saveRecording(recording);
            labels.added.checked.push_back({id, stored.front().id, {0, info.length / 2}});
            for (int index = 0; index < events / recordings; ++index) {
                const double start = between(0, info.duration() - 2);
                const double low = between(200, 12'000);
                Event event{0, id, stored[random() % classCount].id,
                            recording.samples({start, start + between(0.1, 2)})};
                if (index % 2 == 0)
                    event.band = FrequencyBand{low, low + between(500, 4000)};
                labels.added.events.push_back(event);
            }
        }
    });
    project.apply(labels);
}

double millisecondsOf(const QElapsedTimer& clock)
{
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

/// Turns the wheel sixty times a second. A frame lasts from the wheel's event until the X server has the picture.
class Wheel {
public:
    explicit Wheel(QWidget* track) : m_track(track) {}

    void turn(int frames, int angle, Qt::KeyboardModifiers modifiers = {})
    {
        for (int frame = 0; frame < frames; ++frame) {
            QElapsedTimer clock;
            clock.start();
            QWheelEvent event(m_track->rect().center(), {}, {}, {0, angle}, {}, modifiers, Qt::NoScrollPhase, false);
            QCoreApplication::sendEvent(m_track, &event);
            QCoreApplication::processEvents();
            QGuiApplication::sync();
            m_frames.push_back(millisecondsOf(clock));
            rest(frameMilliseconds - m_frames.back());
        }
    }

    /// What the workers deliver between frames can stall the window too.
    void rest(double milliseconds)
    {
        QElapsedTimer clock;
        for (clock.start(); millisecondsOf(clock) < milliseconds;) {
            QThread::usleep(std::min(4000.0, 1000 * (milliseconds - millisecondsOf(clock)) + 100));
            if (millisecondsOf(clock) >= milliseconds)
                break;
            const double before = millisecondsOf(clock);
            QCoreApplication::processEvents();
            m_longestRest = std::max(m_longestRest, millisecondsOf(clock) - before);
        }
    }

    void report()
    {
        std::ranges::sort(m_frames);
        std::printf("%.1f %.1f %.1f %d\n", m_frames[m_frames.size() / 2], m_frames[m_frames.size() * 95 / 100],
                    std::max(m_frames.back(), m_longestRest), peakMegabytes(QCoreApplication::applicationPid()));
    }

private:
    QWidget* m_track;
    std::vector<double> m_frames;
    double m_longestRest = 0;
};

void timeFrames(const QString& path)
{
    ProjectWindow window(Project::open(path));
    window.document().showRecording(window.document().recordings().at(0).id);
    window.showFullScreen();
    Viewport& viewport = window.findChild<TimelinePanel*>()->state().viewport;
    auto* spectrogram = window.findChild<Track*>("spectrogram");
    Wheel(spectrogram).rest(1000);

    // From 30 s out to the whole recording and in to single samples, with a pan at each tenfold step.
    constexpr int framesPerTenfold = 20;
    constexpr int zoomAngle = 41;
    constexpr int panFrames = 60;
    constexpr int panAngle = 30;
    Wheel wheel(spectrogram);
    while (viewport.canZoomOut()) {
        wheel.turn(panFrames, -panAngle);
        for (int frame = 0; frame < framesPerTenfold && viewport.canZoomOut(); ++frame)
            wheel.turn(1, -zoomAngle, Qt::ControlModifier);
    }
    wheel.rest(1000);
    while (viewport.canZoomIn()) {
        for (int frame = 0; frame < framesPerTenfold && viewport.canZoomIn(); ++frame)
            wheel.turn(1, zoomAngle, Qt::ControlModifier);
        wheel.turn(panFrames, panAngle);
    }
    wheel.report();
}

/// Five times over, rejects a proposal and updates the model.
void timeUpdates(const QString& path)
{
    ProjectWindow window(Project::open(path));
    Document& document = window.document();
    document.showRecording(document.recordings().back().id);
    window.showFullScreen();
    const auto waitForOtherThan = [&](const QByteArray& checksum) {
        QElapsedTimer patience;
        for (patience.start(); document.prediction().modelChecksum == checksum; QThread::msleep(1)) {
            if (patience.hasExpired(60'000))
                throw Error(path, "no new predictions. " + window.statusBar()->currentMessage());
            QCoreApplication::processEvents();
        }
        QCoreApplication::processEvents();
        QGuiApplication::sync();
    };
    waitForOtherThan({});

    std::array<double, 5> seconds{};
    for (double& taken : seconds) {
        const auto open = std::ranges::find_if(document.prediction().proposals, &Proposal::isOpen);
        if (open == document.prediction().proposals.end())
            throw Error(path, "the model proposes nothing");
        document.reject({*open});
        QElapsedTimer clock;
        clock.start();
        window.findChild<QAction*>("quickUpdate")->trigger();
        waitForOtherThan(QByteArray(document.prediction().modelChecksum));
        taken = millisecondsOf(clock) / 1000;
    }
    std::ranges::sort(seconds);
    std::printf("%.2f\n", seconds[seconds.size() / 2]);
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    try {
        if (arguments.value(1) == "make" && arguments.size() == 6)
            makeProject(arguments[2], arguments[3], arguments[4].toInt(), arguments[5].toInt());
        else if (arguments.value(1) == "frames" && arguments.size() == 3)
            timeFrames(arguments[2]);
        else if (arguments.value(1) == "update" && arguments.size() == 3)
            timeUpdates(arguments[2]);
        else
            throw Error("Use: window_bench make PROJECT AUDIO RECORDINGS EVENTS, or frames|update PROJECT");
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
