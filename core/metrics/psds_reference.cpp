#include "metrics/psds_reference.h"

namespace earmark {

TrueEvents::TrueEvents(const ClassComparison& labelled)
    : m_classIndex(labelled.classIndex), m_events(labelled.reference)
{
    if (labelled.known)
        m_known = labelled.known->united(m_events);
    for (const SecondSpan& event : m_events)
        m_lengthBefore.push_back(m_lengthBefore.back() + event.length());
}

Span<std::size_t> TrueEvents::overlapping(SecondSpan time) const
{
    const auto first = std::ranges::upper_bound(spans(), time.start, {}, &SecondSpan::end);
    const auto end = std::ranges::lower_bound(first, spans().end(), time.end, {}, &SecondSpan::start);
    return {static_cast<std::size_t>(first - spans().begin()), static_cast<std::size_t>(end - spans().begin())};
}

double TrueEvents::overlap(SecondSpan time) const
{
    const auto [first, end] = overlapping(time);
    if (first == end)
        return 0;
    return m_lengthBefore[end] - m_lengthBefore[first] - std::max(0.0, time.start - spans()[first].start) -
           std::max(0.0, spans()[end - 1].end - time.end);
}

double TrueEvents::lengthWhereKnown(const TrueEvents& other) const
{
    if (!other.known() || m_events.isEmpty())
        return m_lengthBefore.back();
    double length = 0;
    for (const SecondSpan& known : *other.known())
        length += overlap(known);
    return length;
}

void PsdsReference::addFile(const FileComparison& file, double duration)
{
    File& added = m_files.emplace_back(File{duration});
    for (const ClassComparison& labelled : file) {
        TrueEvents events(labelled);
        const auto place = std::ranges::lower_bound(m_scoredClasses, labelled.classIndex);
        if (!events.spans().empty() && (place == m_scoredClasses.end() || *place != labelled.classIndex))
            m_scoredClasses.insert(place, labelled.classIndex);
        if (!events.spans().empty() || labelled.known)
            added.classes.push_back(std::move(events));
    }
    std::ranges::sort(added.classes, {}, &TrueEvents::classIndex);
}

const TrueEvents& PsdsReference::of(int file, int classIndex) const
{
    const auto classes = classesIn(file);
    const auto found = std::ranges::lower_bound(classes, classIndex, {}, &TrueEvents::classIndex);
    return found != classes.end() && found->classIndex() == classIndex ? *found : m_none;
}

} // namespace earmark
