#include "workflows/recording_lookup.h"

#include "base/error.h"
#include "labels/file_names.h"

#include <QRegularExpression>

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

const Recording* RecordingLookup::onlyOne(const NameMatcher& matcher, const QString& name) const
{
    const auto candidates = matcher.candidates(name);
    return candidates.size() == 1 ? &m_recordings[candidates.front()] : nullptr;
}

RecordingMatch RecordingLookup::match(const QString& name, const QString& labelPath) const
{
    auto candidates = m_byPath.candidates(name);
    const bool isLoose = candidates.empty();
    if (isLoose)
        candidates = m_byPartialPath.candidates(name);
    if (candidates.size() <= 1)
        return {candidates.empty() ? nullptr : &m_recordings[candidates.front()], isLoose};

    if (!labelPath.isEmpty()) {
        // As in train.tsv beside train/.
        const QFileInfo table(normalisedPath(labelPath));
        for (const QString& folder : {table.path() + '/' + table.completeBaseName(), table.path()}) {
            if (const Recording* beside = onlyOne(m_byPath, folder + '/' + name))
                return {beside};
        }
    }
    if (m_byName.contains(name))
        return {m_byName[name]};
    return {.ambiguity = QObject::tr("“%1” could be %2 or %3")
                             .arg(name, m_recordings[candidates[0]].name, m_recordings[candidates[1]].name)};
}

RecordingMatch RecordingLookup::matchAudioName(const QString& name, const QString& labelPath) const
{
    if (RecordingMatch found = match(name, labelPath); found.recording != nullptr || !found.ambiguity.isEmpty())
        return found;
    return {onlyOne(m_byPath, downwardPath(name).section('/', -1)), true};
}

RecordingMatch RecordingLookup::matchLabelName(const QString& name, const QString& labelPath) const
{
    const QString wholePath = audioNameOfLabelFile(normalisedPath(labelPath));
    if (const Recording* beside = onlyOne(m_byPath, wholePath))
        return {beside};
    RecordingMatch found = matchAudioName(name, labelPath);
    if (found.recording != nullptr)
        return found;
    // An export names its files and folders after the recordings, wherever it is put.
    const Recording* exported = onlyOne(m_byPartialPath, wholePath);
    return exported != nullptr ? RecordingMatch{exported} : found;
}

const Recording& RecordingLookup::require(const QString& name) const
{
    const RecordingMatch found =
        match(QFileInfo(name).isFile() && !m_byName.contains(name) ? normalisedPath(name) : name, {});
    if (!found.ambiguity.isEmpty())
        throw Error(m_projectPath, found.ambiguity);
    if (found.recording == nullptr)
        throw Error(m_projectPath, QObject::tr("has no recording named “%1”").arg(name));
    return *found.recording;
}

QString audioNameOfLabelFile(const QString& labelPath)
{
    static const QRegularExpression ending(R"((\.BirdNET\.[^/]+|((\.Table\.\d+)?\.selections)?\.[^./]+)$)",
                                           QRegularExpression::CaseInsensitiveOption);
    return QString(labelPath).remove(ending);
}

} // namespace earmark
