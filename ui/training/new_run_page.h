#pragma once

#include "document/document.h"
#include "runs/run_settings.h"

#include <QWidget>

class QPushButton;

namespace earmark {

class RunCheck;
class SettingsForm;

/// Sets a run up: its settings, the check of them, and the settings as a file or a command.
class NewRunPage : public QWidget {
    Q_OBJECT

public:
    explicit NewRunPage(Document& document, QWidget* parent = nullptr);

    void setSettings(const RunSettings& settings);
    void setBusy(bool isAnotherRunning);

signals:
    /// Its settings file has been written.
    void runCreated(const QString& modelPath);
    void message(const QString& text);

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// Shows an Error of the action under the title.
    std::function<void()> guarded(const QString& title, void (NewRunPage::*action)());
    void createRun();
    void loadSettings();
    void saveSettings();
    void copyCommand();
    void previewScenes();
    QString projectFolder() const;

    Document& m_document;
    SettingsForm* m_form;
    RunCheck* m_check;
    QPushButton* m_start;
};

} // namespace earmark
