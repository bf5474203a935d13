#pragma once

#include "learning/architectures.h"
#include "project/project.h"
#include "runs/clip.h"

namespace earmark {

/// Finds the stretches of a project's audio that a network can learn from or be judged on.
class ProjectClips {
public:
    /// The recordings carry the splits, which need not be stored yet.
    ProjectClips(const Project& project, const std::vector<Recording>& recordings, const Architecture& architecture);

    /// The labelled stretches, with a chunk of context around them as far as the split reaches. With `usesTags`, a
    /// tagged recording is one whole clip. In training its tags are those that say more than its frames do.
    std::vector<Clip> labelled(Split split, const std::vector<SoundClass>& classes, bool usesTags) const;

    /// Clips of tagWindowSeconds or less of which nothing is known, from the training split and from recordings
    /// without a split. If they exceed the frames that are wanted, each recording gives an equal share.
    std::vector<Clip> unlabelled(std::int64_t wantedFrames) const;

    /// Of the training recordings, those with a present tag and no event outnumber those with events.
    bool isMostlyTagged() const { return m_onlyTagged > m_withEvents; }
    int onlyTaggedRecordings() const { return m_onlyTagged; }

private:
    struct Audio {
        std::shared_ptr<const Recording> recording;
        RecordingLabels labels;
    };

    Architecture m_architecture;
    std::vector<Audio> m_audio; ///< Without the recordings of the test split
    int m_onlyTagged = 0;
    int m_withEvents = 0;
};

} // namespace earmark
