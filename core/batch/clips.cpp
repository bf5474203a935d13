#include "batch/clips.h"

#include "audio/sample_source.h"
#include "audio/wav_writer.h"
#include "base/error.h"
#include "base/ordered_tasks.h"
#include "batch/source_mark.h"
#include "labels/output_folder.h"
#include "workflows/audio_links.h"

#include <QCryptographicHash>
#include <QFileInfo>

#include <cmath>

namespace earmark {
namespace {

constexpr double mostSamples = 1 << 25;

/// One part of a path that any file system takes. Different texts stay different.
QString asFileName(const QString& text)
{
    QString name;
    for (const QChar letter : text) {
        const bool isSafe =
            letter >= ' ' && !QStringView(u"/\\:*?\"<>|%").contains(letter) && (letter != '.' || !name.isEmpty());
        name += isSafe ? QString(letter) : QString::asprintf("%%%02X", static_cast<unsigned>(letter.unicode()));
    }
    constexpr qsizetype longestBytes = 200;
    if (name.toUtf8().size() <= longestBytes)
        return name;
    return QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Md5).toHex() + name.right(longestBytes / 4);
}

QString errorOf(const std::function<void()>& work)
{
    try {
        work();
        return {};
    } catch (const Error& error) {
        return error.message();
    }
}

struct Clip {
    QString path; ///< In the folder
    SampleSpan samples;
};

/// The recording's folders stay folders. Its extension stays, as two recordings may differ in nothing else.
std::vector<Clip> clipsOf(const FileLabels& file, double marginSeconds)
{
    QStringList parts = file.fileName.split('/', Qt::SkipEmptyParts);
    std::ranges::transform(parts, parts.begin(), asFileName);
    const int rate = file.sampleRate.value_or(1);
    std::vector<Clip> clips;
    for (const TimedLabel& label : file.labels) {
        const double start = std::max(0.0, label.time.start - marginSeconds);
        const double end =
            std::min({label.time.end + marginSeconds, file.duration.value_or(0), start + mostSamples / rate});
        clips.push_back(
            {asFileName(label.className) + '/' + parts.join('/') + QString::asprintf("_%.3f-%.3f.wav", start, end),
             {std::llround(start * rate), std::llround(end * rate)}});
    }
    return clips;
}

/// Returns why the recording could not be read, if so.
QString cut(const QString& audioPath, const FileLabels& file, const QString& folder, double marginSeconds)
{
    const std::vector<Clip> clips = clipsOf(file, marginSeconds);
    SourceMark mark(folder, file.fileName);
    if (clips.empty() && !mark.exists())
        return {};
    QString stamp;
    if (QString error = errorOf([&] { stamp = fileStampOf(audioPath); }); !error.isEmpty())
        return error;
    QStringList paths;
    std::ranges::transform(clips, std::back_inserter(paths), &Clip::path);
    mark.set(stamp, paths);

    std::optional<SampleSource> source;
    for (const Clip& clip : clips) {
        const QFileInfo target(folder + '/' + clip.path);
        if (target.exists())
            continue;
        std::vector<float> samples(clip.samples.length());
        const auto read = [&] { (source ? *source : source.emplace(audioPath)).read(clip.samples.start, samples); };
        if (QString error = errorOf(read); !error.isEmpty())
            return error;
        makeFolder(target.path());
        writeWav(target.filePath(), samples, file.sampleRate.value_or(1));
    }
    return {};
}

} // namespace

void writeClips(const BatchResults& results, const QString& folder, double marginSeconds, Reporter& reporter)
{
    const QStringList paths = results.pathsRead();
    OrderedTasks tasks;
    for (qsizetype file = 0; file < paths.size(); ++file) {
        tasks.submit([&, file]() -> OrderedTasks::Continuation {
            return [&, file, error = cut(paths.at(file), results.found.files[file], folder, marginSeconds)] {
                if (!error.isEmpty())
                    reporter.failure(error);
                reporter.progress(QObject::tr("Cutting clips"),
                                  static_cast<double>(file + 1) / static_cast<double>(paths.size()));
            };
        });
    }
    tasks.finish();
}

} // namespace earmark
