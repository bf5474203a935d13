#pragma once

#include "document/document.h"
#include "jobs/child_job.h"
#include "runs/run_settings.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QStandardItemModel;

namespace earmark {

class Table;

/// What a run would learn from, what stands in its way, and how long it would take. It asks `train --dry-run` when the
/// settings or the labels change, but only while it is in view.
class RunCheck : public QWidget {
    Q_OBJECT

public:
    /// The function may throw an Error, which is then an obstacle.
    RunCheck(const Document& document, std::function<RunSettings()> settings, QWidget* parent = nullptr);

    void checkSoon();
    bool hasObstacle() const { return m_hasObstacle; }

signals:
    void checked();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void check();
    void showResult(const QStringList& errors, const QByteArray& output);
    void showClasses(const QJsonArray& classes);
    void showFindings(const QStringList& obstacles, const QStringList& warnings);

    const Document& m_document;
    std::function<RunSettings()> m_settings;
    bool m_hasObstacle = false;
    QTimer m_delay;
    ChildJob m_job;
    QStandardItemModel* m_amounts;
    Table* m_table;
    QListWidget* m_findings;
    QLabel* m_estimate;
};

} // namespace earmark
