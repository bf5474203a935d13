#include "workflows/recording_lookup.h"

#include "base/error.h"

namespace earmark {
namespace {

QStringList listOf(const std::vector<Recording>& recordings, QString Recording::* field)
{
    QStringList list;
    for (const Recording& recording : recordings)
        list.append(recording.*field);
    return list;
}

} // namespace

RecordingLookup::RecordingLookup(const Project& project)
    : m_projectPath(project.path()),
      m_recordings(project.recordings()),
      m_byPath(listOf(m_recordings, &Recording::path)),
      m_byPartialPath(listOf(m_recordings, &Recording::name))
{
    for (const Recording& recording : m_recordings)
        m_byName[recording.name] = &recording;
}

const Recording* RecordingLookup::find(const QString& name, const QString& labelPath) const
{
    auto candidates = m_byPath.candidates(name);
    if (candidates.empty())
        candidates = m_byPartialPath.candidates(name);
    if (candidates.size() <= 1)
        return candidates.empty() ? nullptr : &m_recordings[candidates.front()];

    if (!labelPath.isEmpty()) {
        // As in train.tsv beside train/.
        const QFileInfo table(normalisedPath(labelPath));
        for (const QString& folder : {table.path() + '/' + table.completeBaseName(), table.path()}) {
            if (const auto beside = m_byPath.candidates(folder + '/' + name); beside.size() == 1)
                return &m_recordings[beside.front()];
        }
    }
    if (m_byName.contains(name))
        return m_byName[name];
    throw Error(labelPath.isEmpty() ? m_projectPath : labelPath,
                QObject::tr("“%1” could be %2 or %3")
                    .arg(name, m_recordings[candidates[0]].name, m_recordings[candidates[1]].name));
}

const Recording& RecordingLookup::require(const QString& name) const
{
    const Recording* recording =
        find(QFileInfo(name).isFile() && !m_byName.contains(name) ? normalisedPath(name) : name);
    if (recording == nullptr)
        throw Error(m_projectPath, QObject::tr("has no recording named “%1”").arg(name));
    return *recording;
}

} // namespace earmark
