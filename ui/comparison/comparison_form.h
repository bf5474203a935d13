#pragma once

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QSpinBox;

namespace earmark {

/// What to compare.
class ComparisonForm : public QWidget {
    Q_OBJECT

public:
    explicit ComparisonForm(QWidget* parent = nullptr);

    bool hasRecipes() const;

    /// Options of the compare command.
    QStringList arguments() const;

private:
    QWidget* makeRecipeBox();
    QWidget* makeSettingsBox();

    QList<QCheckBox*> m_presets; ///< Each is named after its preset
    QSpinBox* m_seeds;
    QSpinBox* m_steps;
    QLineEdit* m_sources;
    QComboBox* m_split;
    QComboBox* m_device;
};

} // namespace earmark
