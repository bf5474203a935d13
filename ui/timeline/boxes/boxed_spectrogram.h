#pragma once

#include "timeline/spectrogram/spectrogram_view.h"

namespace earmark {

/// The spectrogram with time-frequency boxes over it.
class BoxedSpectrogram : public SpectrogramView {
    Q_OBJECT

public:
    using SpectrogramView::SpectrogramView;
};

} // namespace earmark
