#include "workflows/engine_loader.h"

#include "base/error.h"
#include "workflows/program_files.h"

#include <QLibrary>

namespace earmark {

const Engine& loadEngine()
{
    QLibrary module(programFile("libearmark-engine"));
    const auto entry = reinterpret_cast<decltype(&earmarkEngine)>(module.resolve("earmarkEngine"));
    if (entry == nullptr)
        throw Error(QObject::tr("LibTorch cannot be loaded: %1").arg(module.errorString()));
    return *entry();
}

} // namespace earmark
