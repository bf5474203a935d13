#include "audio/wav_writer.h"
#include "document/class_appearance.h"
#include "labels/label_files.h"
#include "playback/sound_server.h"
#include "playback/tones.h"
#include "scenes/scene_preview.h"
#include "timeline/state/viewport.h"
#include "timeline/widgets/appearance.h"
#include "window/dialog_answers.h"

#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QSpinBox>

using namespace earmark;
using namespace earmark::test;

namespace {

constexpr int rate = 8000;
constexpr int seed = 3;

void click(const ScenePreview& preview, const QString& name)
{
    QTest::mouseClick(preview.findChild<QPushButton*>(name), Qt::LeftButton);
}

QString textOf(const ScenePreview& preview, const QString& name)
{
    return preview.findChild<QLabel*>(name)->text();
}

/// The seconds of a scene of five in which the view shows the colour.
SecondSpans timeIn(const ScenePreview& preview, QColor colour)
{
    const QImage image = preview.findChild<QWidget*>("scene")->grab().toImage();
    const auto timeAt = [&](int x) { return 5.0 * (x - Viewport::left) / (image.width() - Viewport::left); };
    std::vector<SecondSpan> spans;
    for (int y = 0; y < image.height(); y += 8) {
        for (int x = 0; x < image.width(); ++x) {
            if (image.pixel(x, y) == colour.rgb())
                spans.push_back({timeAt(x), timeAt(x + 1)});
        }
    }
    return SecondSpans(spans);
}

} // namespace

class PreviewTest : public QObject {
    Q_OBJECT

    SoundSources sources() const { return {m_folder.filePath("sounds")}; }

    QTemporaryDir m_folder;
    SoundServer m_server;

private slots:
    void initTestCase()
    {
        writeWav(writeFile(m_folder.filePath("sounds/owl/a.wav"), {}), sine(rate, 2, 700, 0.2), rate);
    }

    void showsTheScenesThatItSaves()
    {
        ScenePreview preview(sources(), {}, rate, seed);
        preview.show();
        QTRY_COMPARE(textOf(preview, "number"), "Scene 1");
        VERIFY_CONTAINS(textOf(preview, "status"), "no background");
        QVERIFY(!preview.findChild<QPushButton*>("previous")->isEnabled());

        QDir(m_folder.path()).mkdir("saved");
        preview.findChild<QSpinBox*>()->setValue(3);
        chooseFiles({m_folder.filePath("saved")});
        click(preview, "save");
        VERIFY_CONTAINS(textOf(preview, "status"), "Scenes saved: 3");
        const LabelTable saved = readLabelFile(m_folder.filePath("saved/labels.tsv"));

        for (const auto& [button, index] : {std::pair("next", 1), {"next", 2}, {"previous", 1}, {"previous", 0}}) {
            click(preview, button);
            QCOMPARE(textOf(preview, "number"), QString("Scene %1").arg(index + 1));
            const SecondSpan shown = timeIn(preview, paletteColour(0)).spans().at(0);
            VERIFY_NEAR(shown.start, saved.files.at(index).labels.at(0).time.start, 0.01);
            VERIFY_NEAR(shown.end, saved.files.at(index).labels.at(0).time.end, 0.01);
        }
    }

    void closesWithTheReasonIfThereAreNoSounds()
    {
        ScenePreview preview({m_folder.filePath("sounds/owl")}, {}, rate, seed);
        QString message;
        answerNext<QMessageBox>([&](QMessageBox& box) {
            message = box.text();
            box.accept();
        });
        QCOMPARE(preview.exec(), QDialog::Rejected);
        VERIFY_CONTAINS(message, "has no folders");
    }

    void playsWithACursorUntilClosed()
    {
        m_server.start();
        if (QTest::currentTestFailed() || QStandardPaths::findExecutable("pulseaudio").isEmpty())
            return;
        ScenePreview preview(sources(), {.seconds = 2}, rate, seed);
        preview.show();
        QTRY_COMPARE(textOf(preview, "number"), "Scene 1");
        click(preview, "play");
        QVERIFY(!timeIn(preview, playheadColour).isEmpty());
        QVERIFY(SoundServer::waitFor([&] { return m_server.heard().size() > 9600; }));
        VERIFY_NEAR(pitchOf(m_server.latest(4800), SoundServer::rate), 700, 20);

        click(preview, "next");
        preview.close();
        QVERIFY(timeIn(preview, playheadColour).isEmpty());
    }
};

QTEST_MAIN(PreviewTest)
#include "preview_test.moc"
