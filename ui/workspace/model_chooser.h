#pragma once

#include "document/document.h"
#include "jobs/background_task.h"
#include "runs/model_list.h"

#include <QComboBox>

namespace earmark {

/// The project's models, and "Other File…". The list keeps itself up to date while it is visible.
class ModelChooser : public QComboBox {
    Q_OBJECT

public:
    explicit ModelChooser(const Document& document, QWidget* parent = nullptr);

    /// Empty until one is chosen.
    QString path() const { return m_path; }
    void choose(const QString& path);

    /// Those that can be read, newest first.
    const std::vector<RunEntry>& entries() const { return m_entries; }

signals:
    /// Another model was chosen, or the chosen file has changed.
    void modelChanged();
    void entriesChanged();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void setEntries(std::vector<RunEntry> entries);
    void fill();
    void followActivation(int row);

    const Document& m_document;
    BackgroundTask m_reader;
    std::vector<RunEntry> m_entries;
    QStringList m_otherPaths;
    QString m_path;
    QString m_stamp;
};

} // namespace earmark
