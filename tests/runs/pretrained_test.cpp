#include "base/disk_cache.h"
#include "base/files.h"
#include "model/safetensors.h"
#include "runs/detected_events.h"
#include "runs/run.h"
#include "runs/tone_project.h"
#include "support/test_support.h"
#include "workflows/detector.h"
#include "workflows/pretrained_weights.h"

#include <QTcpServer>
#include <QTcpSocket>

using namespace earmark;
using namespace earmark::test;

namespace {

constexpr int width = 64;

/// Random weights under the publisher's names, with two blocks and a trace of a decoder.
Weights tinyWhisper()
{
    Weights weights{{"model.decoder.layer_norm.bias", {{1}, {0}}}};
    const auto add = [&](const std::string& layer, const std::vector<std::int64_t>& shape, bool hasBias = true) {
        const auto count = std::reduce(shape.begin(), shape.end(), std::int64_t{1}, std::multiplies());
        weights["model.encoder." + layer + ".weight"] = {shape,
                                                         noise(count, shape.size() == 1 ? 1 : 0.1, weights.size())};
        if (hasBias)
            weights["model.encoder." + layer + ".bias"] = {{shape.front()}, noise(shape.front(), 0.1)};
    };
    add("conv1", {width, 80, 3});
    add("conv2", {width, width, 3});
    add("embed_positions", {1500, width}, false);
    add("layer_norm", {width});
    for (const std::string block : {"layers.0.", "layers.1."}) {
        for (const char* name : {"self_attn.q_proj", "self_attn.v_proj", "self_attn.out_proj"})
            add(block + name, {width, width});
        add(block + "self_attn.k_proj", {width, width}, false);
        add(block + "self_attn_layer_norm", {width});
        add(block + "final_layer_norm", {width});
        add(block + "fc1", {256, width});
        add(block + "fc2", {width, 256});
    }
    return weights;
}

/// Answers every request with the same bytes.
class Hub : public QTcpServer {
public:
    Hub()
    {
        listen(QHostAddress::LocalHost);
        qputenv("HF_ENDPOINT", "http://127.0.0.1:" + QByteArray::number(serverPort()));
        qputenv("no_proxy", "127.0.0.1");
        connect(this, &QTcpServer::newConnection, this, [this] {
            QTcpSocket* socket = nextPendingConnection();
            connect(socket, &QTcpSocket::readyRead, this, [this, socket] {
                request = socket->readAll();
                socket->write(answer);
                socket->disconnectFromHost();
            });
        });
    }

    void serve(const QByteArray& status, const QByteArray& body, qsizetype missingBytes = 0)
    {
        answer = "HTTP/1.1 " + status + "\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" +
                 body.chopped(missingBytes);
    }

    QByteArray answer;
    QByteArray request;
};

} // namespace

class PretrainedTest : public QObject {
    Q_OBJECT

    QString folderWith(const Weights& weights, const QString& name)
    {
        QDir(m_folder.path()).mkdir(name);
        writeSafetensors(m_folder.filePath(name + "/model.safetensors"), {}, weights);
        return m_folder.filePath(name);
    }

    QTemporaryDir m_folder;
    Reporter m_quiet;

private slots:
    void aModelCarriesItsEncoderAndRepeatsFromTheCache()
    {
        ToneProject tones({});
        tones.addLabelled();
        const RunSettings settings{.steps = 80, .batchSize = 4, .encoder = folderWith(tinyWhisper(), "whisper")};
        const QString path = tones.path("m.safetensors");
        const ModelInfo model = trainModel(tones.project(), path, settings, {}, m_quiet).model;
        QCOMPARE(model.architecture.embeddingValues(), width);
        QVERIFY(!QDir(DiskCache("embeddings", 0).pathFor({})).isEmpty());
        QCOMPARE(trainModel(tones.project(), path, settings, {}, m_quiet).model.checksum, model.checksum);
        QVERIFY(readModel(path).pretrained.contains("layers.0.fc1.weight"));
        QVERIFY(!readModel(path).pretrained.contains("layers.1.fc1.weight"));

        QVERIFY(QDir(settings.encoder).removeRecursively());
        const Recording unheard = tones.add({});
        const Detector detector(path, {});
        QCOMPARE(std::ssize(detectedEvents(detector, unheard.path)), ToneProject::tonesPerRecording);

        const auto samples = noise(200000, 0.1);
        const auto whole = detector.frontEnd()->compute({0, 450}, samples);
        QVERIFY(std::ranges::equal(detector.frontEnd()->compute({190, 210}, samples).values, whole.rows(190, 20)));
    }

    void anotherKindOfModelIsNamed()
    {
        ToneProject tones({});
        tones.addLabelled();
        const auto errorWith = [&](const QString& encoder) {
            return errorFrom(
                [&] { trainModel(tones.project(), tones.path("m.safetensors"), {.encoder = encoder}, {}, m_quiet); });
        };
        VERIFY_CONTAINS(errorWith(folderWith({{"a", {{1}, {0}}}}, "other")), "other: is not a Whisper model");
        VERIFY_CONTAINS(errorWith(m_folder.filePath("none")), "none: is not a folder with the model.safetensors");
        Weights weights = tinyWhisper();
        weights.erase("model.encoder.layers.0.fc2.bias");
        VERIFY_CONTAINS(errorWith(folderWith(weights, "partial")), "layers.0.fc2.bias is missing");
        QVERIFY(tones.project().activeModelPath().isEmpty());
    }

    void aNameIsFetchedOnceAndOnlyWhole()
    {
        const QString folder = folderWith(tinyWhisper(), "served");
        const QByteArray file = readWholeFile(pretrainedFile(folder), 1 << 24);
        const QString name = "owner/tiny";
        QFile::remove(pretrainedFile(name));
        Hub hub;
        const auto fetch = [&] { return readPretrainedEncoder(name, m_quiet); };

        hub.serve("404 Not Found", "No.");
        VERIFY_CONTAINS(errorFrom(fetch), "owner/tiny: cannot be fetched");
        hub.serve("200 OK", file, 100);
        VERIFY_CONTAINS(errorFrom(fetch), "cannot be fetched");
        hub.serve("200 OK", "<html>Sign in</html>");
        VERIFY_CONTAINS(errorFrom(fetch), "not in the safetensors format");
        QVERIFY(!QFile::exists(pretrainedFile(name)));

        hub.serve("200 OK", file);
        QVERIFY(fetch() == readPretrainedEncoder(folder, m_quiet));
        QVERIFY(hub.request.startsWith("GET /owner/tiny/resolve/main/model.safetensors "));
        hub.close();
        QVERIFY(!fetch().empty());
        QVERIFY(!isHubName("../tiny") && !isHubName("a/b/c") && !isHubName("a/b?c"));
    }
};

QTEST_GUILESS_MAIN(PretrainedTest)
#include "pretrained_test.moc"
