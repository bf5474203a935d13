// choosing_quality PROJECT [MODEL]
// Searches for labelled events of the training and validation splits in the other recordings of those splits, and
// counts how many of the first ten matches are of the same class. Run `earmark index` first, with the model or
// --no-model.
// Without a model it also counts what the queue's picks and random ones hold, with all training labels hidden.

#include "embedding/point_block.h"
#include "synthesis/random.h"
#include "teaching/rehearsal.h"
#include "teaching/similar_sounds.h"

#include <QCoreApplication>

#include <cstdio>

using namespace earmark;

namespace {

constexpr int seeds = 20;
constexpr int mostPicks = 4000;
constexpr int enoughEvents = 3;
constexpr int mostExamples = 400;
constexpr int judgedMatches = 10;
constexpr int requestedMatches = 30; // Some lie in the example's own recording

/// It shares half of the shorter one's time with an event of the class.
bool isRight(const std::vector<Event>& events, const SimilarSound& match, Id classId)
{
    return std::ranges::any_of(events, [&](const Event& event) {
        return event.recordingId == match.recordingId && event.classId == classId &&
               2 * event.span.intersected(match.span).length() >= std::min(event.span.length(), match.span.length());
    });
}

void judgeSearch(const Project& project, const std::optional<ModelInfo>& model)
{
    std::vector<Recording> recordings = project.recordings();
    std::erase_if(recordings, [](const Recording& recording) { return !recording.spansIn(Split::Test).isEmpty(); });
    std::vector<Event> events;
    for (const Recording& recording : recordings)
        std::ranges::move(project.labels(recording.id).events, std::back_inserter(events));

    Random random(1);
    int right = 0;
    int rightByChance = 0;
    const std::vector<int> rows = randomRows(static_cast<int>(events.size()), mostExamples, 1);
    for (const int row : rows) {
        const Event& event = events[row];
        auto matches =
            findSimilarSounds({event.recordingId, event.span, event.band}, recordings, model, requestedMatches);
        std::erase_if(matches, [&](const SimilarSound& match) { return match.recordingId == event.recordingId; });
        for (int rank = 0; rank < judgedMatches; ++rank) {
            right += rank < std::ssize(matches) && isRight(events, matches[rank], event.classId) ? 1 : 0;
            const Recording& any = random.oneOf(recordings);
            const auto start = random.whole(0, std::max<std::int64_t>(0, any.length - event.span.length()));
            rightByChance += isRight(events, {any.id, {start, start + event.span.length()}}, event.classId) ? 1 : 0;
        }
    }
    const double judged = static_cast<double>(rows.size()) * judgedMatches;
    std::printf("%zu examples: %.1f%% of the first ten are right, and %.1f%% by chance\n", rows.size(),
                100 * right / judged, 100 * rightByChance / judged);
}

/// Prints the mean over the orders.
void printYield(const Project& project, const Rehearsal& rehearsal, const std::vector<std::vector<Passage>>& orders,
                double share)
{
    const double weight = 1 / static_cast<double>(orders.size());
    double events = 0;
    double classes = 0;
    for (const std::vector<Passage>& order : orders) {
        std::vector<Passage> revealed;
        rehearsal.reveal(order, share, revealed);
        std::map<Id, int> eventsByClass;
        for (const Passage& passage : revealed) {
            for (const Event& event : project.labels(passage.recordingId).events) {
                if (!passage.span.contains(event.span.start))
                    continue;
                events += weight;
                classes += ++eventsByClass[event.classId] == enoughEvents ? weight : 0;
            }
        }
    }
    std::printf(" %6.1f events, %4.1f classes with %d or more", events, classes, enoughEvents);
}

void judgeQueue(const Project& project)
{
    const Rehearsal rehearsal(project, Split::Validation);
    const std::vector<Passage> queue =
        pickPassages(rehearsal.copyWith({})->project, std::nullopt, {mostPicks, rehearsal.unanswerable()});
    std::vector<std::vector<Passage>> shuffles(seeds);
    for (int seed = 0; seed < seeds; ++seed)
        shuffles[seed] = rehearsal.shuffledPassages(seed);
    for (const double share : {0.05, 0.1, 0.2, 0.4}) {
        std::printf("%2.0f%%  queue:", 100 * share);
        printYield(project, rehearsal, {queue}, share);
        std::printf("  random:");
        printYield(project, rehearsal, shuffles, share);
        std::printf("\n");
    }
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList words = QCoreApplication::arguments();
    const Project project = Project::open(words.value(1));
    const auto model = words.size() > 2 ? std::optional(readModelInfo(words[2])) : std::nullopt;
    judgeSearch(project, model);
    if (!model)
        judgeQueue(project);
}
