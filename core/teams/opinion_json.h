#pragma once

#include "teams/disagreement.h"

namespace earmark {

/// The stored form of a disagreement's two sides. A class is stored with its id and its name, so that the labels
/// follow it when it is renamed or merged into another.
class OpinionJson {
public:
    explicit OpinionJson(std::vector<SoundClass> classes) : m_classes(std::move(classes)) {}

    QString write(const Disagreement& disagreement) const;

    enum class Outcome {
        Read,
        ClassesDeleted, ///< Nothing is left to disagree about
        Damaged
    };

    /// Fills in the class and the two sides, without the labels of deleted classes.
    Outcome read(const QString& text, Disagreement& disagreement) const;

private:
    std::vector<SoundClass> m_classes; ///< By id
};

} // namespace earmark
