// choosing_quality PROJECT [MODEL]
// Searches for labelled events of the training and validation splits in the other recordings of those splits, and
// counts how many of the first ten matches are of the same class. Run `earmark index` first, with the model or
// --no-model.

#include "embedding/point_block.h"
#include "project/project.h"
#include "synthesis/random.h"
#include "teaching/similar_sounds.h"

#include <QCoreApplication>

#include <cstdio>

using namespace earmark;

namespace {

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

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList words = QCoreApplication::arguments();
    const Project project = Project::open(words.value(1));
    const auto model = words.size() > 2 ? std::optional(readModelInfo(words[2])) : std::nullopt;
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
