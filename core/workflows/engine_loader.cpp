#include "workflows/engine_loader.h"

#include "base/error.h"
#include "workflows/libtorch.h"
#include "workflows/program_files.h"

#include <QLibrary>

namespace earmark {
namespace {

const Engine* loadLibraries()
{
    // An installed engine has no path to LibTorch, and takes the libraries that are loaded already.
    const QString folder = libTorchFolder();
    QLibrary library;
    for (const QString& path : {folder + "/lib/c10", folder + "/lib/torch_cpu", programFile("libearmark-engine")}) {
        library.setFileName(path);
        if (!library.load())
            break;
    }
    const auto entry =
        reinterpret_cast<decltype(&earmarkEngine)>(library.isLoaded() ? library.resolve("earmarkEngine") : nullptr);
    if (entry == nullptr)
        throw Error(QObject::tr("LibTorch cannot be loaded: %1").arg(library.errorString()));
    return entry();
}

} // namespace

const Engine& loadEngine()
{
    static const Engine* const engine = loadLibraries();
    return *engine;
}

} // namespace earmark
