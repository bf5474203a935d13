// Earmark's side of check_metrics.py.
//   metrics_driver dump PROJECT MODEL FOLDER    writes the test split's frame scores and labels
//   metrics_driver score FOLDER                 prints the metrics of such a folder, and their processor time
// The folder has files.json, and for each file, class and frame a float in scores.bin and a byte in truth.bin.

#include "base/error.h"
#include "base/files.h"
#include "metrics/psds.h"
#include "metrics/score_curves.h"
#include "workflows/audio_links.h"
#include "workflows/detector.h"
#include "workflows/frame_targets.h"
#include "workflows/model_classes.h"
#include "workflows/split_reference.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <cstring>
#include <ctime>
#include <iostream>

using namespace earmark;

namespace {

constexpr qint64 largestFile = qint64{1} << 32;

QJsonObject describe(const ReferenceRecording& one, const std::vector<Id>& classIds, std::int64_t frames)
{
    QJsonArray classes;
    for (const ClassComparison& labels : one.compareEvents(classIds, std::vector<ClassEstimate>(classIds.size()))) {
        if (labels.known->length() < one.recording.duration())
            throw Error(one.recording.path, "is not checked throughout, which the peers cannot express");
        QJsonArray events;
        for (const SecondSpan& event : labels.reference)
            events.append(QJsonArray{event.start, event.end});
        classes.append(events);
    }
    return {{"duration", one.recording.duration()}, {"frames", qint64{frames}}, {"events", classes}};
}

void dump(const QString& projectPath, const QString& modelPath, const QString& folder)
{
    Reporter silent;
    Project project = Project::open(projectPath);
    reconnectAudio(project, silent);
    const Detector detector(modelPath, {});
    const ModelInfo& model = detector.info();
    const int frameRate = model.architecture.frameRate;
    const auto columns = modelColumns(model, project.classes());
    if (std::ranges::count(columns, -1) > 0)
        throw Error(modelPath, "lacks a class of the project");
    const SplitReference split = readSplitReference(project, Split::Test, model.learnedFrom, silent);
    QStringList paths;
    for (const ReferenceRecording& one : split.recordings)
        paths.append(one.recording.path);

    QJsonArray files;
    QByteArray scores;
    QByteArray truth;
    std::vector<float> rows;
    const auto sink = [&](std::size_t file, const FrameMatrix<float>& part, bool isLast, double /*duration*/) {
        rows.insert(rows.end(), part.values.begin(), part.values.end());
        if (!isLast)
            return;
        const ReferenceRecording& one = split.recordings[file];
        const std::int64_t frames = std::ssize(rows) / part.width;
        const FrameTargets targets(one.recording, one.labels, split.classIds, one.scope, frameRate);
        for (int index = 0; index < std::ssize(columns); ++index) {
            for (std::int64_t frame = 0; frame < frames; ++frame) {
                scores.append(reinterpret_cast<const char*>(&rows[frame * part.width + columns[index]]), sizeof(float));
                truth.append(targets.present(index).within({frame, frame + 1}).isEmpty() ? '\0' : '\1');
            }
        }
        files.append(describe(one, split.classIds, frames));
        rows.clear();
    };
    detector.scoreFiles(paths, sink, silent);
    if (files.size() != paths.size())
        throw Error(projectPath, "has audio that cannot be read");
    const QJsonObject all{{"rate", frameRate}, {"median", model.postProcessing.medianFrames}, {"files", files}};
    writeAtomically(folder + "/files.json", QJsonDocument(all).toJson());
    writeAtomically(folder + "/scores.bin", scores);
    writeAtomically(folder + "/truth.bin", truth);
}

struct Input {
    std::vector<ScoredFile> files;
    std::vector<std::vector<ScoresByTruth>> unitsByClass; ///< A unit for each file
    std::vector<std::vector<int>> resamples;
};

Input read(const QString& folder)
{
    const QJsonDocument all = QJsonDocument::fromJson(readWholeFile(folder + "/files.json", largestFile));
    const QByteArray scores = readWholeFile(folder + "/scores.bin", largestFile);
    const QByteArray truth = readWholeFile(folder + "/truth.bin", largestFile);
    Input input;
    qsizetype next = 0;
    for (const QJsonValue entry : all["files"].toArray()) {
        ScoredFile file{entry["duration"].toDouble(), all["rate"].toDouble(), {}, all["median"].toInt()};
        input.unitsByClass.resize(entry["events"].toArray().size());
        for (const QJsonValue events : entry["events"].toArray()) {
            ScoresByTruth& unit = input.unitsByClass[file.classes.size()].emplace_back();
            ScoredClass& one = file.classes.emplace_back();
            for (const QJsonValue event : events.toArray())
                one.reference.push_back({event[0].toDouble(), event[1].toDouble()});
            one.scores.resize(entry["frames"].toInt());
            std::memcpy(one.scores.data(), scores.data() + next * sizeof(float), one.scores.size() * sizeof(float));
            for (const float score : one.scores)
                (truth[next++] != 0 ? unit.present : unit.absent).push_back(score);
        }
        input.files.push_back(std::move(file));
    }
    for (const QJsonValue resample : all["resamples"].toArray()) {
        std::vector<int>& times = input.resamples.emplace_back();
        for (const QJsonValue count : resample.toArray())
            times.push_back(count.toInt());
    }
    return input;
}

QJsonValue toJson(const CurveAreas& areas)
{
    return areas.auc ? QJsonArray{*areas.auc, *areas.averagePrecision} : QJsonValue();
}

QJsonValue toJson(const CurvePoint& point)
{
    return QJsonArray{point.threshold, point.recall, point.falsePositiveRate, point.precision};
}

template <typename Item>
QJsonValue toJson(const std::vector<Item>& items)
{
    QJsonArray array;
    for (const Item& item : items)
        array.append(toJson(item));
    return array;
}

QJsonValue toJson(const std::optional<Psds>& psds)
{
    QJsonArray curve;
    for (const PsdsPoint& point : psds.value().curve)
        curve.append(QJsonArray{point.falsePositivesPerHour, point.truePositiveRate});
    return QJsonObject{{"score", psds->score}, {"curve", curve}};
}

/// The processor time is that of all threads together.
template <typename Work>
QJsonObject timed(const Work& work)
{
    const std::clock_t start = std::clock();
    const auto result = work();
    const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    return {{"seconds", seconds}, {"result", toJson(result)}};
}

QJsonObject score(const Input& input)
{
    const auto timedByClass = [&](const auto& measure) {
        return timed([&] {
            std::vector<decltype(measure(RankedScores({})))> results;
            results.reserve(input.unitsByClass.size());
            for (const auto& units : input.unitsByClass)
                results.push_back(measure(RankedScores(units)));
            return results;
        });
    };
    return {
        {"areas", timedByClass([](const RankedScores& scores) { return scores.areas(); })},
        {"curves", timedByClass([](const RankedScores& scores) { return scores.curve(); })},
        {"resamples", timedByClass([&](const RankedScores& scores) { return scores.areasOfEach(input.resamples); })},
        {"psds1", timed([&] { return psdsOfScores(input.files, psds1); })},
        {"psds2", timed([&] { return psdsOfScores(input.files, psds2); })}};
}

} // namespace

int main(int argc, char** argv)
try {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments().mid(1);
    if (arguments.size() == 4 && arguments[0] == "dump")
        dump(arguments[1], arguments[2], arguments[3]);
    else if (arguments.size() == 2 && arguments[0] == "score")
        std::cout << QJsonDocument(score(read(arguments[1]))).toJson(QJsonDocument::Compact).toStdString();
    else
        throw Error("usage: metrics_driver dump PROJECT MODEL FOLDER | score FOLDER");
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
