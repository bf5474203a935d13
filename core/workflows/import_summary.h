#pragma once

#include "project/edit.h"

namespace earmark {

/// Where each row of the label files goes. The counts from events to passedOver add up to rows.
struct ImportSummary {
    std::int64_t rows = 0;
    std::int64_t events = 0;
    std::int64_t tags = 0;
    std::int64_t proposals = 0;
    std::int64_t duplicates = 0; ///< Already there
    std::int64_t skipped = 0;    ///< By choice
    std::int64_t withoutRecording = 0;
    std::int64_t refused = 0;                   ///< In files that could be read, but are left out for a fault
    std::map<QString, std::int64_t> passedOver; ///< By reason

    int files = 0; ///< That are not left out
    int recordings = 0;
    int checkedRecordings = 0;
    QStringList newClasses;
    std::int64_t checkedWithoutNewClasses = 0; ///< Other recordings, checked before those classes existed
    std::int64_t cutShort = 0;
    std::int64_t withoutChannel = 0; ///< Events on a channel that their recording lacks
    std::int64_t noLongerAbsent = 0; ///< Tags of a class that an earlier table of tags had left out

    Edit applied; ///< Empty for a plan
};

enum class ImportStage { Planned, Done };

/// A count for each fate of a row, and its wording. They add up to the rows that were read.
std::vector<std::pair<std::int64_t, QString>> accounting(const ImportSummary& summary, ImportStage stage);

/// What else changes, as sentences.
QStringList sideEffects(const ImportSummary& summary);

/// One line about a finished import.
QString describe(const ImportSummary& summary);

} // namespace earmark
