#pragma once

#include "base/error.h"
#include "base/reporter.h"
#include "metrics/tagging_metrics.h"
#include "project/project.h"

#include <QMap>

namespace earmark {

/// What a system says of one class in one recording.
struct ClassEstimate {
    std::vector<SecondSpan> events;
    bool isTagged = false;
    std::optional<double> tagScore;
};

/// What people know of one recording, in the part of it that is scored.
struct ReferenceRecording {
    Recording recording;
    RecordingLabels labels;
    SampleSpans scope;
    bool isTimed = false; ///< It counts for segments and events
    ClipTags tags;        ///< By class, without estimates; empty unless all of the recording is scored

    // These take an estimate for each class.
    FileComparison compareEvents(const std::vector<Id>& classIds, const std::vector<ClassEstimate>& estimates) const;
    ClipTags compareTags(const std::vector<ClassEstimate>& estimates) const;
};

/// The labelled audio of a split, against which a system is scored.
struct SplitReference {
    QStringList classNames;
    std::vector<Id> classIds;
    std::vector<ReferenceRecording> recordings;
};

class NothingToScore : public Error {
public:
    using Error::Error;
};

/// The test split loses the audio that was learned from, which is given by fingerprint.
/// Throws NothingToScore if nothing is left.
SplitReference readSplitReference(const Project& project, Split split, const QMap<QByteArray, SampleSpans>& learnedFrom,
                                  Reporter& reporter);

} // namespace earmark
