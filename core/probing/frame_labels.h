#pragma once

#include "probing/frame_plot.h"

namespace earmark {

/// An event behind some chosen frames, or a place where no event is behind them.
struct FrameSource {
    Id recordingId = 0;
    SampleSpan span;
    std::optional<Event> event; ///< As it is now
    int label = 0;              ///< The event's class or the background, as in FrameLabels::classes()
    int found = 0;              ///< What the model finds in most of the chosen frames, likewise
    int middleFrame = 0;        ///< Of the chosen ones, as its place in the sample
    int chosenFrames = 0;
    int plottedFrames = 0;
    bool isEdited = false; ///< The frames no longer have the label for which they were sampled
};

struct FramePlace {
    Recording recording;
    SampleSpan frame;
    SampleSpan event; ///< Of the first event behind the frame; empty if there is none
};

/// What a project says now of the frames of a sample, which may be older than its latest edits. Threads can share it.
class FrameLabels {
public:
    /// Reads the labels of every recording that has frames.
    FrameLabels(const Project& project, std::shared_ptr<const FrameProbe> probe, Reporter& reporter);

    /// A frame keeps its sampled class while an event of that class touches it. Otherwise it has the class of some
    /// event that does, or is background.
    const FrameClasses& classes() const { return m_classes; }

    /// 0 for the background, and for events without a class.
    Id classIdOf(int label) const { return m_classIds[label]; }

    /// Takes places in the sample. What the model takes for another class comes first, and then what has most frames.
    std::vector<FrameSource> sourcesOf(const std::vector<int>& chosenFrames) const;

    /// Not set if the recording has been removed.
    std::optional<FramePlace> placeOf(int frame) const;

private:
    struct EventFrames {
        Event event;
        int label = 0;
        std::vector<int> frames; ///< Those that it is behind
    };

    void readClasses(const Project& project);
    void addEvents(const std::vector<Event>& events, const Recording& recording, Span<int> frames);
    const Recording* recordingOf(int frame) const;
    SampleSpan spanOf(int frame) const;
    FrameSource sourceOf(const std::vector<int>& frames) const;
    void addPlaces(const std::vector<int>& frames, std::vector<FrameSource>& sources) const;

    std::shared_ptr<const FrameProbe> m_probe;
    std::map<Id, Recording> m_recordings;
    FrameClasses m_classes;
    std::vector<Id> m_classIds;
    std::vector<EventFrames> m_events;
};

/// Changes the class of the events and nothing else of them. The project refuses it if any has changed meanwhile.
Edit relabelling(const std::vector<Event>& events, Id classId);

} // namespace earmark
