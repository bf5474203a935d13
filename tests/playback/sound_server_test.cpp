#include "playback/player.h"

#include "playback/sound_server.h"
#include "playback/tones.h"
#include "support/media_files.h"

#include <QSignalSpy>

using namespace earmark;
using test::SoundServer;

namespace {

constexpr int heardRate = SoundServer::rate;

/// A rising tone, whose pitch tells where in it one is.
struct Sweep {
    double lowest;
    double highest;
    std::int64_t length;

    std::vector<float> samples(int rate) const
    {
        std::vector<float> samples(length);
        double phase = 0;
        for (std::int64_t index = 0; index < length; ++index) {
            phase += 2 * std::numbers::pi * std::lerp(lowest, highest, 1.0 * index / length) / rate;
            samples[index] = static_cast<float>(0.3 * std::sin(phase));
        }
        return samples;
    }

    double positionOf(double hertz) const { return (hertz - lowest) / (highest - lowest) * length; }
};

} // namespace

class SoundServerTest : public QObject {
    Q_OBJECT

    void play(const std::vector<float>& samples, int rate, PlayRequest request)
    {
        const QString path = m_folder.filePath(QString("%1.wav").arg(++m_fileCount));
        request.span = {0, std::ssize(samples)};
        m_player.play(std::make_shared<SampleSource>(test::writeFile(path, test::floatWav(samples, rate))), request);
    }

    std::vector<float> hearTheRest()
    {
        SoundServer::waitFor([this] { return !m_player.isPlaying(); });
        return m_server.takeHeard();
    }

    SoundServer m_server;
    QTemporaryDir m_folder;
    int m_fileCount = 0;
    Player m_player;

private slots:
    void initTestCase() { m_server.start(); }

    void everySampleArrivesAtItsGain()
    {
        const auto samples = test::noise(heardRate / 2, 0.05);
        play(samples, heardRate, {.gainDecibels = 20});
        const auto heard = hearTheRest();
        QCOMPARE(heard.size(), samples.size());
        const auto expected = test::noise(heardRate / 2, 0.5);
        VERIFY_NEAR(test::largestDifference(test::middleHalf(heard), test::middleHalf(expected)), 0, 1e-4);
    }

    void aPulseAloneIsHeard()
    {
        play(test::sineWithPulses(heardRate, 0.002, {0.001}), heardRate, {});
        VERIFY_NEAR(test::peakOf(hearTheRest()), 0.8, 0.02);
    }

    void ultrasoundIsHeardSlowedDown()
    {
        play(test::sine(384'000, 0.05, 45'000, 0.5), 384'000, {.speedPercent = 10});
        const auto heard = hearTheRest();
        VERIFY_NEAR(heard.size(), heardRate / 2.0, 100);
        VERIFY_NEAR(test::amplitudeAt(heard, heardRate, 4500), 0.5, 0.01);
    }

    void onlyTheBandIsHeard()
    {
        play(test::twoTones(44100, 0.5, 2000, 3000), 44100, {.band = {{2700, 3300}}});
        const auto heard = hearTheRest();
        VERIFY_NEAR(test::amplitudeAt(heard, heardRate, 3000), 0.25, 0.005);
        VERIFY_NEAR(test::amplitudeAt(heard, heardRate, 2000), 0, 1e-4);
    }

    void cursorFollowsTheSound_data()
    {
        QTest::addColumn<int>("percent");
        QTest::addColumn<bool>("keepsPitch");
        QTest::newRow("1x") << 100 << false;
        QTest::newRow("0.1x") << 10 << false;
        QTest::newRow("4x") << 400 << false;
        QTest::newRow("0.25x at pitch") << 25 << true;
    }

    void cursorFollowsTheSound()
    {
        QFETCH(int, percent);
        QFETCH(bool, keepsPitch);
        constexpr int rate = 96000;
        constexpr std::size_t window = heardRate / 50;
        const PlayRequest request{.speedPercent = percent, .keepsPitch = keepsPitch};
        const double samplesPerHeardSecond = rate * request.speed();
        const Sweep sweep{1000 / request.pitchFactor(), 3000 / request.pitchFactor(),
                          std::llround(1.5 * samplesPerHeardSecond)};

        std::vector<double> leads;
        const QObject listener;
        connect(&m_player, &Player::positionChanged, &listener, [&] {
            if (!m_player.isPlaying() || m_server.heard().size() < window)
                return;
            const double sounding =
                sweep.positionOf(test::pitchOf(m_server.latest(window), heardRate) / request.pitchFactor());
            leads.push_back((*m_player.position() - sounding) / samplesPerHeardSecond - 0.5 * window / heardRate);
        });
        play(sweep.samples(rate), rate, request);
        VERIFY_NEAR(hearTheRest().size(), 1.5 * heardRate, 0.02 * heardRate);

        // A busy machine delays single readings, but a wrong clock is off in most of them.
        QVERIFY(!leads.empty());
        std::ranges::sort(leads);
        const auto lead = [&](double fraction) { return leads[static_cast<std::size_t>(fraction * leads.size())]; };
        qInfo("The cursor leads by %.0f ms; 5%% to 95%%: %.0f to %.0f ms", 1000 * lead(0.5), 1000 * lead(0.05),
              1000 * lead(0.95));
        VERIFY_NEAR(lead(0.5), 0, 0.2);
    }

    void aLostServerIsReported()
    {
        const QSignalSpy failures(&m_player, &Player::failed);
        play(test::sine(heardRate, 0.5, 1000, 0.5), heardRate, {.loops = true});
        QVERIFY(SoundServer::waitFor([this] { return !m_server.heard().empty(); }));
        m_server.stop();
        QVERIFY(SoundServer::waitFor([this] { return !m_player.isPlaying(); }));
        QCOMPARE(failures.size(), 1);
        VERIFY_CONTAINS(failures[0][0].toString(), "does not work");
    }
};

QTEST_GUILESS_MAIN(SoundServerTest)
#include "sound_server_test.moc"
