#pragma once

#include "base/reporter.h"
#include "project/project.h"

#include <set>

namespace earmark {

/// From a few of the file's bytes, and its size. Unlike the fingerprint it needs no decoding, and a lossy file keeps it
/// on a machine whose decoder rounds differently.
QString fileStampOf(const QString& path);

/// A fingerprint for a recording that was added on its header's word, and is yet to be decoded.
QByteArray provisionalFingerprint(const QString& fileStamp);

/// Throws an Error if the file is gone, or no longer holds the audio that the labels belong to.
void requireUnchangedAudio(const Recording& recording);

/// Follows audio whose folder was renamed or moved by one level, and completes provisional recordings.
/// Returns the recordings that are still missing.
std::set<Id> reconnectAudio(Project& project, Reporter& reporter);

/// Looks for the missing recordings anywhere below the folder, by content. Returns the edit that it applied.
Edit relinkFrom(Project& project, const QString& folder, Reporter& reporter);

} // namespace earmark
