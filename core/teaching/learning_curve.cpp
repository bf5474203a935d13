#include "teaching/learning_curve.h"

#include "base/error.h"

#include <cmath>

namespace earmark {
namespace {

constexpr int fewestPassages = 8; // So that the smallest share has one
constexpr int shortTrainingSteps = 250;
constexpr double leastNoise = 0.01; // Of one training's F1: a few seeds can agree by luck
constexpr double worthwhileGain = 0.03;
constexpr double lowestUsefulF1 = 0.2;
constexpr double errorsOfMargin = 2;

/// The standard deviation between seeds, pooled over the points. The first is left out, as tiny shares vary far more.
double noiseOf(const SimulatedCurve& curve)
{
    double variance = 0;
    for (const SimulatedPoint& point : std::span(curve).subspan(1))
        variance += std::pow(point.f1.deviation().value_or(0), 2);
    return std::max(leastNoise, std::sqrt(variance / static_cast<double>(curve.size() - 1)));
}

} // namespace

SimulatedCurve measureLearningCurve(const Project& project, RunSettings settings, int seeds, Reporter& reporter)
{
    if (const auto passages = std::ssize(Rehearsal(project, Split::Validation).shuffledPassages(0));
        passages < fewestPassages)
        throw Error(project.path(), QObject::tr("a learning curve needs at least %1 checked passages in the training "
                                                "split, and there are %2; review more first")
                                        .arg(fewestPassages)
                                        .arg(passages));
    settings.steps = settings.steps > 0 ? settings.steps : shortTrainingSteps;
    // The hidden audio would give the smaller shares a second stage, which all the labels would lack.
    settings.without.insert(Method::Unlabelled);
    const QTemporaryDir folder;
    const Simulation simulation{folder.path(), settings,        {0.125, 0.25, 0.5, 1},
                                seeds,         {Picks::Random}, Split::Validation};
    return simulateReview(project, simulation, reporter).at(Picks::Random);
}

QString verdictOn(const SimulatedCurve& curve)
{
    const Spread& all = curve.back().f1;
    if (all.mean() < lowestUsefulF1)
        return QObject::tr("Short trainings on these labels find too little to judge by, so label more.");
    const double gain = all.mean() - curve[curve.size() - 2].f1.mean();
    const double margin = errorsOfMargin * noiseOf(curve) * std::sqrt(2 / static_cast<double>(all.values.size()));
    const QString text =
        gain > margin ? QObject::tr("More labelling still helps: the last doubling of the labels changed F1 by %1 ± %2 "
                                    "points.")
        : gain + margin < worthwhileGain
            ? QObject::tr("More labels of the same kind help little: the last doubling changed F1 by %1 ± %2 points.")
            : QObject::tr("It is too close to tell whether more labelling helps: the last doubling of the labels "
                          "changed F1 by %1 ± %2 points.");
    return text.arg((gain < 0 ? "" : "+") + QString::number(100 * gain, 'f', 1), QString::number(100 * margin, 'f', 1));
}

} // namespace earmark
