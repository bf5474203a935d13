#include "training/run_details.h"

#include "jobs/messages.h"
#include "language/late_translation.h"
#include "training/curve_plot.h"
#include "training/run_options.h"

#include <QHBoxLayout>
#include <QPlainTextEdit>
#include <QStackedWidget>

namespace earmark {

RunDetails::RunDetails(const RunQueue& queue, QWidget* parent)
    : QWidget(parent),
      m_queue(queue),
      m_live(new CurvePlot),
      m_stored(new CurvePlot),
      m_hint(makePlainLabel()),
      m_pages(new QStackedWidget),
      m_text(new QPlainTextEdit)
{
    m_live->setObjectName("liveCurves");
    m_stored->setObjectName("storedCurves");
    m_hint->setAlignment(Qt::AlignCenter);
    m_hint->setForegroundRole(QPalette::PlaceholderText);
    m_pages->setFrameShape(QFrame::StyledPanel);
    for (QWidget* page : std::initializer_list<QWidget*>{m_hint, m_live, m_stored})
        m_pages->addWidget(page);
    m_text->setObjectName("runDetails");
    m_text->setReadOnly(true);
    m_text->setPlaceholderText(tr("Its messages and settings"));
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_pages, 3);
    row->addWidget(m_text, 1);

    connect(&queue, &RunQueue::started, this, [this](const QString& modelPath) {
        m_livePath = modelPath;
        m_live->clear();
    });
    connect(&queue.job(), &ChildJob::stageBegan, m_live,
            [this](int /*index*/, int /*count*/, const QString& title) { m_live->beginStage(title); });
    connect(&queue.job(), &ChildJob::stepped, m_live, &CurvePlot::addStep);
    connect(&queue.job(), &ChildJob::validated, m_live, &CurvePlot::addValidation);
    showRun(nullptr);
}

void RunDetails::showRun(const RunEntry* entry)
{
    // The same text again would lose the person's place in it.
    if (const QString text = entry != nullptr ? describe(*entry) : QString(); text != m_text->toPlainText())
        m_text->setPlainText(text);
    if (entry != nullptr) {
        showCurves(*entry);
        return;
    }
    m_hint->setText(tr("Select a run to see its curves."));
    m_pages->setCurrentWidget(m_hint);
}

void RunDetails::showCurves(const RunEntry& entry)
{
    const bool hasFailed = !m_queue.reportOf(entry.modelPath).failure.isEmpty();
    if (entry.modelPath == m_livePath && (m_livePath == m_queue.current() || hasFailed)) {
        m_pages->setCurrentWidget(m_live);
    } else if (!entry.history.isEmpty()) {
        if (const QString stamp = entry.modelPath + entry.stamp; stamp != std::exchange(m_storedStamp, stamp))
            m_stored->setHistory(historyFromJson(entry.history));
        m_pages->setCurrentWidget(m_stored);
    } else {
        m_hint->setText(entry.hasModel || !entry.problem.isEmpty() ? tr("This model has no curves.")
                                                                   : tr("This run has no model yet."));
        m_pages->setCurrentWidget(m_hint);
    }
}

QString RunDetails::describe(const RunEntry& entry) const
{
    const RunQueue::Report report = m_queue.reportOf(entry.modelPath);
    QStringList paragraphs = QStringList{entry.problem, report.failure} + report.notes;
    if (entry.training.contains("best_step"))
        paragraphs.append(tr("The model is that of step %1 of the last stage shown, trained on %2.")
                              .arg(QString::number(entry.training["best_step"].toInt()),
                                   translateEngineText(entry.training["device"].toString())));
    if (entry.pseudoLabelCount > 0)
        paragraphs.append(tr("Pseudo-labels: %L1").arg(entry.pseudoLabelCount));
    if (entry.settings) {
        const QStringList options = optionsFor(*entry.settings);
        paragraphs.append(options.isEmpty() ? tr("Default settings") : tr("Settings:\n%1").arg(options.join('\n')));
    }
    paragraphs.removeAll(QString());
    return paragraphs.join("\n\n");
}

} // namespace earmark
