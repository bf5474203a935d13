#pragma once

#include <QStringList>

#include <memory>
#include <vector>

namespace earmark {

/// Finds the audio file that a label file means by a name, in constant time for each name.
class NameMatcher {
public:
    /// Names may have folders in front of them.
    explicit NameMatcher(const QStringList& names);
    ~NameMatcher();

    /// Indices of the names that fit best: none, one, or several if it is ambiguous. From best to worst: the same
    /// name; one name is the other with more folders in front; the same without extensions; the same in any letter
    /// case. Backslashes count as slashes. a/x.wav never fits b/x.wav.
    std::vector<int> candidates(const QString& name) const;

private:
    struct Index;
    std::unique_ptr<Index> m_index;
};

} // namespace earmark
