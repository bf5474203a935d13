#pragma once

#include "document/document.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QLineEdit;
class QListWidget;

namespace earmark {

class ModelChooser;

/// What to detect with, where, and what to write. A project remembers it, so that a batch can go on another day.
class DetectionForm : public QWidget {
    Q_OBJECT

public:
    explicit DetectionForm(const Document& document, QWidget* parent = nullptr);

    void addFolder(const QString& folder);

    /// The whole command, with the project's thresholds. Throws an Error that says what is missing.
    QStringList arguments() const;

    QString resultsFolder() const;
    QString labelPath() const;
    double clockOffsetHours() const;

    enum class Batch { Unfinished, Ended };
    void remember(Batch batch) const;

    /// That of an unfinished batch, or else the active one.
    void chooseModel();

private:
    QLayout* makeFolderList();
    QLayout* makeResultsRow();
    QLayout* makeExtras();
    QStringList folders() const;
    QString settingsKey() const;
    void restore();

    const Document& m_document;
    ModelChooser* m_model;
    QListWidget* m_folders;
    QLineEdit* m_results;
    QComboBox* m_format;
    QDoubleSpinBox* m_clockOffset;
    QList<QCheckBox*> m_extras; ///< Each is named after its option and its folder
};

} // namespace earmark
