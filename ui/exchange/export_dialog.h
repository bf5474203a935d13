#pragma once

#include "document/document.h"
#include "exchange/live_preview.h"
#include "workflows/label_export.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QListWidget;
class QPlainTextEdit;
class QPushButton;

namespace earmark {

/// Asks what to export and in which format, and says what that would lose. It writes nothing itself.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(const Document& document, QWidget* parent);

    QString format() const;
    ExportScope scope() const;

    /// Whether the export is a folder with a file for each recording. Known whenever the dialog can be accepted.
    bool needsFolder() const { return m_needsFolder; }

    void accept() override;

private:
    void offerScopes(const Document& document);
    QLayout* makeClassChooser(const std::vector<SoundClass>& classes);
    std::set<Id> tickedClasses() const;
    void refresh();
    void showOutcome(const QString& counts, const QStringList& losses, bool canExport);

    QComboBox* m_format;
    QLabel* m_description;
    QComboBox* m_scope;
    std::vector<ExportScope> m_scopes;
    QListWidget* m_classes;
    QLabel* m_counts;
    QPlainTextEdit* m_losses;
    QPushButton* m_export = nullptr;
    bool m_needsFolder = false;
    LivePreview m_preview;
};

} // namespace earmark
