#include "workflows/libtorch.h"

#include "base/error.h"
#include "workflows/program_files.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

namespace earmark {
namespace {

constexpr const char* engineRelease = EARMARK_TORCH_VERSION;
constexpr const char* rootVariable = "EARMARK_TORCH_ROOT";
constexpr int pollMilliseconds = 100;

/// packaging/prepare.sh has the same, so that a checkout and an installed copy share one download.
QString wheelFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/earmark/torch-" + engineRelease;
}

bool holdsLibTorch(const QString& folder)
{
    return !QDir(folder + "/lib").entryList({"*torch_cpu.*"}, QDir::Files).isEmpty();
}

QString chosenFolder()
{
    if (!qEnvironmentVariableIsEmpty(rootVariable))
        return QDir(qEnvironmentVariable(rootVariable)).absolutePath();
    const QString linked = QFileInfo(programFile("../libtorch")).canonicalFilePath();
    return !linked.isEmpty() && holdsLibTorch(linked) ? linked : wheelFolder() + "/torch";
}

/// Empty if the headers are not there to tell.
QString releaseIn(const QString& folder)
{
    static const QRegularExpression definition(R"re(#define TORCH_VERSION[\s\\]+"([\d.]+))re");
    QFile header(folder + "/include/torch/headeronly/version.h");
    return header.open(QIODevice::ReadOnly) ? definition.match(QString::fromUtf8(header.readAll())).captured(1)
                                            : QString();
}

} // namespace

bool isLibTorchToBeDownloaded()
{
    return qEnvironmentVariableIsEmpty(rootVariable) && !holdsLibTorch(chosenFolder());
}

QString libTorchFolder()
{
    if (isLibTorchToBeDownloaded())
        throw Error(QObject::tr("Models need LibTorch, which is not installed yet. Run “earmark setup” once to "
                                "download it. Labelling works without it."));
    QString folder = chosenFolder();
    if (!holdsLibTorch(folder))
        throw Error(folder, QObject::tr("EARMARK_TORCH_ROOT names this folder, but LibTorch is not in its lib folder"));
    if (const QString release = releaseIn(folder); !release.isEmpty() && release != engineRelease)
        throw Error(
            folder,
            QObject::tr("holds LibTorch %1, but this copy of Earmark was built for %2").arg(release, engineRelease));
    return folder;
}

void downloadLibTorch(Reporter& reporter)
{
    QProcess script;
    script.setProcessChannelMode(QProcess::MergedChannels);
    script.start(programFile("get-libtorch.sh"), {engineRelease, wheelFolder()});
    if (!script.waitForStarted())
        throw Error(script.program(), script.errorString());

    QString lastLine;
    QString lastError;
    while (script.state() != QProcess::NotRunning) {
        if (reporter.wantsStop()) {
            script.terminate();
            script.waitForFinished(-1);
            break;
        }
        script.waitForFinished(pollMilliseconds);
        while (script.canReadLine()) {
            lastLine = QString::fromUtf8(script.readLine()).trimmed();
            if (lastLine.startsWith("ERROR: "))
                lastError = lastLine.section(' ', 1);
            else if (lastLine.startsWith("Downloading ") && !lastLine.contains(".metadata"))
                reporter.note(lastLine);
            else if (lastLine.startsWith("Installing "))
                reporter.note(QObject::tr("Unpacking LibTorch"));
        }
    }
    if (reporter.wantsStop())
        throw Cancelled();
    if (isLibTorchToBeDownloaded())
        throw Error(QObject::tr("LibTorch could not be downloaded (%1). It needs a network, and 9 GB free for %2.")
                        .arg(lastError.isEmpty() ? lastLine : lastError, wheelFolder()));
}

} // namespace earmark
