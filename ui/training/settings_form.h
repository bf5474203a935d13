#pragma once

#include "runs/presets.h"

#include <QWidget>

#include <functional>

class QComboBox;
class QFormLayout;
class QLabel;
class QToolButton;

namespace earmark {

class SettingEditor;

/// A preset, and every setting of a run under it.
class SettingsForm : public QWidget {
    Q_OBJECT

public:
    /// Relative paths start at the folder.
    explicit SettingsForm(QString folder, QWidget* parent = nullptr);

    /// What does not apply has its default. Throws an Error that names a setting which is mistyped.
    RunSettings settings() const;
    void setSettings(const RunSettings& settings);

    /// The preset's, or else the network's.
    QString runName() const;

signals:
    void changed();
    void scenePreviewWanted();

private:
    struct Field {
        SettingEditor* editor;
        QWidget* label; ///< May be null
        std::function<bool()> applies;
    };

    void add(
        QFormLayout* form, const QString& name, const QString& label, SettingEditor* editor,
        const std::function<bool()>& applies = [] { return true; });
    QWidget* makeScenes();
    QWidget* makeDetails();
    SettingEditor* makeFolderEditor(const QString& placeholder, const QString& title);
    QString textOf(const QString& name) const;
    QMap<QString, QString> texts() const;
    const Preset* matchingPreset() const;
    void choosePreset(int index);
    void followEdit();

    QString m_folder;
    std::vector<Preset> m_presets = presets();
    QMap<QString, Field> m_fields;
    QComboBox* m_preset;
    QLabel* m_description;
    QToolButton* m_unfold;
    QWidget* m_scenes;
};

} // namespace earmark
