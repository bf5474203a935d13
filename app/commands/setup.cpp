#include "base/error.h"
#include "console_reporter.h"
#include "installation.h"
#include "training_command.h"
#include "workflows/engine_loader.h"
#include "workflows/libtorch.h"

namespace earmark {
namespace {

void run(const Arguments& arguments, Reporter& reporter)
{
    arguments.positional(0, 0);
    if (isLibTorchToBeDownloaded()) {
        ConsoleReporter::stopOnSignals();
        try {
            downloadLibTorch(reporter);
        } catch (const Cancelled&) {
            throw Interrupted();
        }
    }
    const QString device = QString::fromStdString(loadEngine().describeDevice({}));
    print(QObject::tr("LibTorch is in %1. Models will run on %2.").arg(libTorchFolder(), device));
}

} // namespace

Command setupCommand()
{
    return {"setup",
            "[options]",
            QObject::tr("Download LibTorch, which models need.\nIt goes into your cache folder, and needs neither root "
                        "nor a compiler. If it is there already, this only checks that it works."),
            {},
            run};
}

} // namespace earmark
