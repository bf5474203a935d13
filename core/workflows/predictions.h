#pragma once

#include "model/post_processor.h"
#include "project/edit.h"

namespace earmark {

struct Proposal {
    Id classId = 0;
    SampleSpan span;
    double confidence = 0; ///< The mean score
    bool isOpen = true;    ///< Waits for review: people know less than half of it

    bool operator==(const Proposal&) const = default;
};

struct ClassScores {
    std::vector<ScoreLevel> levels; ///< Frame i covers the time from i / frameRate to (i + 1) / frameRate
    double threshold = 0;
};

/// What a model says about one recording. It is derived from the model and the audio, and never stored with labels.
struct Prediction {
    int frameRate = 0;
    QByteArray modelChecksum;
    std::map<Id, ClassScores> scores; ///< By the project's class; a class that the model lacks is missing
    std::vector<Proposal> proposals;  ///< By start
};

/// Works out isOpen for each proposal.
void markReviewed(std::vector<Proposal>& proposals, const RecordingLabels& labels);

/// Makes events, and checks their spans, so that what is later trimmed from them is absent.
Edit acceptance(Id recordingId, const std::vector<Proposal>& proposals);

/// Checks the spans, each for its own class.
Edit rejection(Id recordingId, const std::vector<Proposal>& proposals);

} // namespace earmark
