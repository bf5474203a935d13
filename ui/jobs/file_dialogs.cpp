#include "jobs/file_dialogs.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QSettings>

namespace earmark {
namespace {

constexpr const char* folderKey = "analysis/exportFolder";

bool mayReplace(QWidget* parent, const QString& title, const QString& path)
{
    QMessageBox box(QMessageBox::Question, title, QObject::tr("%1 already exists. Replace it?").arg(path),
                    QMessageBox::Yes | QMessageBox::No, parent);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::No);
    return box.exec() == QMessageBox::Yes;
}

} // namespace

QString askWhereToSave(QWidget* parent, const QString& title, const QString& name, const QList<FileType>& types)
{
    QStringList filters;
    QStringList suffixes;
    for (const FileType& type : types) {
        filters.append(QString("%1 (*.%2)").arg(type.title, type.suffix));
        suffixes.append(type.suffix);
    }
    const QDir folder(QSettings().value(folderKey, QDir::homePath()).toString());
    QString filter;
    QString path = QFileDialog::getSaveFileName(
        parent, title, folder.filePath(QString(name).replace('/', '-') + '.' + suffixes.front()), filters.join(";;"),
        &filter);
    if (path.isEmpty())
        return {};
    if (!suffixes.contains(QFileInfo(path).suffix().toLower())) {
        path += '.' + suffixes.value(filters.indexOf(filter), suffixes.front());
        // The dialog has asked only about the name without it.
        if (QFileInfo::exists(path) && !mayReplace(parent, title, path))
            return {};
    }
    QSettings().setValue(folderKey, QFileInfo(path).absolutePath());
    return path;
}

QString askForModel(QWidget* parent, const QString& folder)
{
    return QFileDialog::getOpenFileName(parent, QObject::tr("Choose a Model"), folder,
                                        QObject::tr("Models (*.safetensors);;All files (*)"));
}

} // namespace earmark
