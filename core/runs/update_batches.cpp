#include "runs/update_batches.h"

#include "workflows/encoding_cache.h"
#include "workflows/scoring_pipeline.h"

namespace earmark {
namespace {

constexpr int items = 16;
constexpr int correctionItems = 4;
constexpr double unknownImportance = 0.25;
constexpr double doubtedImportance = 0.1;
constexpr double unsearchedImportance = 0.04; ///< Of a new class, which older audio may well hold
constexpr double mistakeImportance = 3;

/// How far the target of a label that was learned before lies from the old score. The full way would fit the
/// training labels without the augmentation that made the model general.
constexpr double rehearsalPull = 0.3;

/// A long mistake gets more turns than a short one, up to this many.
constexpr std::int64_t mostTurns = 20;

struct Cell {
    double target = 0;
    double importance = 1;
    bool isMistake = false;
};

Cell oldClassCell(Target label, Lesson::Kind kind, double score, double threshold, bool hasFalseAlarms)
{
    // It may be one more of the same false alarm, and holding it would undo the correction.
    if (label == Target::Unknown && kind == Lesson::Kind::Anchor && hasFalseAlarms && score >= threshold / 2)
        return {score, doubtedImportance};
    if (label == Target::Unknown)
        return {score, kind == Lesson::Kind::Anchor ? 1 : unknownImportance};
    const bool isPresent = label == Target::Present;
    const double truth = isPresent ? 1 : 0;
    if (kind != Lesson::Kind::Correction)
        return {std::lerp(score, truth, rehearsalPull), isPresent && hasFalseAlarms ? mistakeImportance : 1};
    return {truth, 1, (score >= threshold) != isPresent};
}

Cell newClassCell(Target label)
{
    if (label == Target::Present)
        return {1, 1, true};
    return {0, label == Target::Absent ? 1 : unsearchedImportance};
}

class HeldFeatures : public FeatureSource {
public:
    explicit HeldFeatures(const FrameMatrix<float>& rows) : m_rows(rows) {}

    FeatureBlock read(FrameSpan frames) override
    {
        frames.end = std::min(frames.end, m_rows.frames());
        return {frames.end, [&rows = m_rows, frames] {
                    FrameMatrix<float> part(0, rows.width);
                    part.append(rows.rows(frames.start, frames.length()));
                    return part;
                }};
    }

private:
    const FrameMatrix<float>& m_rows;
};

} // namespace

UpdateBatches::UpdateBatches(const std::vector<Lesson>& lessons, const ModelInfo& model, const Scorer& scorer,
                             const Architecture& rest)
    : m_chunkFrames(rest.chunkFrames)
{
    ScoringPipeline pipeline(scorer, rest);
    for (const Lesson& lesson : lessons) {
        const Clip& clip = lesson.clip;
        Piece& piece = m_pieces[lesson.kind].emplace_back(
            CachedEncoding(model, *clip.recording).read({clip.firstFrame, clip.firstFrame + clip.frames}).compute());
        HeldFeatures source(piece.encoding);
        pipeline.add(source, [&, scores = FrameMatrix<float>(0, static_cast<int>(model.classes.size()))](
                                 const FrameMatrix<float>& more, bool isLast) mutable {
            scores.append(more.values);
            if (isLast)
                setTargets(piece, lesson, scores, model.postProcessing);
        });
    }
    pipeline.finish();
}

void UpdateBatches::setTargets(Piece& piece, const Lesson& lesson, const FrameMatrix<float>& scores,
                               const PostProcessing& rule)
{
    FrameMatrix<Target> labels(scores.frames(), static_cast<int>(lesson.clip.classes.size()), Target::Unknown);
    lesson.clip.writeTargets({0, labels.frames()}, labels.values);
    piece.targets = piece.importance = {labels.frames(), labels.width};
    for (std::int64_t frame = 0; frame < labels.frames(); ++frame) {
        bool isWrong = false;
        for (int column = 0; column < labels.width; ++column) {
            const Target label = labels.at(frame, column);
            const Cell cell = column < scores.width
                                  ? oldClassCell(label, lesson.kind, scores.at(frame, column), rule.thresholds[column],
                                                 m_withFalseAlarms.contains(column))
                                  : newClassCell(label);
            piece.targets.at(frame, column) = static_cast<float>(cell.target);
            piece.importance.at(frame, column) =
                static_cast<float>(cell.isMistake ? mistakeImportance : cell.importance);
            isWrong = isWrong || cell.isMistake;
            if (cell.isMistake && label == Target::Absent)
                m_withFalseAlarms.insert(column);
        }
        if (isWrong)
            piece.wrongFrames.push_back(frame);
    }
}

const UpdateBatches::Piece& UpdateBatches::draw(int item, Random& random) const
{
    using enum Lesson::Kind;
    for (const Lesson::Kind kind : item % 2 == 0 ? std::array{Rehearsal, Anchor} : std::array{Anchor, Rehearsal}) {
        if (item >= correctionItems && m_pieces.contains(kind))
            return random.oneOf(m_pieces.at(kind));
    }
    return random.weighted(m_pieces.at(Correction), [](const Piece& piece) {
        return std::clamp<std::int64_t>(std::ssize(piece.wrongFrames), 1, mostTurns);
    });
}

Batch UpdateBatches::batch(std::uint64_t seed) const
{
    const Piece& first = m_pieces.at(Lesson::Kind::Correction).front();
    const std::int64_t rows = std::int64_t{items} * m_chunkFrames;
    const int columns = first.targets.width;
    Batch batch{{rows, first.encoding.width},
                {rows, columns, Target::Unknown},
                {items, columns, Target::Unknown},
                {},
                {rows, columns},
                {rows, columns}};
    Random random(seed, 0);
    for (int item = 0; item < items; ++item) {
        const Piece& piece = draw(item, random);
        const auto frames = piece.encoding.frames();
        const auto anchor = piece.wrongFrames.empty() ? random.whole(0, frames - 1) : random.oneOf(piece.wrongFrames);
        const auto start = std::max<std::int64_t>(0, anchor - random.whole(0, m_chunkFrames - 1));
        const auto length = std::min<std::int64_t>(m_chunkFrames, frames - start);
        for (const auto& [from, to] : {std::pair(&piece.encoding, &batch.features),
                                       {&piece.targets, &batch.softTargets},
                                       {&piece.importance, &batch.importance}})
            std::ranges::copy(from->rows(start, length), to->rows(std::int64_t{item} * m_chunkFrames, length).begin());
        batch.lengths.push_back(static_cast<int>(length));
    }
    return batch;
}

} // namespace earmark
