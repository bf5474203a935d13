#pragma once

#include "document/document.h"

#include <QWidget>

namespace earmark {

/// The commands that take files into an open project and out of it. Each asks for its files.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(Document& document, QWidget* window);

    void addRecordings();
    void addFolder();
    void importLabels();
    void exportLabels();
    void useModel();

signals:
    void message(const QString& text);

private:
    void add(const QStringList& paths);
    QString folder() const;

    Document& m_document;
    QWidget* m_window;
};

/// Empty if the person cancels.
QStringList askForRecordings(QWidget* parent, const QString& folder);

} // namespace earmark
