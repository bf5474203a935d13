#include "workflows/pretrained_weights.h"

#include "base/disk_cache.h"
#include "base/error.h"
#include "model/safetensors.h"

#include <QDir>
#include <QEventLoop>
#include <QNetworkProxyFactory>
#include <QNetworkReply>
#include <QRegularExpression>
#include <QSaveFile>
#include <QTimer>

namespace earmark {
namespace {

constexpr qint64 largestDownload = qint64{4} << 30;
constexpr int silenceMilliseconds = 120'000;
constexpr int reportMilliseconds = 100;

const DiskCache& cache()
{
    static const DiskCache encoders("encoders", 2 * largestDownload);
    return encoders;
}

/// The file appears only once it is whole.
void fetch(const QString& name, const QString& path, Reporter& reporter)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        throw Error(path, file.errorString());
    QNetworkProxyFactory::setUseSystemConfiguration(true);
    QNetworkAccessManager network;
    network.setTransferTimeout(silenceMilliseconds);
    const QString hub = qEnvironmentVariable("HF_ENDPOINT", "https://huggingface.co");
    QNetworkReply* reply = network.get(QNetworkRequest(QUrl(hub + '/' + name + "/resolve/main/model.safetensors")));

    QEventLoop loop;
    QObject::connect(reply, &QNetworkReply::finished, &loop, &QEventLoop::quit);
    while (!reply->isFinished()) {
        QTimer::singleShot(reportMilliseconds, &loop, &QEventLoop::quit);
        loop.exec();
        const qint64 size = std::max(reply->header(QNetworkRequest::ContentLengthHeader).toLongLong(), file.pos());
        if (size > largestDownload)
            throw Error(name, QObject::tr("is larger than the limit of %1 MiB").arg(largestDownload >> 20));
        if (reply->error() != QNetworkReply::NoError)
            throw Error(name, QObject::tr("cannot be fetched (%1). A folder with its model.safetensors works too.")
                                  .arg(reply->errorString()));
        if (reporter.wantsStop())
            throw Cancelled();
        file.write(reply->readAll());
        reporter.progress(QObject::tr("Fetching %1").arg(name),
                          static_cast<double>(file.pos()) / static_cast<double>(std::max<qint64>(1, size)));
    }
    // Qt takes a connection that closes early for a finished one.
    if (file.pos() < reply->header(QNetworkRequest::ContentLengthHeader).toLongLong())
        throw Error(name, QObject::tr("cannot be fetched (the connection closed early)"));
    if (!file.commit())
        throw Error(path, file.errorString());
    cache().trim();
}

Weights encoderIn(const QString& path, const QString& encoder, Blocks blocks)
{
    static const QRegularExpression pattern(R"(^(?:model\.)?encoder\.((?:layers\.(\d{1,3})\.)?.+)$)");
    SafetensorsReader reader(path);
    int blockCount = 0;
    for (const QString& name : reader.names())
        blockCount = std::max(blockCount, pattern.match(name).captured(2).toInt() + 1);
    const int wanted = blocks == Blocks::All ? blockCount : (blockCount + 3) / 4;

    Weights weights;
    for (auto& [name, array] : reader.weights([&](const QString& name) {
             const auto match = pattern.match(name);
             return match.hasMatch() && match.captured(2).toInt() < wanted;
         }))
        weights[pattern.match(QString::fromStdString(name)).captured(1).toStdString()] = std::move(array);
    if (!weights.contains("conv1.weight") || !weights.contains("embed_positions.weight"))
        throw Error(encoder,
                    QObject::tr("is not a Whisper model, which is the only kind of encoder that Earmark runs"));
    return weights;
}

} // namespace

bool isHubName(const QString& encoder)
{
    static const QRegularExpression pattern(QRegularExpression::anchoredPattern(R"(\w[\w.-]{0,95}/\w[\w.-]{0,95})"));
    return pattern.match(encoder).hasMatch();
}

QString pretrainedFile(const QString& encoder)
{
    return isHubName(encoder) ? cache().pathFor(QString(encoder).replace('/', '+') + ".safetensors")
                              : QDir(encoder).filePath("model.safetensors");
}

Weights readPretrainedEncoder(const QString& encoder, Reporter& reporter, Blocks blocks)
{
    const QString path = pretrainedFile(encoder);
    if (QFile::exists(path))
        return encoderIn(path, encoder, blocks);
    if (!isHubName(encoder))
        throw Error(encoder, QObject::tr("is not a folder with the model.safetensors of a Whisper model"));
    fetch(encoder, path, reporter);
    try {
        return encoderIn(path, encoder, blocks);
    } catch (const Error&) {
        // It may be a network's sign-in page, and the next try should not find that.
        QFile::remove(path);
        throw;
    }
}

} // namespace earmark
