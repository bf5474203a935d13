#include "workflows/detector.h"

#include "base/error.h"
#include "language/late_translation.h"
#include "workflows/embedder.h"
#include "workflows/engine_loader.h"

#include <QFileInfo>

#include <cmath>

namespace earmark {
namespace {

/// Marks a failure to read a file, which is the only kind that a batch outlives.
struct UnreadableFile {
    QString message;
};

/// Reports progress as a file is read, and what is wrong with the file. Making one decodes the start of the file.
class WatchedFile : public FeatureSource {
public:
    WatchedFile(const QString& path, const std::shared_ptr<const FrontEnd>& frontEnd,
                std::function<void(double fractionRead)> onRead)
    try : m_audio(path, frontEnd), m_onRead(std::move(onRead)) {
        constexpr double mostSamplesAhead = 1 << 21;
        const double samples = m_audio.decoder().estimatedDuration() * frontEnd->architecture().sampleRate;
        m_audio.readSamples({0, static_cast<std::int64_t>(std::clamp(samples, 0.0, mostSamplesAhead))});
    } catch (const Error& error) {
        throw UnreadableFile{error.message()};
    }

    FeatureBlock read(FrameSpan frames) override
    {
        m_onRead(*duration / std::max({m_audio.decoder().estimatedDuration(), *duration, 1.0}));
        try {
            FeatureBlock block = m_audio.read(frames);
            *duration = m_audio.secondsRead();
            return block;
        } catch (const Error& error) {
            throw UnreadableFile{error.message()};
        }
    }

    Detector::Reading reading() const { return {m_audio.decoder().sourceRate(), m_audio.decoder().damage()}; }

    /// As far as it is read. Shared, because scores arrive after the file is closed.
    const std::shared_ptr<double> duration = std::make_shared<double>(0);

private:
    AudioFeatures m_audio;
    std::function<void(double)> m_onRead;
};

std::shared_ptr<const FrontEnd> frontEndOf(const Model& model, const ComputeSettings& compute)
{
    return std::make_shared<const FrontEnd>(model.info.architecture, makeEmbedder(model.pretrained, compute));
}

template <typename Make>
auto fromModelFile(const QString& path, const Make& make)
{
    try {
        return make(readModel(path));
    } catch (const WeightsMismatch& mismatch) {
        throw Error(path,
                    QObject::tr("the weights do not fit the network (%1)").arg(translateEngineText(mismatch.what())));
    }
}

} // namespace

std::unique_ptr<Inspector> loadInspector(const QString& modelPath)
{
    return fromModelFile(modelPath, [](const Model& model) {
        return loadEngine().makeInspector(model.info.architecture, model.info.classes.size(), model.weights);
    });
}

std::shared_ptr<const FrontEnd> loadFrontEnd(const QString& modelPath, const ComputeSettings& compute)
{
    return fromModelFile(modelPath, [&](const Model& model) { return frontEndOf(model, compute); });
}

Detector::Detector(const QString& modelPath, const ComputeSettings& compute, const std::vector<int>& shownLayers)
    : m_compute(compute)
{
    fromModelFile(modelPath, [&](Model model) {
        m_model = std::make_shared<const Model>(std::move(model));
        makeScorer(shownLayers);
        m_frontEnd = frontEndOf(*m_model, compute);
    });
}

void Detector::makeScorer(const std::vector<int>& shownLayers)
{
    m_scorer =
        loadEngine().makeScorer(info().architecture, info().classes.size(), m_model->weights, m_compute, shownLayers);
}

Detector Detector::showing(const std::vector<int>& shownLayers) const
{
    Detector other = *this;
    other.makeScorer(shownLayers);
    return other;
}

void Detector::scoreFiles(const QStringList& paths, const FileSink& sink, Reporter& reporter,
                          const ReadingSink& onRead) const
{
    std::vector<double> bytesBefore = {0};
    for (const QString& path : paths)
        bytesBefore.push_back(bytesBefore.back() + static_cast<double>(QFileInfo(path).size() + 1));

    const QString stage = QObject::tr("Detecting");
    ScoringPipeline pipeline(*m_scorer, info().architecture);
    const auto open = [&](qsizetype file) {
        return std::make_shared<WatchedFile>(paths.at(file), m_frontEnd, [&, file](double fraction) {
            reporter.progress(stage,
                              std::lerp(bytesBefore[file], bytesBefore[file + 1], fraction) / bytesBefore.back());
        });
    };
    const auto score = [&](qsizetype file, WatchedFile& source) {
        pipeline.add(source, [&sink, file, duration = source.duration](const FrameMatrix<float>& scores, bool isLast) {
            sink(file, scores, isLast, *duration);
        });
        return source.reading();
    };
    // A file decodes on one thread, so short ones are opened side by side.
    OrderedTasks openings;
    for (qsizetype file = 0; file < paths.size(); ++file) {
        openings.submit([&, file] {
            const auto opened = std::async(std::launch::deferred, open, file).share();
            opened.wait();
            return [&, file, opened] {
                Reading reading;
                try {
                    reading = score(file, *opened.get());
                } catch (const UnreadableFile& unreadable) {
                    reading.error = unreadable.message;
                    reporter.failure(reading.error);
                }
                if (!reading.damage.isEmpty())
                    reporter.note(paths[file] + ": " + reading.damage);
                if (onRead)
                    onRead(file, reading);
            };
        });
    }
    openings.finish();
    pipeline.finish();
    reporter.progress(stage, 1);
}

} // namespace earmark
