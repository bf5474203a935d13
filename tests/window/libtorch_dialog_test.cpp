#include "dialog_answers.h"
#include "support/test_support.h"
#include "window/libtorch_dialog.h"
#include "workflows/libtorch.h"
#include "workflows/program_files.h"

#include <QLabel>
#include <QProcess>
#include <QPushButton>
#include <QTemporaryDir>

using namespace earmark;
using namespace earmark::test;

namespace {

constexpr const char* realTorchVariable = "REAL_LIBTORCH";
constexpr int patienceMilliseconds = 60'000;

/// Stands in for the download. $2 is the folder to fill.
void setDownload(const QByteArray& script)
{
    const QString path = writeFile(programFile("get-libtorch.sh"), "#!/bin/sh\n" + script);
    QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
}

/// Presses Download, and closes the dialog once its status has the text.
void downloadUntil(const QString& text)
{
    answerNext<QDialog>([text](QDialog& dialog) {
        dialog.findChild<QPushButton*>("download")->click();
        const auto* status = dialog.findChild<QLabel*>("status");
        const bool wasShown = QTest::qWaitFor([&] { return status->text().contains(text); }, patienceMilliseconds);
        dialog.reject();
        QVERIFY2(wasShown, qPrintable(status->text()));
    });
}

} // namespace

class LibTorchDialogTest : public QObject {
    Q_OBJECT

private slots:
    void aFailureIsShownWithItsCause()
    {
        setDownload("echo 'ERROR: No space left on device'; exit 1");
        downloadUntil("could not be downloaded (No space left on device)");
        QVERIFY(!offerLibTorch(nullptr));
    }

    void cancellingLetsTheDownloadCleanUp()
    {
        setDownload(R"(trap 'touch "$0.stopped"; exit 130' TERM; echo Downloading half; while sleep 0.1; do :; done)");
        downloadUntil("Downloading half");
        QVERIFY(!offerLibTorch(nullptr));
        QVERIFY(QFile::exists(programFile("get-libtorch.sh.stopped")));
    }

    void afterTheDownloadNothingIsAsked()
    {
        setDownload(R"(mkdir -p "$2" && ln -s "$REAL_LIBTORCH" "$2/torch")");
        answerNext<QDialog>([](QDialog& dialog) { dialog.findChild<QPushButton*>("download")->click(); });
        QVERIFY(offerLibTorch(nullptr));
        QVERIFY(libTorchFolder().startsWith(qEnvironmentVariable("XDG_CACHE_HOME")));
        QVERIFY(offerLibTorch(nullptr));
    }
};

// The build folder has LibTorch, so the test runs in a copy of the programs that has none.
int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    if (qEnvironmentVariableIsSet(realTorchVariable)) {
        LibTorchDialogTest test;
        return QTest::qExec(&test, argc, argv);
    }
    const QTemporaryDir copy;
    QDir(copy.path()).mkdir("bin");
    QFile::link(programFile("../lib"), copy.filePath("lib"));
    for (const QString name : {"earmark", "libearmark-engine.so"})
        QFile::copy(programFile(name), copy.filePath("bin/" + name));
    QFile::copy(QApplication::applicationFilePath(), copy.filePath("bin/test"));
    qputenv(realTorchVariable, QFile::encodeName(libTorchFolder()));
    qputenv("XDG_CACHE_HOME", QFile::encodeName(copy.filePath("cache")));
    qunsetenv("EARMARK_TORCH_ROOT");
    return QProcess::execute(copy.filePath("bin/test"), QApplication::arguments().mid(1));
}

#include "libtorch_dialog_test.moc"
