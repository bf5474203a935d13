#pragma once

#include "base/reporter.h"
#include "project/project.h"
#include "scoring/label_comparison.h"

namespace earmark {

/// Checked time has no author, and most label files have none at all. Without it, a person is taken to have looked
/// this far to each side of their events.
constexpr int lookedAroundSeconds = 30;

/// The first annotator is the reference.
struct AnnotatorChoice {
    std::optional<QString> firstAuthor;  ///< Not set: all of the project's labels
    std::optional<QString> secondAuthor; ///< Another author of the project, unless there is a path
    QString secondPath;                  ///< Another project, a label file, or a folder of those
    bool isWhole = false; ///< Without checked time, a person has looked at all of a recording that they labelled
};

struct AnnotatorComparison {
    std::array<QString, 2> names;
    LabelComparison comparison;
    double seconds = 0;  ///< That both have looked at, for any class
    QString explanation; ///< Why nothing can be compared, if so
    QStringList notes;
};

/// Sorted. An event without an author has an empty one.
QStringList authorsOf(const Project& project, Reporter& reporter);

/// For people to read.
QString authorName(const QString& author);

/// Over all splits, in the time that both have looked at. Changes no label. Throws an Error if a file cannot be read,
/// or if an author has no event.
AnnotatorComparison compareAnnotators(const Project& project, const AnnotatorChoice& choice, Reporter& reporter);

} // namespace earmark
