#include "probing_pages/probe_page.h"

#include "base/disk_cache.h"

#include <QFile>
#include <QScopeGuard>
#include <QUuid>

namespace earmark {

void ProbePage::probeToFile(const QStringList& options, const std::function<void(const QString&, Reporter&)>& use,
                            const std::function<void()>& then)
{
    // A file is read once. The limit is for those that a cancelled page leaves behind.
    static const DiskCache cache("probes", qint64{512} << 20);
    const QString path = cache.pathFor(QUuid::createUuid().toString(QUuid::Id128));
    const auto work = [path, use](Reporter& reporter, const BackgroundTask::Post&) {
        const auto removal = qScopeGuard([&] {
            QFile::remove(path);
            cache.trim();
        });
        use(path, reporter);
    };
    runCommand(QStringList{"probe", subject().document().project().path(), subject().modelPath(), "--split",
                           splitName(subject().split()), "--output", path} +
                   options,
               [this, work, then](const QByteArray&) { runInBackground(work, then); });
}

} // namespace earmark
