#pragma once

#include <QWidget>

namespace earmark {

struct FileType {
    QString title;
    QString suffix;
};

/// Returns a path with one of the suffixes, or nothing if the person cancels. It starts where they last exported.
QString askWhereToSave(QWidget* parent, const QString& title, const QString& name, const QList<FileType>& types);

/// Empty if the person cancels.
QString askForModel(QWidget* parent, const QString& folder);

} // namespace earmark
