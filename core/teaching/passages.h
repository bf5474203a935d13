#pragma once

#include "teaching/review_queue.h"

namespace earmark {

/// Ten seconds, or less where frames are so short that so much could not be seen at once.
double passageSeconds(const Recording& recording, const std::optional<ModelInfo>& model);

/// Cuts each span into equal passages, as near to that length as can be.
std::vector<Passage> passagesIn(const Recording& recording, const SampleSpans& spans, double seconds);

/// For each recording, the time that is in none of these splits, and will not follow its group into one.
std::vector<SampleSpans> timeOutside(const std::vector<Recording>& recordings, const std::vector<Split>& splits);

/// The time of the items' spans, by one of their ids.
template <typename Item>
std::map<Id, SampleSpans> timeBy(const std::vector<Item>& items, Id Item::* key)
{
    std::map<Id, std::vector<SampleSpan>> spans;
    for (const Item& item : items)
        spans[item.*key].push_back(item.span);
    std::map<Id, SampleSpans> time;
    for (auto& [id, own] : spans)
        time[id] = SampleSpans(std::move(own));
    return time;
}

} // namespace earmark
