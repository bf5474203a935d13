#include "review/quick_update.h"

#include "widgets/action_keys.h"
#include "widgets/actions.h"

#include <QLocale>

namespace earmark {
namespace {

constexpr double mostSecondsIndexedUnasked = 4 * 3600;

} // namespace

QuickUpdate::QuickUpdate(Indexer& indexer, QObject* parent)
    : QObject(parent),
      m_document(indexer.document()),
      m_predictions(indexer.predictions()),
      m_update(makeAction(this, "quickUpdate", tr("&Quick Update"), {Qt::Key_U}, [this] { update(); })),
      m_revert(makeAction(this, "revertUpdate", tr("Re&vert the Update"), {Qt::SHIFT | Qt::Key_U},
                          [this] { start({"--revert"}); })),
      m_preparation(indexer)
{
    m_update->setToolTip(tr("Teach the model your corrections in a few seconds"));
    m_update->setAutoRepeat(false);
    m_revert->setAutoRepeat(false);
    connect(&m_job, &ChildJob::progressed, this, &QuickUpdate::progressed);
    connect(&m_job, &ChildJob::noted, this, [this](const QString& note) { m_notes.append(note); });
    connect(&m_job, &ChildJob::finished, this, &QuickUpdate::finish);
    connect(&m_predictions, &PredictionLoader::modelChanged, this, &QuickUpdate::prepare);
    prepare();
}

/// The first update of a model is slow unless the index is there.
void QuickUpdate::prepare()
{
    showState();
    double seconds = 0;
    for (const Recording& recording : m_document.recordings())
        seconds += recording.duration();
    const auto& model = m_predictions.model();
    if (!model || seconds > mostSecondsIndexedUnasked) {
        m_preparation.cancel();
    } else if (model->updatedFrom.isEmpty()) {
        m_preparation.start(
            IndexedTask::Needs::Index, {}, [](const auto&...) { return [] {}; }, ChildJob::Priority::Background);
    }
}

void QuickUpdate::update()
{
    if (!m_predictions.model()) {
        emit message(tr("A quick update improves a model, so train one first."));
        emit trainingWanted();
    } else if (const Recording* recording = m_document.recording()) {
        start({"--recording", recording->path});
    } else {
        start({});
    }
}

void QuickUpdate::start(const QStringList& options)
{
    m_isReverting = options.contains("--revert");
    m_notes.clear();
    m_clock.start();
    m_job.start(QStringList{"update", m_document.project().path()} + options);
    emit progressed(m_isReverting ? tr("Reverting") : tr("Updating the model"), 0);
    showState();
}

void QuickUpdate::cancel()
{
    m_job.cancel();
    m_document.refresh();
    showState();
    emit message(tr("The update was cancelled."));
}

void QuickUpdate::finish(const QStringList& errors)
{
    m_document.refresh();
    showState();
    if (!errors.isEmpty()) {
        emit message(errors.join(' ').replace(m_document.project().path(), tr("The model is unchanged")));
    } else if (m_isReverting) {
        emit message(tr("The model is again as it was before the update."));
    } else {
        const QString seconds = QLocale().toString(static_cast<double>(m_clock.elapsed()) / 1000, 'f', 1);
        const QString done = tr("Updated the model in %1 s; %2 takes that back.").arg(seconds, keyOf(m_revert));
        emit message((QStringList{done} + m_notes).join(' '));
    }
}

void QuickUpdate::showState()
{
    const auto& model = m_predictions.model();
    m_update->setEnabled(!isRunning());
    m_revert->setEnabled(!isRunning() && model && !model->updatedFrom.isEmpty());
    emit stateChanged();
}

} // namespace earmark
