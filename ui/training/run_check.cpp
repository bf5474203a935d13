#include "training/run_check.h"

#include "base/error.h"
#include "base/time_left.h"
#include "jobs/messages.h"
#include "project/split_title.h"
#include "training/run_options.h"
#include "widgets/table.h"

#include <QHeaderView>
#include <QJsonArray>
#include <QJsonDocument>
#include <QListWidget>
#include <QStandardItemModel>
#include <QVBoxLayout>

#include <cmath>

namespace earmark {
namespace {

constexpr int delayMilliseconds = 400;
constexpr std::array splits = {Split::Train, Split::Validation, Split::Test};

/// Rounded up, so that a little does not look like nothing.
QString lengthText(const QJsonValue& seconds)
{
    return clockText(std::ceil(seconds.toDouble()));
}

/// With units, because nothing else tells hours from minutes here.
QString durationText(const QJsonValue& seconds)
{
    const auto whole = std::llround(std::ceil(seconds.toDouble()));
    const auto minutes = (whole + 30) / 60;
    if (whole < 100)
        return RunCheck::tr("%1 s").arg(whole);
    return minutes < 60 ? RunCheck::tr("%1 min").arg(minutes)
                        : RunCheck::tr("%1 h %2 min").arg(minutes / 60).arg(minutes % 60);
}

QString amountText(const QJsonObject& amount)
{
    QStringList counts;
    if (const int events = amount["events"].toInt(); events > 0)
        counts.append(events == 1 ? RunCheck::tr("1 event") : RunCheck::tr("%1 events").arg(events));
    if (const int tags = amount["tagged"].toInt(); tags > 0)
        counts.append((tags == 1 ? RunCheck::tr("1 tag on %1") : RunCheck::tr("%1 tags on %2").arg(tags))
                          .arg(lengthText(amount["tagged_seconds"])));
    const QString examples = counts.isEmpty() ? RunCheck::tr("No examples") : counts.join(", ");
    return examples + '\n' + lengthText(amount["present_seconds"]) + " / " + lengthText(amount["absent_seconds"]);
}

QString estimateText(const QJsonObject& plan)
{
    QStringList stages;
    for (const QJsonValue stage : plan["stages"].toArray())
        stages.append(
            RunCheck::tr("%1 (%2 steps)").arg(stage["title"].toString(), QString::number(stage["steps"].toInt())));
    QStringList lines;
    if (!stages.isEmpty())
        lines.append(RunCheck::tr("Stages: %1.").arg(stages.join(", ")));
    if (plan["unlabelled_seconds"].toDouble() > 0)
        lines.append(RunCheck::tr("Unlabelled audio: %1.").arg(durationText(plan["unlabelled_seconds"])));
    if (plan["seconds"].isDouble())
        lines.append(RunCheck::tr("Estimated time: up to %1 on %2.")
                         .arg(durationText(plan["seconds"]), plan["device"].toString()));
    return lines.join('\n');
}

} // namespace

RunCheck::RunCheck(const Document& document, std::function<RunSettings()> settings, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_settings(std::move(settings)),
      m_amounts(new QStandardItemModel(this)),
      m_table(new Table("labelledTime")),
      m_findings(new QListWidget),
      m_estimate(makePlainLabel())
{
    m_amounts->setHorizontalHeaderLabels(
        {tr("Class"), splitTitle(splits[0]), splitTitle(splits[1]), splitTitle(splits[2])});
    m_table->setModel(m_amounts);
    m_table->setSortingEnabled(false);
    m_table->setAlternatingRowColors(true);
    m_table->setWordWrap(true);
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    m_table->verticalHeader()->setDefaultSectionSize(2 * fontMetrics().lineSpacing() + 6);
    m_findings->setObjectName("findings");
    m_findings->setWordWrap(true);
    m_findings->setSpacing(2);
    m_findings->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_findings->setSelectionMode(QAbstractItemView::NoSelection);
    m_findings->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    m_table->setSizePolicy(m_findings->sizePolicy());
    m_estimate->setObjectName("estimate");

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(
        makePlainLabel(tr("Each class's labels, and the time where it is known to be present / absent (m:ss):")));
    column->addWidget(m_table, 2);
    column->addWidget(m_findings, 1);
    column->addWidget(m_estimate);

    m_delay.setSingleShot(true);
    connect(&m_delay, &QTimer::timeout, this, &RunCheck::check);
    connect(&m_job, &ChildJob::finished, this, &RunCheck::showResult);
    for (const auto change : {&Document::labelsChanged, &Document::recordingsChanged})
        connect(&document, change, this, &RunCheck::checkSoon);
}

void RunCheck::checkSoon()
{
    if (!isVisible())
        return;
    m_job.cancel();
    m_estimate->setText(tr("Checking the labels and timing the network…"));
    m_table->setEmptyHint(tr("Checking the labels…"));
    m_delay.start(delayMilliseconds);
}

void RunCheck::showEvent(QShowEvent* /*event*/)
{
    checkSoon();
    m_delay.start(0);
}

void RunCheck::hideEvent(QHideEvent* /*event*/)
{
    m_delay.stop();
    m_job.cancel();
    // It may be gone by the time the check is in view again.
    m_hasObstacle = false;
    m_findings->clear();
    emit checked();
}

void RunCheck::check()
{
    try {
        m_job.start(QStringList{"train", m_document.project().path(), "--dry-run", "--json", "--translated"} +
                    optionsFor(m_settings()));
    } catch (const Error& error) {
        showResult({error.message()}, {});
    }
}

void RunCheck::showResult(const QStringList& errors, const QByteArray& output)
{
    const QJsonObject plan = QJsonDocument::fromJson(output).object();
    const QStringList obstacles = errors + plan["obstacles"].toVariant().toStringList();
    showClasses(plan["classes"].toArray());
    m_table->setEmptyHint(errors.isEmpty() ? tr("The project has no classes yet.") : tr("The check could not run."));
    showFindings(obstacles, plan["warnings"].toVariant().toStringList());
    m_estimate->setText(obstacles.isEmpty() ? estimateText(plan) : tr("The run cannot start."));
    m_hasObstacle = !obstacles.isEmpty();
    emit checked();
}

void RunCheck::showClasses(const QJsonArray& classes)
{
    m_amounts->setRowCount(static_cast<int>(classes.size()));
    for (int row = 0; row < classes.size(); ++row) {
        const QJsonValue one = classes[row];
        const QString name = one["name"].toString();
        const bool isLearned = one["is_learned"].toBool();
        QStringList cells = {isLearned ? name : tr("%1\n(not learned)").arg(name)};
        for (const Split split : splits)
            cells.append(amountText(one[splitName(split)].toObject()));
        for (int column = 0; column < cells.size(); ++column) {
            auto* item = new QStandardItem(cells[column]);
            item->setToolTip(asPlainToolTip(cells[column]));
            item->setEnabled(isLearned);
            m_amounts->setItem(row, column, item);
        }
    }
}

void RunCheck::showFindings(const QStringList& obstacles, const QStringList& warnings)
{
    const auto add = [this](QStyle::StandardPixmap icon, const QString& text) {
        m_findings->addItem(new QListWidgetItem(style()->standardIcon(icon), text));
    };
    m_findings->clear();
    for (const QString& obstacle : obstacles)
        add(QStyle::SP_MessageBoxCritical, obstacle);
    for (const QString& warning : warnings)
        add(QStyle::SP_MessageBoxWarning, warning);
    if (m_findings->count() == 0)
        add(QStyle::SP_DialogApplyButton, tr("The check found nothing wrong."));
}

} // namespace earmark
