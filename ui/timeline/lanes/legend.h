#pragma once

#include "timeline/state/timeline_state.h"

#include <QWidget>

namespace earmark {

class LabellingState;
class LaneSymbols;

/// One line that says what the symbols in the lanes mean, and gives the times of the selection.
class Legend : public QWidget {
    Q_OBJECT

public:
    explicit Legend(TimelineState& state, QWidget* parent = nullptr);

    QSize sizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Entry {
        QString name;
        QString meaning;
        void (*draw)(LaneSymbols& symbols, const QRectF& swatch) = nullptr;
        QRect rect;
    };

    /// As many as fit beside the read-out.
    std::vector<Entry> entries() const;
    QString readout() const;

    const TimelineState& m_state;
    const LabellingState& m_labelling;
};

} // namespace earmark
