#include "teaching/simulation.h"

#include "base/error.h"
#include "teaching/part_reporter.h"
#include "teaching/sound_index.h"
#include "workflows/audio_links.h"

namespace earmark {
namespace {

constexpr int passagesAtOnce = 500;

void revealFromQueue(const Rehearsal& rehearsal, const QString& modelPath, const RunSettings& settings, double share,
                     std::vector<Passage>& revealed, Reporter& reporter)
{
    const auto model = modelPath.isEmpty() ? std::nullopt : std::optional(readModelInfo(modelPath));
    std::vector<Passage> picked;
    do {
        const auto copy = rehearsal.copyWith(revealed);
        reconnectAudio(copy->project, reporter);
        buildIndex(rehearsal.recordingsToReview(copy->project), modelPath, settings.compute, reporter);
        QueueSettings queue{passagesAtOnce, rehearsal.unanswerable(), static_cast<std::uint64_t>(settings.seed)};
        std::ranges::copy(revealed, std::back_inserter(queue.skipped));
        picked = pickPassages(copy->project, model, queue);
    } while (!rehearsal.reveal(picked, share, revealed) && !picked.empty());
}

class Simulator {
public:
    Simulator(const Project& project, const Simulation& simulation, Reporter& reporter)
        : m_simulation(simulation), m_reporter(reporter), m_rehearsal(project, simulation.split)
    {
    }

    void addSeed(Picks picks, int seedIndex, SimulatedCurve& curve)
    {
        RunSettings settings = m_simulation.settings;
        settings.seed += seedIndex;
        std::vector<Passage> revealed;
        QString modelPath;
        curve.resize(m_simulation.shares.size());
        for (std::size_t index = 0; index < curve.size(); ++index) {
            const double share = m_simulation.shares[index];
            if (picks == Picks::Queue) {
                revealFromQueue(m_rehearsal, modelPath, settings, share, revealed, m_reporter);
            } else {
                revealed.clear();
                m_rehearsal.reveal(m_rehearsal.shuffledPassages(settings.seed), share, revealed);
            }
            PartReporter part = nextPart();
            const Round round = m_rehearsal.play(revealed, settings, m_simulation.folder, part);
            curve[index].minutes.values.push_back(round.minutes);
            curve[index].f1.values.push_back(round.f1);
            modelPath = round.failure.isEmpty() ? round.modelPath : modelPath;
            tell(round, picks, settings.seed);
        }
    }

    void requireModel(const QString& projectPath) const
    {
        if (!m_hasModel)
            throw Error(projectPath, m_lastFailure);
    }

private:
    PartReporter nextPart()
    {
        const auto rounds = m_simulation.seeds * m_simulation.picks.size() * m_simulation.shares.size();
        return {m_reporter, QObject::tr("Training"), m_roundsBegun++, static_cast<int>(rounds)};
    }

    void tell(const Round& round, Picks picks, int seed)
    {
        m_hasModel = m_hasModel || round.failure.isEmpty();
        m_lastFailure = round.failure;
        const QString title = (picks == Picks::Queue ? QObject::tr("Seed %1, %2 min from the queue:")
                                                     : QObject::tr("Seed %1, %2 min at random:"))
                                  .arg(QString::number(seed), QString::number(round.minutes, 'f', 1));
        m_reporter.note(title + ' ' +
                        (round.failure.isEmpty() ? QObject::tr("F1 %1").arg(100 * round.f1, 0, 'f', 1)
                                                 : QObject::tr("no model, so F1 0 (%1)").arg(round.failure)));
    }

    const Simulation& m_simulation;
    Reporter& m_reporter;
    Rehearsal m_rehearsal;
    int m_roundsBegun = 0;
    bool m_hasModel = false;
    QString m_lastFailure;
};

} // namespace

std::map<Picks, SimulatedCurve> simulateReview(const Project& project, const Simulation& simulation, Reporter& reporter)
{
    if (simulation.settings.seed > std::numeric_limits<int>::max() - simulation.seeds)
        throw Error(QObject::tr("the seed is too high to count up from"));
    Simulator simulator(project, simulation, reporter);
    std::map<Picks, SimulatedCurve> curves;
    for (int seedIndex = 0; seedIndex < simulation.seeds; ++seedIndex) {
        for (const Picks picks : simulation.picks)
            simulator.addSeed(picks, seedIndex, curves[picks]);
        simulator.requireModel(project.path());
    }
    return curves;
}

} // namespace earmark
