#include "playback/sound_server.h"
#include "playback/tones.h"
#include "timeline/commands/playback_commands.h"
#include "timeline/timeline_fixture.h"

#include <QComboBox>
#include <QSettings>
#include <QSlider>
#include <QToolButton>

using namespace earmark;
using namespace earmark::test;

namespace {

constexpr int heardRate = SoundServer::rate;

/// A timeline with a set of playback controls beside it.
struct Listening : Timeline {
    Listening() : Timeline(twoTones(rate, 10, 1000, 3000))
    {
        auto* row = new QHBoxLayout(controls);
        row->setContentsMargins({});
        for (QWidget* control : panel->findChild<PlaybackCommands*>()->makeControls())
            row->addWidget(control);
        window.layout()->addWidget(controls);
    }

    QString speed() const { return controls->findChild<QComboBox*>()->currentText(); }
    QToolButton* button(const QString& name) const { return controls->findChild<QToolButton*>(name); }
    QString gain() const { return button("gainButton")->text(); }

    QWidget* controls = new QWidget;
};

} // namespace

class ListeningTest : public QObject {
    Q_OBJECT

    std::vector<float> hearTheRest(const Timeline& t)
    {
        SoundServer::waitFor([&] { return !t.state().player.isPlaying(); });
        return m_server.takeHeard();
    }

    bool comesToSound(double hertz, double amplitude) const
    {
        return SoundServer::waitFor(
            [&] { return std::abs(amplitudeAt(m_server.latest(4800), heardRate, hertz) - amplitude) < 0.005; });
    }

    SoundServer m_server;

private slots:
    void initTestCase()
    {
        QCoreApplication::setOrganizationName("EarmarkListeningTest");
        m_server.start();
    }

    void init() { QSettings().clear(); }

    void keysAndControlsAgreeAndAreRemembered()
    {
        {
            Listening t;
            QCOMPARE(t.speed() + t.gain(), "1×0 dB");
            for (int count = 0; count < 20; ++count) {
                t.press(Qt::Key_Comma);
                t.press(Qt::Key_Plus);
            }
            QCOMPARE(t.speed() + t.gain(), "0.05×+40 dB");
            QVERIFY(!t.action("slower")->isEnabled() && !t.action("louder")->isEnabled());
            t.button("gainButton")->click();
            t.press(Qt::Key_Minus);
            t.press(Qt::Key_Period);
            t.press(Qt::Key_Slash);
        }
        Listening t;
        QCOMPARE(t.speed() + t.gain(), "0.1×-5 dB");
        QVERIFY(t.button("keepPitchButton")->isChecked());
        t.action("normalSpeed")->trigger();
        t.action("normalGain")->trigger();
        QCOMPARE(t.speed() + t.gain(), "1×0 dB");
    }

    void damagedSettingsStayWithinTheLimits()
    {
        QSettings().setValue("playback/speedPercent", "fast");
        QSettings().setValue("playback/gainDecibels", 900);
        const Listening t;
        QCOMPARE(t.speed() + t.gain(), "1×+40 dB");
    }

    void controlsAreSmallAndLeaveTheFocus()
    {
        const Listening t;
        QVERIFY(t.controls->sizeHint().width() <= 330);
        for (const QWidget* widget : t.controls->findChildren<QWidget*>())
            QVERIFY(widget->window() != &t.window || widget->focusPolicy() == Qt::NoFocus);
    }

    void aBoxPlaysWholeOrOnlyItsBand()
    {
        Listening t;
        QVERIFY(!t.action("playBand")->isEnabled() && !t.action("playEvent")->isEnabled());
        t.state().drawEvent(t.bird, t.span(2, 2.3), FrequencyBand{2500, 3500});
        for (const bool onlyBand : {true, false}) {
            t.press(onlyBand ? Qt::Key_B : Qt::Key_Space);
            const auto heard = hearTheRest(t);
            VERIFY_NEAR(heard.size(), 0.3 * heardRate, 100);
            VERIFY_NEAR(amplitudeAt(heard, heardRate, 3000), 0.25, 0.005);
            VERIFY_NEAR(amplitudeAt(heard, heardRate, 1000), onlyBand ? 0 : 0.25, 0.001);
        }
    }

    void playsTheEventAfterTheCursorAPointOrTheView()
    {
        Listening t;
        t.state().drawEvent(t.bird, t.span(0.1, 0.1));
        t.press(Qt::Key_Space, Qt::ShiftModifier);
        VERIFY_NEAR(hearTheRest(t).size(), 0.35 * heardRate, 100);

        t.state().drawEvent(t.dog, t.span(4, 4.2));
        t.state().selection.setCursor(t.at(3));
        t.press(Qt::Key_Space, Qt::ShiftModifier);
        QCOMPARE(t.state().player.position(), t.at(4));
        VERIFY_NEAR(hearTheRest(t).size(), 0.2 * heardRate, 100);

        t.state().selection.setRange(t.span(5, 5.2));
        t.press(Qt::Key_Space, Qt::ShiftModifier);
        VERIFY_CONTAINS(t.message, "no event");

        t.action("zoomToSelection")->trigger();
        t.press(Qt::Key_Space, Qt::ControlModifier);
        VERIFY_NEAR(hearTheRest(t).size(), 3.0 * t.state().viewport.visible().length(), 100);
    }

    void changesAreHeardWhilePlaying()
    {
        Listening t;
        t.state().drawEvent(t.bird, t.span(1, 9), FrequencyBand{2500, 3500});
        t.press(Qt::Key_L);
        t.press(Qt::Key_Space);
        QVERIFY(comesToSound(1000, 0.25));
        t.press(Qt::Key_B);
        QVERIFY(comesToSound(1000, 0));
        t.controls->findChild<QComboBox*>()->setCurrentText("0.5×");
        QVERIFY(comesToSound(1500, 0.25));
        t.controls->findChild<QSlider*>()->setValue(6);
        QVERIFY(comesToSound(1500, 0.5));
        t.button("keepPitchButton")->click();
        QVERIFY(comesToSound(3000, 0.5));
        t.press(Qt::Key_Space);
        QVERIFY(!t.state().player.isPlaying());
    }

    void aBandBeyondHearingIsExplained()
    {
        Timeline t(sine(192'000, 0.5, 45'000, 0.5), 192'000);
        t.state().drawEvent(t.bird, {0, 90'000}, FrequencyBand{40'000, 50'000});
        t.press(Qt::Key_B);
        VERIFY_CONTAINS(t.message, "too high to hear");
    }
};

QTEST_MAIN(ListeningTest)
#include "listening_test.moc"
