#include "support/format_one.h"
#include "support/media_files.h"
#include "support/probed_demo.h"
#include "support/test_support.h"
#include "trust/earmark_process.h"
#include "workflows/pretrained_weights.h"

#include <QTcpServer>
#include <QTcpSocket>

using namespace earmark;
using namespace earmark::test;

/// Every address in these files is that of the test's own server, which must never be called.
class OfflineTest : public QObject {
    Q_OBJECT

    QTcpServer m_server;
    QByteArray m_address;
    int m_calls = 0;
    int m_detections = 0;
    std::optional<ProbedDemo> m_demo;
    QString m_model;

    QString write(const QString& name, const QByteArray& content) { return writeFile(m_demo->filePath(name), content); }

    QString detect(const QString& model, const QString& audio)
    {
        return runEarmark({"detect", model, audio, "-o", m_demo->filePath(QString("found%1.tsv").arg(++m_detections))});
    }

    QStringList playlists()
    {
        return {write("list.m3u8", "#EXTM3U\n#EXT-X-TARGETDURATION:6\n#EXTINF:6,\n" + m_address + "/a.mp3\n"),
                write("script.wav", "ffconcat version 1.0\nfile " + m_address + "/a.mp3\n")};
    }

private slots:
    void initTestCase()
    {
        QVERIFY(m_server.listen(QHostAddress::LocalHost));
        m_address = "http://127.0.0.1:" + QByteArray::number(m_server.serverPort());
        qputenv("HF_ENDPOINT", m_address);
        qputenv("no_proxy", "127.0.0.1");
        connect(&m_server, &QTcpServer::newConnection, this, [this] {
            ++m_calls;
            m_server.nextPendingConnection()->abort();
        });
        m_demo.emplace();
        m_model = m_demo->makeModel("compact");
    }

    void cleanup()
    {
        QCoreApplication::processEvents();
        QCOMPARE(std::exchange(m_calls, 0), 0);
    }

    void theServerNoticesACall()
    {
        Reporter quiet;
        VERIFY_CONTAINS(errorFrom([&] { readPretrainedEncoder("test/whisper", quiet); }), "cannot be fetched");
        QVERIFY(std::exchange(m_calls, 0) > 0);
    }

    void aModelThatNamesAnEncoderFetchesNothing()
    {
        Model model = readModel(m_model);
        model.info.training = {{"settings", QJsonObject{{"encoder", "test/whisper"}}}};
        model.info.updatedFrom = m_address + "/before.safetensors";
        const QString path = m_demo->filePath("named.safetensors");
        writeModel(model, path);
        const QString audio = write("a.wav", floatWav(std::vector<float>(8000), 8000));
        VERIFY_CONTAINS(runEarmark({"info", path}).left(3), "0: ");
        VERIFY_CONTAINS(detect(path, audio).left(3), "0: ");

        model.info.architecture.frameValues += 64;
        writeModel(model, path);
        VERIFY_CONTAINS(detect(path, audio), "the weights do not fit");
    }

    void playlistsAreNotFollowed()
    {
        for (const QString& path : playlists())
            VERIFY_CONTAINS(detect(m_model, path), "is not audio");
        VERIFY_CONTAINS(detect(m_model, m_address + "/a.wav"), "no such file");
    }

    void storedPathsAreFilesOnly()
    {
        const QString path = m_demo->filePath("paths.earmark");
        Database database(path, true);
        database.runScript(projectOfFormatOne);
        database.run("UPDATE recordings SET path = iif(id = 1, ?, ?)", {QString(m_address + "/a.wav"), playlists()[0]});
        database.run("UPDATE properties SET value = ?", {QString(m_address + "/m.safetensors")});
        VERIFY_CONTAINS(runEarmark({"info", path}), "owl");
        const QString predicted = runEarmark({"predict", path, m_model});
        VERIFY_CONTAINS(predicted, "a.wav");
        VERIFY_CONTAINS(predicted, "list.m3u8");
    }

    void xmlNeedsNoDefinitions()
    {
        const QByteArray type = "<!DOCTYPE ANNOTATION_DOCUMENT SYSTEM '" + m_address + "/eaf.dtd'";
        const QByteArray body =
            "<ANNOTATION_DOCUMENT><MEDIA_DESCRIPTOR MEDIA_URL='" + m_address + "/a.wav'/></ANNOTATION_DOCUMENT>";
        VERIFY_CONTAINS(runEarmark({"convert", write("a.eaf", type + '>' + body)}), "a.wav");
        const QByteArray entity = " [<!ENTITY % more SYSTEM '" + m_address + "/more'> %more;]>";
        VERIFY_CONTAINS(runEarmark({"convert", write("b.eaf", type + entity + body)}), "declares entities");
    }
};

QTEST_GUILESS_MAIN(OfflineTest)
#include "offline_test.moc"
