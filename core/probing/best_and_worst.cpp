#include "probing/best_and_worst.h"

#include "scoring/scored_split.h"

namespace earmark {

BestAndWorst bestAndWorstOf(const std::vector<SampledClass>& classes)
{
    constexpr std::ptrdiff_t mostOnEachSide = 5;
    std::vector<int> ranked;
    for (int index = 0; index < std::ssize(classes); ++index) {
        if (classes[index].auc)
            ranked.push_back(index);
    }
    std::ranges::stable_sort(ranked, std::greater(), [&](int index) { return *classes[index].auc; });
    const auto count = std::ssize(ranked);
    return {{ranked.begin(), ranked.begin() + std::min(mostOnEachSide, count - count / 2)},
            {ranked.end() - std::min(mostOnEachSide, count / 2), ranked.end()}};
}

std::vector<SampledClass> classesWithAuc(const Project& project, const QString& modelPath, Split split,
                                         const ComputeSettings& compute, Reporter& reporter)
{
    const FrameScoreCache cache(modelPath, compute);
    const TimedReference reference = readTimedReference(project, split, {cache.model()});
    cache.fill(reference.recordings(), reporter);
    const ScoredSplit scored(reference, cache, reporter);
    std::vector<SampledClass> classes;
    classes.reserve(reference.classes.size());
    for (const SoundClass& one : reference.classes)
        classes.push_back({one.id, one.name, false, scored.rank(static_cast<int>(classes.size())).areas().auc});
    return classes;
}

} // namespace earmark
