#pragma once

#include "base/reporter.h"
#include "runs/run_settings.h"
#include "teaching/review_queue.h"

#include <QTemporaryDir>

namespace earmark {

/// What training on some of the labels gave.
struct Round {
    double minutes = 0; ///< Of the audio whose labels were revealed
    double f1 = 0;      ///< Over 50 ms segments
    QString modelPath;
    QString failure; ///< Why there is no model, as when the labels hold no event
};

/// A project as it would be if people had reviewed only some of its training split. The project itself is only read.
/// The hidden labels are events and checked time; tags of the training split are left out.
class Rehearsal {
public:
    struct Copy {
        QTemporaryDir folder;
        Project project = Project::openOrCreate(folder.filePath("copy.earmark"));
    };

    /// Throws an Error that says what is needed if the training split or the scored one has no event.
    Rehearsal(const Project& project, Split scoredSplit);

    /// The recordings that have hidden labels.
    std::vector<Recording> recordingsToReview(const Project& copy) const;

    /// All the time that has hidden labels.
    std::vector<Passage> shuffledPassages(std::uint64_t seed) const;

    /// All the time that has none, about which a reviewer would have no answer.
    std::vector<Passage> unanswerable() const;

    /// Reveals passages in their order, until that share of the hidden time is revealed. Returns whether it is.
    bool reveal(const std::vector<Passage>& passages, double share, std::vector<Passage>& revealed) const;

    std::unique_ptr<Copy> copyWith(const std::vector<Passage>& revealed) const;

    /// Trains and scores as a comparison does, and so takes up what the folder holds of the same round.
    /// Throws Cancelled if the reporter asks to stop.
    Round play(const std::vector<Passage>& revealed, const RunSettings& settings, const QString& folder,
               Reporter& reporter) const;

private:
    struct Audio {
        Recording recording;
        RecordingLabels labels;
        SampleSpans hidden;
    };

    double secondsOf(const Passage& passage) const;
    void requireEvents(const QString& projectPath, Split split) const;

    Split m_scoredSplit;
    std::vector<SoundClass> m_classes;
    std::map<Id, Audio> m_audio;
    double m_hiddenSeconds = 0;
};

} // namespace earmark
