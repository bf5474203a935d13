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
    void locateAudio();
    void importLabels();
    void importLabelFolder();
    void exportLabels();
    void useModel();
    void saveModelWithThresholds();

    /// Adds audio and folders, opens projects, and imports anything else as labels.
    void takeDropped(const QStringList& paths);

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
