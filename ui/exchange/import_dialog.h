#pragma once

#include "exchange/live_preview.h"
#include "workflows/import_plan.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QPushButton;
class QTabWidget;

namespace earmark {

class ChoicePage;

/// Shows what label files hold and where it would go, and lets the person change that. It imports nothing itself.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// The input must outlive the dialog.
    ImportDialog(const QString& projectPath, const ImportInput& input, const Recording* current, QWidget* parent);

    const ImportChoices& choices() const { return m_choices; }

private:
    QWidget* makeRowPage();
    ChoicePage* makeFilePage();
    ChoicePage* makeRecordingPage(const Recording* current);
    ChoicePage* makeClassPage();
    void showConventions();
    void showTabTitles();
    void refresh();
    void showSummary(const ImportSummary& summary);

    const ImportInput& m_input;
    const ImportChoices m_defaults;
    ImportChoices m_choices;
    QTabWidget* m_tabs;
    std::vector<std::pair<ChoicePage*, QString>> m_pages;
    QCheckBox* m_isComplete;
    QCheckBox* m_asLabels;
    QLabel* m_counts;
    QLabel* m_fates;
    QLabel* m_effects;
    QPushButton* m_import = nullptr;
    LivePreview m_preview;
};

} // namespace earmark
