#include "teaching/learning_curve.h"

#include "base/error.h"

#include <cmath>

namespace earmark {
namespace {

constexpr int fewestPassages = 8;
constexpr int stepsPerPassage = 5;
constexpr int fewestSteps = 300;
constexpr int mostSteps = 1000;

constexpr double leastNoise = 0.01; // Of one training's F1: a few seeds can agree by luck
constexpr double errorsOfMargin = 2;
constexpr double worthwhileGain = 0.03;
constexpr double lowestUsefulF1 = 0.2;

/// The standard deviation between seeds, pooled over the points.
double noiseOf(std::span<const SimulatedPoint> points)
{
    double variance = 0;
    for (const SimulatedPoint& point : points)
        variance += std::pow(point.f1.deviation().value_or(0), 2);
    return std::max(leastNoise, std::sqrt(variance / static_cast<double>(points.size())));
}

QString conclusionFrom(double gain, double margin, bool isUndertrained)
{
    if (gain > margin)
        return QObject::tr("More labelling still helps: the last doubling of the labels changed F1 by %1 ± %2 points.");
    if (isUndertrained)
        return QObject::tr("Trainings this short cannot tell whether more labelling helps: the last doubling of the "
                           "labels changed F1 by %1 ± %2 points.");
    if (gain + margin < worthwhileGain)
        return QObject::tr("More labels of the same kind help little: the last doubling changed F1 by %1 ± %2 points.");
    return QObject::tr("It is too close to tell whether more labelling helps: the last doubling of the labels changed "
                       "F1 by %1 ± %2 points.");
}

} // namespace

LearningCurve measureLearningCurve(const Project& project, RunSettings settings, int seeds, Reporter& reporter)
{
    const auto passages = static_cast<int>(Rehearsal(project, Split::Validation).shuffledPassages(0).size());
    if (passages < fewestPassages)
        throw Error(project.path(), QObject::tr("a learning curve needs at least %1 checked passages in the training "
                                                "split, and there are %2; review more first")
                                        .arg(fewestPassages)
                                        .arg(passages));
    // All shares get the same training, or its length would pass for what the labels add.
    const int neededSteps = std::max(fewestSteps, stepsPerPassage * passages);
    settings.steps = settings.steps > 0 ? settings.steps : std::min(mostSteps, neededSteps);
    settings.without.insert(Method::Unlabelled);
    const QTemporaryDir folder;
    const Simulation simulation{folder.path(), settings, {0.25, 0.5, 1}, seeds, {Picks::Random}, Split::Validation};
    return {simulateReview(project, simulation, reporter).at(Picks::Random), settings.steps < neededSteps};
}

QString verdictOn(const LearningCurve& curve)
{
    const auto lastTwo = std::span(curve.points).last(2);
    const Spread& all = lastTwo[1].f1;
    if (all.mean() < lowestUsefulF1)
        return QObject::tr("Short trainings on these labels find too little to judge by, so label more.");
    const double gain = all.mean() - lastTwo[0].f1.mean();
    const double margin = errorsOfMargin * noiseOf(lastTwo) * std::sqrt(2 / static_cast<double>(all.values.size()));
    return conclusionFrom(gain, margin, curve.isUndertrained)
        .arg((gain < 0 ? "" : "+") + QString::number(100 * gain, 'f', 1), QString::number(100 * margin, 'f', 1));
}

} // namespace earmark
