#include "timeline/waveform/peak_store.h"

namespace earmark {
namespace {

constexpr int finestWholeLevel = 8;
constexpr std::int64_t mostWholeBlocks = 1 << 20;
constexpr std::int64_t samplesPerSweepStep = 1 << 22;

// A view that is wider than this waits for the sweep, instead of reading the same samples beside it.
constexpr int coarsestDetailLevel = 12;

// Detail serves this many levels of zooming in before it is read again.
constexpr int spareLevels = 2;

} // namespace

PeakStore::PeakStore()
{
    connect(&m_workers, &AudioWorkers::failed, this, &PeakStore::failed);
}

void PeakStore::setSource(std::shared_ptr<SampleSource> source, std::int64_t length)
{
    int level = finestWholeLevel;
    while (length >> level > mostWholeBlocks)
        ++level;
    m_source = std::move(source);
    m_whole = PeakPyramid(level);
    m_detail = PeakPyramid();
    m_requested = {};
    m_sweep = m_detailJob = nullptr;
    setLength(length);
}

void PeakStore::setLength(std::int64_t length)
{
    m_length = length;
    if (!m_sweep)
        sweepOn();
}

void PeakStore::sweepOn()
{
    m_sweep = nullptr;
    const SampleSpan span{m_whole.covered().end, std::min(m_whole.covered().end + samplesPerSweepStep, m_length)};
    if (!m_source || span.isEmpty())
        return;
    m_sweep = m_workers.start(m_source, [this, span, level = m_whole.level()](const SampleReader& read) {
        return [this, span, peaks = readPeaks(read, span, level)] {
            m_whole.append(peaks);
            sweepOn();
            emit peaksArrived(span);
        };
    });
}

void PeakStore::request(int level, SampleSpan span)
{
    const auto widened = [&](std::int64_t margin) {
        return SampleSpan{span.start - margin, span.end + margin}.intersected({0, m_length});
    };
    // With a margin, so that the next stretch is there before a pan reaches it.
    const SampleSpan needed = widened(span.length() / 4);
    const bool isInWhole = m_whole.level() <= level && (m_whole.covers(span) || level > coarsestDetailLevel);
    const bool isRequested = m_requestedLevel <= level && m_requested.intersected(needed) == needed;
    if (!m_source || isInWhole || isRequested)
        return;

    m_requestedLevel = std::max(0, level - spareLevels);
    m_requested = widened(span.length());
    m_detailJob =
        m_workers.start(m_source, [this, wanted = m_requested, fine = m_requestedLevel](const SampleReader& read) {
            PeakPyramid computed(fine, wanted.start);
            computed.append(readPeaks(read, wanted, fine));
            return [this, detail = std::move(computed)] {
                m_detail = detail;
                m_detailJob = nullptr;
                emit peaksArrived(m_detail.covered());
            };
        });
}

const PeakPyramid& PeakStore::bestFor(SampleSpan span) const
{
    return m_detail.covers(span) && (m_detail.level() < m_whole.level() || !m_whole.covers(span)) ? m_detail : m_whole;
}

} // namespace earmark
