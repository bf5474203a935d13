#include "runs/run_estimate.h"

#include "base/disk_cache.h"
#include "base/files.h"
#include "runs/batch_items.h"
#include "runs/stages.h"
#include "synthesis/augmentation.h"
#include "workflows/engine_loader.h"
#include "workflows/front_end.h"

#include <QDateTime>
#include <QElapsedTimer>
#include <QFileInfo>
#include <QJsonDocument>
#include <QSysInfo>
#include <QThread>

#include <cmath>

namespace earmark {
namespace {

constexpr double longEnoughToScale = 0.15;
constexpr double secondsOfSteps = 0.4;

/// Not long, since the machine may have been busy with other work.
constexpr int secondsRemembered = 600;

// Shares of a plain step.
constexpr double validationShare = 0.12;
constexpr double frozenShare = 0.45;

double secondsOn(const QElapsedTimer& clock)
{
    return static_cast<double>(clock.nsecsElapsed()) / 1e9;
}

/// A rising tone, which has something in every band.
std::vector<float> sweep(int samples)
{
    std::vector<float> values(samples);
    for (int index = 0; index < samples; ++index)
        values[index] = static_cast<float>(0.1 * std::sin(1.5 * index * index / samples));
    return values;
}

double timeStep(const RunSettings& settings, int items)
{
    const Architecture architecture = settings.architecture();
    const int frames = architecture.chunkFrames;
    const Clip clip{.frames = frames, .classes = {{FrameSpans({{0, 1}}), FrameSpans({{1, frames}})}}};
    Batch item = labelledItem(clip, {0, frames}, frames);
    item.features =
        FrontEnd(architecture).compute({0, frames}, sweep(frames * architecture.sampleRate / architecture.frameRate));
    Batch batch;
    for (int index = 0; index < items; ++index)
        appendItem(batch, item);

    const auto learner = loadEngine().makeLearner(
        {.architecture = architecture, .compute = settings.compute, .usesMuon = settings.uses(Method::Muon)}, item);
    double fastest = INFINITY;
    double spent = 0;
    for (int step = 0; step < 2 || spent < secondsOfSteps; ++step) {
        QElapsedTimer clock;
        clock.start();
        learner->step(batch, settings.learningRateOrDefault(), step);
        learner->takeLosses();
        fastest = std::min(fastest, secondsOn(clock));
        spent += step > 0 ? secondsOn(clock) : 0;
    }
    return fastest;
}

/// A large batch of a large network would take minutes, so smaller ones are scaled up.
double secondsPerStep(const RunSettings& settings)
{
    for (int items = std::min(4, settings.batchSize);; items = std::min(4 * items, settings.batchSize)) {
        const double seconds = timeStep(settings, items);
        if (items == settings.batchSize || seconds >= longEnoughToScale)
            return seconds * settings.batchSize / items;
    }
}

double secondsToAugmentOneSecond(int sampleRate)
{
    constexpr double shareOfVariants = 0.5;
    constexpr int seconds = 2;
    const auto samples = sweep(seconds * sampleRate);
    QElapsedTimer clock;
    clock.start();
    for (const Augmentation& augmentation : paperAugmentations())
        augmented(samples, sampleRate, augmentation);
    return secondsOn(clock) * shareOfVariants / seconds / QThread::idealThreadCount();
}

QJsonObject timingOf(const RunSettings& settings)
{
    const Architecture architecture = settings.architecture();
    const DiskCache cache("timings", 1 << 20);
    const QString path = cache.pathFor(QString("%1-%2-%3-%4-%5-%6-%7-%8")
                                           .arg(QString::fromLatin1(QSysInfo::machineHostName().toUtf8().toHex()))
                                           .arg(settings.network)
                                           .arg(architecture.sampleRate)
                                           .arg(architecture.width)
                                           .arg(settings.batchSize)
                                           .arg(static_cast<int>(settings.compute.device))
                                           .arg(static_cast<int>(settings.compute.fullPrecision))
                                           .arg(qEnvironmentVariableIntValue("OMP_NUM_THREADS")));
    if (const QFileInfo file(path);
        file.exists() && file.lastModified().secsTo(QDateTime::currentDateTime()) < secondsRemembered)
        return QJsonDocument::fromJson(readWholeFile(path, 1 << 10)).object();

    const QJsonObject timing{{"device", QString::fromStdString(loadEngine().describeDevice(settings.compute))},
                             {"step", secondsPerStep(settings)},
                             {"augmenting", secondsToAugmentOneSecond(architecture.sampleRate)}};
    writeAtomically(path, QJsonDocument(timing).toJson());
    cache.trim();
    return timing;
}

} // namespace

RunEstimate estimateRun(const RunSettings& settings, const TrainingPlan& plan, const std::vector<StageHistory>& stages)
{
    const QJsonObject timing = timingOf(settings);
    RunEstimate estimate{timing["device"].toString()};
    for (const StageHistory& stage : stages)
        estimate.seconds += stage.steps * timing["step"].toDouble() *
                            (validationShare + (freezesEncoder(stage.kind, settings) ? frozenShare : 1));
    if (augments(settings, plan.recipe))
        estimate.seconds += static_cast<double>(countChunks(plan.training, plan.architecture.frameRate)) *
                            timing["augmenting"].toDouble();
    return estimate;
}

} // namespace earmark
