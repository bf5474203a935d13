#pragma once

#include "teams/disagreement.h"

#include <QHash>

namespace earmark {

using SplitsByAudio = QHash<QByteArray, std::vector<SplitSpan>>;

/// The splits that the other copy gives some audio.
struct SplitOffer {
    std::vector<SplitSpan> splits;
    int round = -1; ///< Of its latest verdict on them, if there is one
};

using SplitOffers = QHash<QByteArray, SplitOffer>;

/// Gives the recordings the splits that the other copy offers for their fingerprints. Where the two differ, test wins
/// over validation and that over train, throughout a group, and a disagreement is returned with the recording's
/// position. An offer that one of the earlier disagreements has heard is passed over, until the other copy has
/// a verdict that is as late as the one here.
std::vector<std::pair<std::size_t, Disagreement>> mergeSplits(std::vector<Recording>& recordings,
                                                              const SplitOffers& offered,
                                                              const std::map<Id, std::vector<Disagreement>>& earlier);

/// Gives one recording these splits. Identical audio follows, and its group does if the split is whole.
Edit splitChange(const std::vector<Recording>& recordings, Id recordingId, const std::vector<SplitSpan>& splits);

} // namespace earmark
