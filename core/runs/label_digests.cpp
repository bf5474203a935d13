#include "runs/label_digests.h"

#include "base/disk_cache.h"

#include <QCryptographicHash>
#include <QtEndian>

namespace earmark {
namespace {

constexpr int blockSeconds = 4;

} // namespace

SampleSpans heldOutSpans(const Recording& recording)
{
    return recording.spansIn(Split::Validation).united(recording.spansIn(Split::Test));
}

SampleSpans teachingSpans(const Recording& recording)
{
    return SampleSpans({recording.whole()}).without(heldOutSpans(recording));
}

std::vector<LabelledBlock> labelledBlocks(const Recording& recording, const RecordingLabels& labels)
{
    const SampleSpans scope = teachingSpans(recording);
    const std::int64_t length = std::int64_t{blockSeconds} * recording.sampleRate;
    std::map<std::int64_t, std::vector<std::int64_t>> contents;
    const auto note = [&](std::int64_t kind, const SampleSpans& spans) {
        for (const SampleSpan& span : spans.intersected(scope)) {
            for (auto block = span.start / length; block * length < span.end; ++block) {
                const SampleSpan part = span.intersected({block * length, (block + 1) * length});
                contents[block].insert(contents[block].end(), {kind, part.start, part.end});
            }
        }
    };
    std::map<Id, std::vector<SampleSpan>> events;
    for (const Event& event : labels.events)
        events[event.classId].push_back(event.covered());
    for (const auto& [classId, spans] : events)
        note(classId, SampleSpans(spans));
    for (const auto& [classId, spans] : labels.checked)
        note(-classId, spans);

    std::vector<LabelledBlock> blocks;
    for (const auto& [block, numbers] : contents) {
        const QByteArray hash =
            QCryptographicHash::hash(recording.fingerprint + bytesOf(numbers), QCryptographicHash::Md5);
        blocks.push_back({recording.whole().intersected({block * length, (block + 1) * length}),
                          qFromLittleEndian<std::uint32_t>(hash.constData())});
    }
    return blocks;
}

std::vector<std::uint32_t> labelDigestsOf(const Project& project)
{
    std::vector<std::uint32_t> digests;
    for (const Recording& recording : project.recordings())
        std::ranges::transform(labelledBlocks(recording, project.labels(recording.id)), std::back_inserter(digests),
                               &LabelledBlock::digest);
    std::ranges::sort(digests);
    return digests;
}

} // namespace earmark
