#include "runs/item_variation.h"

#include "learning/architectures.h"
#include "learning/levels.h"
#include "runs/batch_items.h"

namespace earmark {
namespace {

constexpr double gainDecibels = 6;
constexpr double colourDecibels = 3;
constexpr int colourWaves = 4;
constexpr int framesAroundEvents = 1;

} // namespace

Batch warped(const Batch& item, double speed, double bands, int frames)
{
    const int given = item.lengths.front();
    const int length = std::clamp(static_cast<int>(given / speed), 1, frames);
    Batch result{.targets = {frames, item.targets.width, Target::Unknown},
                 .tags = item.tags,
                 .lengths = {length},
                 .montages = item.montages};
    for (int frame = 0; frame < length; ++frame) {
        const int nearest = std::min(static_cast<int>((frame + 0.5) * speed), given - 1);
        std::ranges::copy(item.targets.rows(nearest, 1), result.targets.rows(frame, 1).begin());
    }
    Excerpt& excerpt = excerptOf(result);
    excerpt.frames = length;
    excerpt.speed = speed;
    excerpt.bandsUp = bands;
    return result;
}

void equalise(Batch& item, Random& random)
{
    std::vector<float>& rises = excerptOf(item).rises;
    rises.assign(fittedBands, static_cast<float>(random.between(-gainDecibels, gainDecibels)) * levels::perDecibel);
    for (int wave = 1; wave <= colourWaves; ++wave) {
        const auto height = static_cast<float>(random.between(0, colourDecibels)) * levels::perDecibel;
        const double phase = random.between(0, 2);
        for (int band = 0; band < fittedBands; ++band)
            rises[band] +=
                height * std::cos(static_cast<float>(std::numbers::pi * (phase + 1.0 * wave * band / fittedBands)));
    }
}

void keepOnlyEvents(Batch& item, int longest)
{
    const int length = item.lengths.front();
    std::vector<bool>& isKept = excerptOf(item).pastedFrames;
    for (int frame = 0; frame < length; ++frame) {
        const int first = std::max(0, frame - framesAroundEvents);
        const auto near = item.targets.rows(first, std::min(length, frame + framesAroundEvents + 1) - first);
        isKept.push_back(frame < longest && std::ranges::contains(near, Target::Present));
    }
    for (int frame = 0; frame < length; ++frame) {
        if (!isKept[frame])
            std::ranges::fill(item.targets.rows(frame, 1), Target::Absent);
    }
    item.lengths.front() = std::min(length, longest);
}

} // namespace earmark
