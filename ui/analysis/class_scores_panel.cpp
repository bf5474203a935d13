#include "analysis/class_scores_panel.h"

#include "jobs/messages.h"
#include "jobs/progress_line.h"
#include "workflows/validation.h"

#include <QComboBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPushButton>
#include <QTreeWidget>

namespace earmark {
namespace {

constexpr double mostSecondsScoredUnasked = 3600;

class ScoreRow : public QTreeWidgetItem {
public:
    explicit ScoreRow(const QJsonObject& scores)
    {
        const int events = scores["event"]["reference"].toInt();
        setText(0, scores["name"].toString());
        setNumber(1, scores["auc"], 3);
        setNumber(2, events > 0 ? QJsonValue(100 * scores["segment"]["f1"].toDouble()) : QJsonValue(), 1);
        setNumber(3, events, 0);
    }

    bool operator<(const QTreeWidgetItem& other) const override
    {
        const int column = treeWidget()->sortColumn();
        return column == 0 ? QTreeWidgetItem::operator<(other)
                           : data(column, Qt::UserRole).toDouble() < other.data(column, Qt::UserRole).toDouble();
    }

private:
    void setNumber(int column, const QJsonValue& value, int decimals)
    {
        setText(column, value.isDouble() ? QLocale().toString(value.toDouble(), 'f', decimals) : "–");
        setData(column, Qt::UserRole, value.toDouble(-1));
        setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    }
};

} // namespace

ClassScoresPanel::ClassScoresPanel(const Document& document, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_split(new QComboBox),
      m_score(new QPushButton),
      m_progress(new ProgressLine),
      m_summary(makePlainLabel()),
      m_table(new QTreeWidget)
{
    m_split->addItem(tr("Validation split"), static_cast<int>(Split::Validation));
    m_split->addItem(tr("Test split"), static_cast<int>(Split::Test));
    m_split->addItem(tr("Training split"), static_cast<int>(Split::Train));

    m_table->setObjectName("classScores");
    m_table->setHeaderLabels({tr("Class"), tr("AUC"), tr("F1"), tr("Events")});
    m_table->headerItem()->setToolTip(
        1, tr("The area under the ROC curve of the frame scores: 0.5 is chance, 1 is perfect.\n"
              "A class that is never present, or never absent, has none."));
    m_table->headerItem()->setToolTip(2, tr("In percent, over 50 ms segments."));
    m_table->setRootIsDecorated(false);
    m_table->setSortingEnabled(true);
    m_table->sortByColumn(0, Qt::AscendingOrder);
    m_table->header()->setStretchLastSection(false);
    m_table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->header()->setSectionResizeMode(0, QHeaderView::Stretch);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(6, 6, 6, 0);
    layout->addWidget(m_split, 0, 0);
    layout->addWidget(m_score, 0, 1);
    layout->addWidget(m_progress, 1, 0, 1, 2);
    layout->addWidget(m_summary, 2, 0, 1, 2);
    layout->addWidget(m_table, 3, 0, 1, 2);
    layout->setColumnStretch(0, 1);

    connect(m_split, &QComboBox::currentIndexChanged, this, [this] { reset(m_hasModel); });
    connect(m_score, &QPushButton::clicked, this, [this] {
        if (!m_job.isRunning()) {
            score();
            return;
        }
        m_job.cancel();
        showState(tr("Scoring was cancelled."));
    });
    connect(&m_job, &ChildJob::progressed, m_progress, &ProgressLine::setProgress);
    connect(&m_job, &ChildJob::noted, this, [this](const QString& note) { m_notes.append(note); });
    connect(&m_job, &ChildJob::finished, this, &ClassScoresPanel::showResult);
    reset(false);
}

Split ClassScoresPanel::split() const
{
    return static_cast<Split>(m_split->currentData().toInt());
}

void ClassScoresPanel::reset(bool hasModel)
{
    m_hasModel = hasModel;
    m_job.cancel();
    m_table->clear();
    double seconds = 0;
    for (const Recording& recording : m_document.recordings())
        seconds += recording.spansIn(split()).isEmpty() ? 0 : recording.duration();

    if (!hasModel)
        showState(tr("Train a model to see how well it finds each class."));
    else if (seconds > mostSecondsScoredUnasked)
        showState(tr("Press Score to see how well the model finds each class."));
    else
        score();
}

void ClassScoresPanel::score()
{
    m_notes.clear();
    m_progress->setProgress(tr("Loading the model"), 0);
    showState({});
    m_job.start({"evaluate", m_document.project().path(), m_document.activeModelPath(), "--json", "--split",
                 splitName(split()), "--segment", QString::number(validationSegmentSeconds)});
    showState(m_summary->text());
}

void ClassScoresPanel::showResult(const QStringList& errors, const QByteArray& output)
{
    const QJsonObject result = QJsonDocument::fromJson(output).object();
    m_table->clear();
    for (const auto scores : result["classes"].toArray())
        m_table->addTopLevelItem(new ScoreRow(scores.toObject()));
    const QString overall = tr("Overall F1: %1. Recordings scored: %2.")
                                .arg(QLocale().toString(100 * result["segment"]["f1"].toDouble(), 'f', 1))
                                .arg(result["files"].toInt());
    const QStringList lines = errors.isEmpty() ? QStringList{overall} + m_notes : errors;
    showState(lines.mid(0, 3).join('\n').replace(m_document.project().path(), tr("No scores")));
}

void ClassScoresPanel::showState(const QString& summary)
{
    m_summary->setText(summary);
    m_summary->setVisible(!summary.isEmpty());
    m_progress->setVisible(m_job.isRunning());
    m_score->setText(m_job.isRunning() ? tr("Cancel") : tr("Score"));
    m_score->setEnabled(m_hasModel);
    m_split->setEnabled(m_hasModel);
}

} // namespace earmark
