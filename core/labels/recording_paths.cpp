#include "labels/recording_paths.h"

#include "labels/file_names.h"
#include "labels/name_matching.h"

#include <QFileInfo>
#include <QHash>
#include <QRegularExpression>
#include <QSet>

namespace earmark {
namespace {

/// Equal for paths that some file system takes for the same.
QString collisionKey(const QString& path)
{
    return path.normalized(QString::NormalizationForm_C).toCaseFolded();
}

} // namespace

QStringList labelPathsFor(const QStringList& recordingNames, const QString& extension)
{
    const NameMatcher matcher(recordingNames);
    QSet<QString> taken;
    QHash<QString, int> clashes;
    QStringList paths;
    for (int index = 0; index < recordingNames.size(); ++index) {
        QString name = downwardPath(recordingNames[index]).replace(QChar::Null, u'_');
        if (name.isEmpty())
            name = "labels";
        else if (const QString stem = withoutExtension(name); matcher.candidates(stem) == std::vector{index})
            name = stem;

        // A numbered folder keeps the name findable, which a numbered name would not.
        const QString wanted = name + u'.' + extension;
        QString path = wanted;
        while (taken.contains(collisionKey(path)))
            path = QString::number(++clashes[collisionKey(wanted)] + 1) + u'/' + wanted;
        taken.insert(collisionKey(path));
        paths.append(path);
    }
    return paths;
}

QString recordingNameFor(const QString& labelPath)
{
    static const QRegularExpression ending(
        R"((?<=.)(\.Table\.\d+\.selections|\.selections|\.BirdNET\.(selection\.table|results)|_annotations)?\.[a-z]\w*$)",
        QRegularExpression::CaseInsensitiveOption);
    return QFileInfo(labelPath).fileName().remove(ending);
}

} // namespace earmark
