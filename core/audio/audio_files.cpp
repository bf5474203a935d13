#include "audio/audio_files.h"

#include "base/error.h"
#include "base/undecodable_names.h"

#include "audio/local_path.h"

#include <QDir>
#include <QSet>

#include <algorithm>

namespace earmark {
namespace {

class FileCollector {
public:
    void add(const QString& path)
    {
        const QFileInfo info(localPath(path));
        if (info.isDir())
            addFolder(info);
        else if (isNew(info))
            m_files.push_back({path, info.fileName()});
    }

    std::vector<AudioFile> takeFiles() { return std::move(m_files); }

private:
    bool isNew(const QFileInfo& info)
    {
        const qsizetype before = m_seen.size();
        m_seen.insert(info.exists() ? info.canonicalFilePath() : info.absoluteFilePath());
        return m_seen.size() > before;
    }

    void addFolder(const QFileInfo& folder)
    {
        const auto first = std::ssize(m_files);
        addBelow(folder, {});
        std::ranges::sort(m_files.begin() + first, m_files.end(), {}, &AudioFile::name);
    }

    void addBelow(const QFileInfo& folder, const QString& namePrefix)
    {
        // Remembering folders too ends a loop of links.
        if (!isNew(folder))
            return;
        // A closed folder and a broken link are listed, so that opening them reports the audio that is missed.
        if (!folder.isReadable())
            m_files.push_back({folder.filePath(), namePrefix.isEmpty() ? folder.fileName() : namePrefix.chopped(1)});
        for (const QString& path : undecodablePathsIn(folder.filePath(), m_patterns))
            m_files.push_back({path, namePrefix + QFileInfo(path).fileName()});
        QFileInfoList entries =
            QDir(folder.filePath()).entryInfoList(QDir::Files | QDir::Dirs | QDir::System | QDir::NoDotAndDotDot);
        // What has both a name and a link beside it goes by its name.
        std::ranges::sort(entries, {},
                          [](const QFileInfo& entry) { return std::pair(entry.isSymLink(), entry.fileName()); });
        for (const QFileInfo& entry : std::as_const(entries)) {
            if (entry.isDir())
                addBelow(entry, namePrefix + entry.fileName() + '/');
            else if (m_extensions.contains(entry.suffix(), Qt::CaseInsensitive) && isNew(entry))
                m_files.push_back({entry.filePath(), namePrefix + entry.fileName()});
        }
    }

    QStringList m_extensions = audioExtensions();
    QStringList m_patterns = ("*." + m_extensions.join(" *.")).split(' ');
    QSet<QString> m_seen;
    std::vector<AudioFile> m_files;
};

} // namespace

QStringList audioExtensions()
{
    return {"3gp",  "aac", "ac3",  "aif",  "aifc", "aiff", "amr", "ape",  "au",   "avi", "bwf",  "caf", "flac", "flv",
            "m2ts", "m4a", "m4b",  "m4v",  "mka",  "mkv",  "mov", "mp2",  "mp3",  "mp4", "mpeg", "mpg", "mts",  "oga",
            "ogg",  "ogv", "opus", "rf64", "sph",  "w64",  "wav", "wave", "webm", "wma", "wmv",  "wv"};
}

std::vector<AudioFile> findAudioFiles(const QStringList& filesAndFolders)
{
    FileCollector collector;
    for (const QString& path : filesAndFolders)
        collector.add(path);
    return collector.takeFiles();
}

std::vector<AudioFile> requireAudioFiles(const QStringList& filesAndFolders)
{
    auto files = findAudioFiles(filesAndFolders);
    if (files.empty())
        throw Error(filesAndFolders.join(", "), QObject::tr("no audio files were found there"));
    return files;
}

} // namespace earmark
