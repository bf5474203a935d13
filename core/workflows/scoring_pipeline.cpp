#include "workflows/scoring_pipeline.h"

#include <cmath>

namespace earmark {
namespace {

/// Enough to keep the recurrent layers' matrix products efficient, and few enough to stay in the cache.
constexpr int chunksPerBlock = 12;

/// Joins overlapping chunks into one sequence.
class Stitcher {
public:
    Stitcher(int chunkFrames, int hop, int outputColumns, ScoreSink sink)
        : m_chunkFrames(chunkFrames), m_hop(hop), m_outputColumns(outputColumns), m_sink(std::move(sink))
    {
    }

    /// The last block says how many of its frames are inside the recording.
    void add(FrameMatrix<float> chunks, std::optional<std::int64_t> framesLeft)
    {
        const int overlap = m_chunkFrames - m_hop;
        FrameMatrix<float> joined(0, chunks.width);
        for (std::int64_t first = 0; first < chunks.frames(); first += m_chunkFrames) {
            const auto head = chunks.rows(first, m_hop);
            for (std::size_t index = 0; index < m_tail.size(); ++index) {
                const auto frame = index / chunks.width;
                const float weight = (static_cast<float>(frame) + 0.5F) / overlap;
                // A blend of two chunks' outputs would be a state that the layer was never in.
                const bool isScore = static_cast<int>(index % chunks.width) < chunks.width - m_outputColumns;
                head[index] = std::lerp(m_tail[index], head[index], isScore ? weight : std::round(weight));
            }
            joined.append(head);
            const auto tail = chunks.rows(first + m_hop, overlap);
            m_tail.assign(tail.begin(), tail.end());
        }
        if (framesLeft) {
            joined.append(m_tail);
            joined.values.resize(*framesLeft * joined.width);
        }
        m_sink(joined, framesLeft.has_value());
    }

private:
    int m_chunkFrames;
    int m_hop;
    int m_outputColumns;
    ScoreSink m_sink;
    std::vector<float> m_tail;
};

} // namespace

ScoringPipeline::ScoringPipeline(const Scorer& scorer, const Architecture& architecture, int threads)
    : m_scorer(scorer), m_chunkFrames(architecture.chunkFrames), m_silence(architecture.silence()), m_tasks(threads)
{
}

void ScoringPipeline::add(FeatureSource& source, ScoreSink sink)
{
    const int hop = m_chunkFrames * 3 / 4;
    const int margin = m_scorer.margin();
    const auto framesOf = [&](std::int64_t chunks) { return (chunks - 1) * hop + m_chunkFrames; };
    const auto stitcher = std::make_shared<Stitcher>(m_chunkFrames, hop, m_scorer.outputColumns(), std::move(sink));

    std::optional<std::int64_t> framesLeft;
    for (std::int64_t start = 0; !framesLeft; start += chunksPerBlock * hop) {
        const bool hasMarginBefore = start > 0;
        const auto first = hasMarginBefore ? start - margin : 0;
        auto end = start + framesOf(chunksPerBlock) + margin;
        // Without a margin, only one more frame tells whether the recording goes on.
        FeatureBlock block = source.read({first, margin > 0 ? end : end + 1});
        if (block.end <= end - margin) {
            framesLeft = block.end - start;
            end = start + framesOf(1 + (std::max<std::int64_t>(0, *framesLeft - m_chunkFrames) + hop - 1) / hop);
        }

        m_tasks.submit([=, &scorer = m_scorer, silence = m_silence,
                        compute = std::move(block.compute)]() -> OrderedTasks::Continuation {
            FrameMatrix<float> features = compute();
            features.values.resize((end - first) * features.width, silence);
            return [=, chunks = scorer.score(features, hasMarginBefore, !framesLeft, hop)]() mutable {
                stitcher->add(std::move(chunks), framesLeft);
            };
        });
    }
}

} // namespace earmark
