#include "labels/name_matching.h"

#include "labels/file_names.h"

#include <QHash>

namespace earmark {
namespace {

using Indices = std::vector<int>;

/// Composed, because macOS stores an accent apart from its letter.
QString canonical(const QString& name)
{
    return name.normalized(QString::NormalizationForm_C).replace(u'\\', u'/');
}

/// Empty if there is no folder to take off.
QString withoutFirstFolder(const QString& path)
{
    const qsizetype slash = path.indexOf(u'/');
    return slash < 0 ? QString() : path.sliced(slash + 1);
}

/// Finds the paths that equal a path, or else differ from it by leading folders and share the most with it.
class PathIndex {
public:
    void add(const QString& path, int index)
    {
        m_byWhole[path].push_back(index);
        for (QString tail = withoutFirstFolder(path); !tail.isEmpty(); tail = withoutFirstFolder(tail))
            m_byTail[tail].push_back(index);
    }

    Indices find(const QString& path) const
    {
        Indices found = m_byWhole.value(path);
        if (found.empty())
            found = m_byTail.value(path);
        for (QString tail = withoutFirstFolder(path); found.empty() && !tail.isEmpty(); tail = withoutFirstFolder(tail))
            found = m_byWhole.value(tail);
        return found;
    }

private:
    QHash<QString, Indices> m_byWhole;
    QHash<QString, Indices> m_byTail;
};

/// Finds paths with their extensions, or else without.
class StemIndex {
public:
    void add(const QString& path, int index)
    {
        m_paths.add(path, index);
        m_stems.add(withoutExtension(path), index);
    }

    Indices find(const QString& path) const
    {
        // The path may be a stem already, and what looks like its extension a part of the name: "take.left".
        for (const QString& form : {path, withoutExtension(path)}) {
            for (const PathIndex* index : {&m_paths, &m_stems}) {
                if (Indices found = index->find(form); !found.empty())
                    return found;
            }
        }
        return {};
    }

private:
    PathIndex m_paths;
    PathIndex m_stems;
};

} // namespace

struct NameMatcher::Index {
    QHash<QString, Indices> exact;
    StemIndex sameCase;
    StemIndex anyCase;
};

NameMatcher::NameMatcher(const QStringList& names) : m_index(std::make_unique<Index>())
{
    for (int index = 0; index < names.size(); ++index) {
        const QString name = canonical(names[index]);
        const QString path = downwardPath(name);
        m_index->exact[name].push_back(index);
        m_index->sameCase.add(path, index);
        m_index->anyCase.add(path.toCaseFolded(), index);
    }
}

NameMatcher::~NameMatcher() = default;

std::vector<int> NameMatcher::candidates(const QString& name) const
{
    const QString wanted = canonical(name);
    if (Indices found = m_index->exact.value(wanted); !found.empty())
        return found;
    const QString path = downwardPath(wanted);
    if (Indices found = m_index->sameCase.find(path); !found.empty())
        return found;
    return m_index->anyCase.find(path.toCaseFolded());
}

} // namespace earmark
