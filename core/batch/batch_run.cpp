#include "batch/batch_run.h"

#include "audio/audio_files.h"
#include "base/error.h"
#include "base/unique_names.h"
#include "batch/array_folder.h"
#include "batch/journal.h"
#include "batch/scored_findings.h"
#include "labels/output_folder.h"
#include "workflows/audio_links.h"
#include "workflows/detector.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QFileInfo>
#include <QJsonDocument>

namespace earmark {
namespace {

/// The files of all shards, as they were when the batch began.
struct Listing {
    explicit Listing(const QStringList& inputs)
    {
        std::vector<AudioFile> found = requireAudioFiles(inputs);
        for (AudioFile& file : found) {
            const QFileInfo info(file.path);
            givenPaths.append(std::exchange(file.path, info.absoluteFilePath()));
            sizes.push_back(info.size());
            changeTimes.push_back(info.lastModified().toMSecsSinceEpoch());
        }
        makeNamesUnique(found);
        for (const AudioFile& file : found) {
            names.append(file.name);
            paths.append(file.path);
        }
    }

    QString digest() const
    {
        QCryptographicHash hash(QCryptographicHash::Md5);
        for (qsizetype file = 0; file < names.size(); ++file)
            hash.addData(names[file].toUtf8() + '\0' + QByteArray::number(sizes[file]) + '\0');
        return hash.result().toHex();
    }

    /// Recorders on one schedule write files of the same name, size and time, so some content counts too.
    QString stampOf(qsizetype file) const
    {
        try {
            return QString("%1 %2 %3").arg(sizes[file]).arg(changeTimes[file]).arg(fileStampOf(paths[file]));
        } catch (const Error&) {
            return "unreadable";
        }
    }

    QStringList names;
    QStringList paths;
    QStringList givenPaths;
    std::vector<qint64> sizes;
    std::vector<qint64> changeTimes;
};

ModelInfo withThresholds(ModelInfo model, const BatchSettings& settings)
{
    // The empty name sorts first.
    for (const auto& [name, threshold] : settings.thresholds) {
        if (name.isEmpty())
            std::ranges::fill(model.postProcessing.thresholds, threshold);
        else if (model.classes.contains(name))
            model.postProcessing.thresholds[model.classes.indexOf(name)] = threshold;
        else
            throw Error(settings.modelPath,
                        QObject::tr("has no class “%1”; its classes are %2").arg(name, model.classes.join(", ")));
    }
    return model;
}

/// The device is left out, so that a batch can go on elsewhere.
QString methodOf(const ModelInfo& model, const ComputeSettings& compute)
{
    QJsonObject method = toJson(model);
    method["full_precision"] = compute.fullPrecision;
    return QCryptographicHash::hash(QJsonDocument(method).toJson(), QCryptographicHash::Md5).toHex();
}

std::vector<ArrayFolder> arrayFoldersFor(const BatchSettings& settings, const ModelInfo& model, const Listing& listing)
{
    std::vector<ArrayFolder> folders;
    if (!settings.scoresFolder.isEmpty())
        folders.emplace_back(settings.scoresFolder, ArrayFolder::Kind::Scores, model, listing.names);
    if (!settings.embeddingsFolder.isEmpty())
        folders.emplace_back(settings.embeddingsFolder, ArrayFolder::Kind::Embeddings, model, listing.names);
    return folders;
}

bool isDone(const Journal& journal, const Listing& listing, qsizetype file, const std::vector<ArrayFolder>& arrays)
{
    // Each folder is asked, so that one that belongs to other audio stops the batch before it begins.
    const auto written =
        std::ranges::count_if(arrays, [&](const ArrayFolder& folder) { return folder.has(file, listing.paths[file]); });
    const QString stamp = journal.stampOf(listing.names[file]);
    return written == std::ssize(arrays) && !stamp.isEmpty() && stamp == listing.stampOf(file);
}

/// Returns the errors, by file.
QHash<qsizetype, QString> detectIn(const std::vector<qsizetype>& files, const Listing& listing,
                                   const Detector& detector, const ModelInfo& model, std::vector<ArrayFolder>& arrays,
                                   Journal& journal, Reporter& reporter)
{
    QStringList paths;
    for (const qsizetype file : files)
        paths.append(listing.givenPaths[file]);

    QHash<qsizetype, QString> errors;
    QHash<qsizetype, Detector::Reading> readings;
    const auto onRead = [&](std::size_t index, const Detector::Reading& reading) {
        if (reading.error.isEmpty())
            readings[files[index]] = reading;
        else
            errors[files[index]] = reading.error;
    };

    ScoredFindings findings(model);
    qsizetype current = -1;
    const auto sink = [&](std::size_t index, const FrameMatrix<float>& scores, bool isLast, double duration) {
        const qsizetype file = files[index];
        if (std::exchange(current, file) != file)
            findings.begin();
        findings.add(scores);
        for (ArrayFolder& folder : arrays)
            folder.add(file, listing.paths[file], scores, isLast);
        if (!isLast)
            return;
        const Detector::Reading reading = readings.take(file);
        FileLabels found = findings.finish(duration);
        found.fileName = listing.names[file];
        found.sampleRate = reading.sampleRate;
        journal.add(found, reading.damage, listing.stampOf(file));
    };
    detector.scoreFiles(paths, sink, reporter, onRead);
    return errors;
}

} // namespace

BatchRun runBatch(const BatchSettings& settings, Reporter& reporter)
{
    reporter.progress(QObject::tr("Looking for recordings"), 0);
    const Listing listing(settings.inputs);
    const Detector detector(settings.modelPath, settings.compute,
                            settings.embeddingsFolder.isEmpty() ? std::vector<int>() : std::vector{encodingLayer});
    const ModelInfo model = withThresholds(detector.info(), settings);
    if (settings.hasFilePerRecording &&
        (listing.names.size() > 1 || settings.shard.count > 1 || settings.labelPath.endsWith('/')))
        makeFolder(settings.labelPath);
    Journal journal(settings.labelPath,
                    {.classes = model.classes, .shard = settings.shard, .method = methodOf(model, settings.compute)},
                    settings.startsAfresh);
    std::vector<ArrayFolder> arrays = arrayFoldersFor(settings, model, listing);

    const Span<std::int64_t> own = settings.shard.among(listing.sizes);
    std::vector<qsizetype> waiting;
    for (qsizetype file = own.start; file < own.end; ++file) {
        reporter.progress(QObject::tr("Looking for recordings"),
                          static_cast<double>(file - own.start) / static_cast<double>(own.length()));
        if (!isDone(journal, listing, file, arrays))
            waiting.push_back(file);
    }
    const QHash<qsizetype, QString> errors = detectIn(waiting, listing, detector, model, arrays, journal, reporter);
    // A mistyped path or an unplugged disk leaves an earlier result as it is.
    if (errors.size() == own.length() && settings.shard.count == 1)
        return {};

    std::vector<BatchFile> files;
    for (qsizetype file = own.start; file < own.end; ++file)
        files.push_back({listing.names[file], listing.paths[file], errors.value(file)});
    journal.finish(files, listing.digest());
    return {readJournal(settings.labelPath), own.length() - std::ssize(waiting)};
}

} // namespace earmark
