#pragma once

#include "timeline/waveform/peak_pyramid.h"
#include "timeline/workers/audio_workers.h"

namespace earmark {

/// The waveform, computed on workers: coarsely for the whole recording, from its start on, and finely around the view.
/// Its size does not grow beyond some megabytes with the recording's length. For the GUI thread only.
class PeakStore : public QObject {
    Q_OBJECT

public:
    PeakStore();

    /// Forgets everything. The source may be null.
    void setSource(std::shared_ptr<SampleSource> source, std::int64_t length);
    void setLength(std::int64_t length);

    /// Starts on blocks of at most 2^level samples for the span and its surroundings, unless they are there.
    void request(int level, SampleSpan span);
    bool isWorking() const { return m_sweep || m_detailJob; }

    const PeakPyramid& whole() const { return m_whole; }

    /// The finest there is for the span.
    const PeakPyramid& bestFor(SampleSpan span) const;

signals:
    void peaksArrived(earmark::SampleSpan span);
    void failed(const QString& message);

private:
    void sweepOn();

    std::shared_ptr<SampleSource> m_source;
    std::int64_t m_length = 0;
    PeakPyramid m_whole;
    PeakPyramid m_detail;
    int m_requestedLevel = 0;
    SampleSpan m_requested;
    AudioWorkers m_workers{2};
    AudioWorkers::Job m_sweep;
    AudioWorkers::Job m_detailJob;
};

} // namespace earmark
