#include "workflows/recording_matches.h"

#include <QFileInfo>

#include <array>

namespace earmark {

std::vector<std::optional<std::size_t>> matchRecordings(const std::vector<Recording>& mine,
                                                        const std::vector<Recording>& theirs)
{
    // Paths and names only tell identical audio apart. A lossy file may decode a little differently on another machine,
    // but its stamp stays.
    using Key = QString (*)(const Recording&);
    const std::array<Key, 4> keys = {
        [](const Recording& one) -> QString { return one.fingerprint + ' ' + one.path; },
        [](const Recording& one) -> QString { return one.fingerprint + ' ' + QFileInfo(one.name).fileName(); },
        [](const Recording& one) { return QString::fromLatin1(one.fingerprint); },
        [](const Recording& one) { return one.fileStamp; }};

    std::vector<std::optional<std::size_t>> matches(theirs.size());
    std::vector<bool> isUsed(mine.size());
    for (const Key key : keys) {
        std::multimap<std::pair<int, QString>, std::size_t> unused;
        for (std::size_t own = 0; own < mine.size(); ++own) {
            if (!isUsed[own] && !key(mine[own]).isEmpty())
                unused.emplace(std::pair(mine[own].sampleRate, key(mine[own])), own);
        }
        for (std::size_t other = 0; other < theirs.size(); ++other) {
            const std::pair wanted(theirs[other].sampleRate, key(theirs[other]));
            if (const auto found = unused.lower_bound(wanted);
                !matches[other] && found != unused.end() && found->first == wanted) {
                matches[other] = unused.extract(found).mapped();
                isUsed[*matches[other]] = true;
            }
        }
    }
    return matches;
}

} // namespace earmark
