#pragma once

#include "labels/label_table.h"

#include <QObject>

namespace earmark {

/// The frequencies that the spectrogram shows. A position runs from 0 at its top edge to 1 at its bottom edge.
class FrequencyAxis : public QObject {
    Q_OBJECT

public:
    /// Shows everything up to half the rate.
    void reset(int sampleRate);

    double highest() const { return m_highest; }
    FrequencyBand visible() const { return m_visible; }

    /// May lie outside 0 to 1.
    double positionOf(double hertz) const;

    /// From 0 to highest().
    double hertzAt(double position) const;

signals:
    void changed();

private:
    double m_highest = 1;
    FrequencyBand m_visible{0, 1};
};

} // namespace earmark
