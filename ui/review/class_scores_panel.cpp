#include "review/class_scores_panel.h"

#include "jobs/messages.h"
#include "jobs/progress_line.h"
#include "workflows/evaluation.h"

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

enum Column { Name, Auc, SegmentF1, Events, TagF1, Tags };

QJsonValue percentF1(const QJsonValue& counts)
{
    return counts["reference"].toDouble() > 0 ? QJsonValue(100 * counts["f1"].toDouble()) : QJsonValue();
}

QString overallScores(const QJsonObject& result)
{
    const auto percent = [](const QJsonValue& fraction) {
        return QLocale().toString(100 * fraction.toDouble(), 'f', 1);
    };
    const QJsonValue tagging = result["tagging"];
    QStringList sentences;
    if (result["segment"].isObject())
        sentences.append(ClassScoresPanel::tr("Overall F1: %1.").arg(percent(result["segment"]["f1"])));
    if (tagging.isObject())
        sentences.append(ClassScoresPanel::tr("Tag F1: %1.").arg(percent(tagging["f1"])));
    if (tagging["accuracy"].isDouble() && tagging["single_tag_files"] == tagging["files"])
        sentences.append(ClassScoresPanel::tr("Accuracy: %1.").arg(percent(tagging["accuracy"])));
    sentences.append(ClassScoresPanel::tr("Recordings scored: %1.").arg(result["files"].toInt()));
    return sentences.join(' ');
}

class ScoreRow : public QTreeWidgetItem {
public:
    explicit ScoreRow(const QJsonObject& scores)
    {
        setText(Name, scores["name"].toString());
        setNumber(Auc, scores["auc"], 3);
        setNumber(SegmentF1, percentF1(scores["segment"]), 1);
        setNumber(Events, scores["event"]["reference"], 0);
        setNumber(TagF1, percentF1(scores["tagging"]), 1);
        setNumber(Tags, scores["tagging"]["reference"], 0);
    }

    bool operator<(const QTreeWidgetItem& other) const override
    {
        const int column = treeWidget()->sortColumn();
        return column == Name ? QTreeWidgetItem::operator<(other)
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
    m_table->setHeaderLabels({tr("Class"), tr("AUC"), tr("F1"), tr("Events"), tr("Tag F1"), tr("Tags")});
    m_table->headerItem()->setToolTip(
        Auc, tr("The area under the ROC curve of the frame scores: 0.5 is chance, 1 is perfect.\n"
                "A class that is never present, or never absent, has none."));
    m_table->headerItem()->setToolTip(SegmentF1, tr("In percent, over 50 ms segments."));
    m_table->headerItem()->setToolTip(TagF1,
                                      tr("In percent, over whole recordings: whether the class is anywhere in each."));
    showColumns(true, false);
    m_table->setRootIsDecorated(false);
    m_table->setSortingEnabled(true);
    m_table->sortByColumn(Name, Qt::AscendingOrder);
    m_table->header()->setStretchLastSection(false);
    m_table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->header()->setSectionResizeMode(Name, QHeaderView::Stretch);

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
    m_isDue = hasModel && !m_isShown;
    m_job.cancel();
    m_table->clear();
    double seconds = 0;
    for (const Recording& recording : m_document.recordings())
        seconds += recording.spansIn(split()).isEmpty() ? 0 : recording.duration();

    if (!hasModel)
        showState(tr("Train a model to see how well it finds each class."));
    else if (m_isDue || seconds > mostSecondsScoredUnasked)
        showState(tr("Press Score to see how well the model finds each class."));
    else
        score();
}

void ClassScoresPanel::setShown(bool isShown)
{
    m_isShown = isShown;
    if (isShown && m_isDue)
        reset(m_hasModel);
}

void ClassScoresPanel::score()
{
    m_isDue = false;
    m_notes.clear();
    m_progress->setProgress(tr("Loading the model"), 0);
    showState({});
    m_job.start({"evaluate", m_document.project().path(), m_document.activeModelPath(), "--json", "--split",
                 splitName(split()), "--segment", QString::number(validationSegmentSeconds)});
    showState(m_summary->text());
}

void ClassScoresPanel::showResult(const QStringList& errors, const QByteArray& output)
{
    const QJsonObject result = errors.isEmpty() ? QJsonDocument::fromJson(output).object() : QJsonObject();
    m_table->clear();
    for (const auto scores : result["classes"].toArray())
        m_table->addTopLevelItem(new ScoreRow(scores.toObject()));
    if (errors.isEmpty())
        showColumns(result["segment"].isObject(), result["tagging"].isObject());
    const QStringList lines = errors.isEmpty() ? QStringList{overallScores(result)} + m_notes : errors;
    showState(lines.mid(0, 3).join('\n').replace(m_document.project().path(), tr("No scores")));
}

void ClassScoresPanel::showColumns(bool hasEvents, bool hasTags)
{
    for (const Column column : {Auc, SegmentF1, Events})
        m_table->setColumnHidden(column, !hasEvents);
    m_table->setColumnHidden(TagF1, !hasTags);
    m_table->setColumnHidden(Tags, hasEvents);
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
