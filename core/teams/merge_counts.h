#pragma once

#include <QStringList>

namespace earmark {

/// What merging one other copy did.
struct MergeCounts {
    QString source; ///< Its file name, with its folder if the project has the same

    qint64 recordingsMatched = 0;
    qint64 recordingsAdded = 0;
    qint64 audioMissing = 0; ///< Of the added recordings
    QStringList classesAdded;
    QList<std::pair<QString, QString>> classesRenamed; ///< Their name, and the one here
    QList<std::pair<QString, QString>> classesAlike;   ///< An added name, and one that differs only in letter case

    // Each of the other's events is counted in one of these four.
    qint64 eventsShared = 0;
    qint64 eventsAgreed = 0;
    qint64 eventsTaken = 0;
    qint64 eventsDisputed = 0;

    qint64 eventsCompleted = 0; ///< Those here that gained a note, a band, a channel or a class
    qint64 eventsSetAside = 0;  ///< Those here that went into a disagreement
    qint64 eventsOverruled = 0; ///< Those here that their verdicts went against
    qint64 recordingsChecked = 0;
    qint64 tagsTaken = 0;
    qint64 splitsTaken = 0;
    qint64 splitsMoved = 0;
    qint64 disagreementsOpened = 0;
    qint64 disagreementsSettled = 0; ///< Their verdicts that were taken over
};

} // namespace earmark
