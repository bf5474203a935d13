#include "workflows/sound_sources.h"

#include "audio/audio_files.h"
#include "audio/audio_info.h"
#include "base/error.h"
#include "base/ordered_tasks.h"
#include "base/undecodable_names.h"
#include "workflows/audio_links.h"
#include "workflows/bank_builder.h"
#include "workflows/output_paths.h"
#include "workflows/training_parts.h"

namespace earmark {
namespace {

using Continuation = OrderedTasks::Continuation;

struct ReadFile {
    AudioInfo audio;
    std::vector<Cut> cuts;
    QString failure;
};

/// Which files are used depends on their order alone, and not on how far the workers had run ahead.
void addFiles(const QString& path, int shelf, const SoundSources& sources, BankBuilder& builder, Reporter& reporter,
              const std::function<void(double)>& progress)
{
    const std::vector<AudioFile> files = inEvenOrder(requireAudioFiles({path}));
    std::size_t done = 0;
    QStringList silent;
    int heldOut = 0;
    const auto take = [&](const AudioFile& file, ReadFile& read) {
        progress(static_cast<double>(done) / static_cast<double>(files.size()));
        if (builder.isFull(shelf))
            return;
        ++done;
        if (!read.failure.isEmpty()) {
            reporter.failure(read.failure);
        } else if (sources.heldOut.contains(read.audio.fingerprint)) {
            ++heldOut;
        } else if (!read.cuts.front().sound) {
            silent.append(file.name);
        } else {
            if (!read.audio.damage.isEmpty())
                reporter.note(file.path + ": " + read.audio.damage);
            const SampleSpan whole{0, read.audio.length};
            if (builder.book(shelf, whole, read.audio.sampleRate, files.size()) != whole)
                builder.noteLeftOut(shelf);
            builder.keep(read.audio.fingerprint, std::move(read.cuts.front()));
        }
    };

    OrderedTasks tasks;
    for (auto file = files.begin(); file != files.end() && !builder.isFull(shelf); ++file) {
        tasks.submit([&, file]() -> Continuation {
            ReadFile read;
            try {
                read.audio = probeAudio(file->path);
                read.cuts = {{shelf, builder.allowed({0, read.audio.length}, read.audio.sampleRate, files.size())}};
                readCuts(file->path, builder.sampleRate(), read.cuts);
            } catch (const Error& error) {
                read.failure = error.message();
            }
            return [&, file, read = std::move(read)]() mutable { take(*file, read); };
        });
    }
    tasks.finish();

    if (done < files.size())
        builder.noteLeftOut(shelf);
    if (heldOut > 0)
        reporter.note(QObject::tr("%1: files passed over, because they are in the validation or test split: %2.")
                          .arg(path, QString::number(heldOut)));
    if (builder.isEmpty(shelf) && heldOut == 0)
        throw Error(path,
                    silent.isEmpty() ? QObject::tr("holds no readable audio") : QObject::tr("holds only silence"));
    if (!silent.isEmpty())
        reporter.note(QObject::tr("%1: silent files passed over: %2, such as %3.")
                          .arg(path, QString::number(silent.size()), silent.front()));
}

BankBuilder fromFolders(const SoundSources& sources, int sampleRate, Reporter& reporter)
{
    const QDir folder(sources.path);
    const QStringList classes = classFoldersOf(sources);
    BankBuilder builder(classes, sampleRate);
    for (int shelf = 0; shelf < classes.size(); ++shelf) {
        addFiles(folder.filePath(classes[shelf]), shelf, sources, builder, reporter, [&](double done) {
            reporter.progress(QObject::tr("Reading sounds"), (shelf + done) / static_cast<double>(classes.size()));
        });
    }
    return builder;
}

/// By the index of the recording.
std::map<std::size_t, std::vector<Cut>> chooseCuts(const TrainingParts& parts, const SoundSources& sources,
                                                   BankBuilder& builder)
{
    std::map<std::size_t, std::vector<Cut>> cuts;
    const auto choose = [&](int shelf, const std::vector<RecordingPart>& candidates) {
        for (const auto& [recording, span] : inEvenOrder(candidates)) {
            if (!sources.heldOut.value(parts.recordings[recording].fingerprint).within(span).isEmpty())
                continue;
            const SampleSpan used =
                builder.book(shelf, span, parts.recordings[recording].sampleRate, candidates.size());
            if (!used.isEmpty())
                cuts[recording].push_back({shelf, used});
            // Nearly every project has more empty time than fits, which is no news.
            if (used != span && shelf != backgroundShelf)
                builder.noteLeftOut(shelf);
        }
    };
    for (int shelf = 0; shelf < std::ssize(parts.classes); ++shelf) {
        choose(shelf, parts.classes[shelf].wholeEvents);
        choose(shelf, parts.classes[shelf].remnants);
    }
    choose(backgroundShelf, parts.empty);
    return cuts;
}

BankBuilder fromProject(const SoundSources& sources, int sampleRate, Reporter& reporter)
{
    TrainingParts parts = trainingParts(Project::open(sources.path));
    if (parts.classes.empty())
        throw Error(sources.path, QObject::tr("the training split has no labelled event to make scenes of"));
    if (!sources.backgrounds.isEmpty())
        parts.empty.clear();
    QStringList classes;
    for (const ClassParts& one : parts.classes)
        classes.append(one.name);
    BankBuilder builder(classes, sampleRate);
    const auto cuts = chooseCuts(parts, sources, builder);

    std::size_t done = 0;
    OrderedTasks tasks;
    for (const auto& chosen : cuts) {
        const Recording& recording = parts.recordings[chosen.first];
        tasks.submit([&, read = chosen.second]() mutable -> Continuation {
            try {
                requireUnchangedAudio(recording);
                readCuts(recording.path, sampleRate, read);
            } catch (const Error& error) {
                return [&, message = error.message()] { reporter.failure(message); };
            }
            return [&, read = std::move(read)]() mutable {
                reporter.progress(QObject::tr("Reading sounds"), static_cast<double>(done++) / cuts.size());
                for (Cut& cut : read)
                    builder.keep(recording.fingerprint, std::move(cut));
            };
        });
    }
    tasks.finish();
    if (sources.backgrounds.isEmpty() && builder.isEmpty(backgroundShelf))
        reporter.note(QObject::tr("The project gives the scenes no background: no sound of its training split is "
                                  "checked and empty for every class."));
    return builder;
}

} // namespace

QStringList classFoldersOf(const SoundSources& sources)
{
    if (const QStringList paths = undecodablePathsIn(sources.path, {}); !paths.isEmpty())
        throw Error(paths.front(), QObject::tr("its name is not UTF-8; rename it"));
    const QDir folder(sources.path);
    QStringList classes = folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name);
    classes.removeIf([&](const QString& name) {
        return name == "__MACOSX" || QFileInfo(folder, name) == QFileInfo(QDir::cleanPath(sources.backgrounds));
    });
    if (classes.isEmpty())
        throw Error(sources.path, QObject::tr("has no folders; put the sounds of each class in a folder of its name"));
    return classes;
}

LoadedSounds loadSounds(const SoundSources& sources, int sampleRate, Reporter& reporter)
{
    for (const QString& path : {sources.path, sources.backgrounds.isEmpty() ? sources.path : sources.backgrounds}) {
        if (!QFileInfo::exists(path))
            throw Error(path, QObject::tr("no such file or folder"));
    }
    const bool isFolder = QFileInfo(sources.path).isDir();
    if (!isFolder && !isMeantAsProject(sources.path))
        throw Error(sources.path, QObject::tr("is neither a project nor a folder with a folder for each class"));

    BankBuilder builder = (isFolder ? fromFolders : fromProject)(sources, sampleRate, reporter);
    if (!sources.backgrounds.isEmpty())
        addFiles(sources.backgrounds, backgroundShelf, sources, builder, reporter,
                 [&](double done) { reporter.progress(QObject::tr("Reading backgrounds"), done); });
    LoadedSounds loaded = builder.finish(reporter);
    if (loaded.bank.classes.isEmpty())
        throw Error(sources.path,
                    isFolder ? QObject::tr("holds only sounds of the validation and test splits")
                             : QObject::tr("no class has a readable event that is heard alone in the training split"));
    return loaded;
}

} // namespace earmark
