#include "probing_pages/source_panel.h"

#include "document/class_appearance.h"
#include "jobs/messages.h"
#include "probing_pages/source_model.h"
#include "widgets/buttons.h"
#include "widgets/table.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QShortcut>

namespace earmark {

SourcePanel::SourcePanel(AnalysisSubject& subject, QWidget* parent)
    : QWidget(parent),
      m_subject(subject),
      m_model(new SourceModel(subject.document(), this)),
      m_table(new Table("sources")),
      m_targets(new QComboBox),
      m_plan(makePlainLabel()),
      m_next(makeButton("hearNext", tr("Hear &Next"), [this] { openNext(); })),
      m_relabel(makeButton("relabel", tr("Rel&abel"), [this] { relabel(); }))
{
    m_table->setModel(m_model);
    m_table->setAccessibleName(tr("Events behind the selected frames"));
    m_table->setSortingEnabled(false);
    m_table->setTextElideMode(Qt::ElideLeft);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->horizontalHeader()->setMinimumSectionSize(fontMetrics().height());
    m_table->fitColumnsToContents(SourceModel::Where);
    m_table->setEmptyHint(tr("Drag around some points to list the events behind them. "
                             "Points that lie in another class's cluster are often labelling mistakes."));
    m_targets->setObjectName("target");
    m_targets->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_plan->setObjectName("plan");
    layOut();

    const auto onKey = [this](Qt::Key key, const std::function<void(int row)>& run) {
        new QShortcut(key, m_table, m_table, [this, run] { run(m_table->currentIndex().row()); }, Qt::WidgetShortcut);
    };
    onKey(Qt::Key_Space, [this](int row) { m_model->toggle(row); });
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter})
        onKey(key, [this](int row) { open(row); });
    connect(m_table, &Table::clicked, this, [this](const QModelIndex& index) {
        if (index.column() != SourceModel::Tick)
            open(index.row());
    });
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& index) {
        if (index.isValid())
            emit frameWanted(m_model->sources()[index.row()].middleFrame);
    });
    connect(m_model, &SourceModel::dataChanged, this, &SourcePanel::showPlan);
    connect(m_targets, &QComboBox::currentIndexChanged, this, [this] { m_model->setTarget(target()); });
    connect(&subject.document(), &Document::classesChanged, this, &SourcePanel::listTargets);
    listTargets();
    showPlan();
}

void SourcePanel::layOut()
{
    QPushButton* disagreements =
        makeButton("selectDisagreements", tr("Select Disa&greements"), [this] { emit disagreementsWanted(); });
    disagreements->setToolTip(tr("Select the frames in which the model finds another class than the label"));
    auto* reviewing = new QHBoxLayout;
    reviewing->addWidget(disagreements);
    reviewing->addStretch();
    reviewing->addWidget(m_next);

    auto* name = new QLabel(tr("Ticked &events become:"));
    name->setBuddy(m_targets);
    auto* relabelling = new QHBoxLayout;
    relabelling->addWidget(name);
    relabelling->addWidget(m_targets, 1);
    relabelling->addWidget(m_relabel);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(reviewing);
    column->addWidget(m_table, 1);
    column->addLayout(relabelling);
    column->addWidget(m_plan);
}

void SourcePanel::setLabels(std::shared_ptr<const FrameLabels> labels)
{
    m_labels = std::move(labels);
    if (m_labels == nullptr) {
        showPlan();
        return;
    }
    // A person who works down the list keeps their place: at the same event, or else at the same row.
    int row = m_table->currentIndex().row();
    const int frame = row < 0 ? -1 : m_model->sources()[row].middleFrame;
    list();
    const auto& sources = m_model->sources();
    if (const auto same = std::ranges::find(sources, frame, &FrameSource::middleFrame); same != sources.end())
        row = static_cast<int>(same - sources.begin());
    m_table->selectOnly(m_model->index(row, SourceModel::Label));
}

void SourcePanel::choose(std::vector<int> frames, bool lieTogether)
{
    m_frames = std::move(frames);
    m_awaitsSuggestion = lieTogether;
    m_model->startOver(lieTogether);
    m_targets->setCurrentIndex(-1);
    list();
}

void SourcePanel::list()
{
    if (m_labels == nullptr) {
        m_model->setSources({}, {});
    } else {
        m_model->setSources(m_labels->sourcesOf(m_frames), m_labels->classes().names);
        if (std::exchange(m_awaitsSuggestion, false))
            suggestTarget();
    }
    showPlan();
}

Id SourcePanel::target() const
{
    return m_targets->currentData().toLongLong();
}

void SourcePanel::listTargets()
{
    const qint64 before = target();
    m_targets->clear();
    for (const SoundClass& one : m_subject.document().classes())
        m_targets->addItem(one.name, qint64{one.id});
    m_targets->setCurrentIndex(m_targets->findData(before));
}

void SourcePanel::suggestTarget()
{
    std::map<Id, int> votes;
    for (const FrameSource& source : m_model->sources())
        votes[m_labels->classIdOf(source.found)] += source.chosenFrames;
    // A lasso around many clusters suggests nothing, or one key would relabel them all.
    for (const auto& [classId, count] : votes) {
        if (classId != 0 && 2 * count > std::ssize(m_frames))
            m_targets->setCurrentIndex(m_targets->findData(qint64{classId}));
    }
}

void SourcePanel::showPlan()
{
    constexpr qsizetype mostNamed = 4;
    const auto events = m_model->changingEvents();
    m_next->setEnabled(m_model->rowCount() > 0);
    m_relabel->setEnabled(m_labels != nullptr && !events.empty());
    m_targets->setEnabled(m_model->rowCount() > 0);
    if (events.empty()) {
        m_plan->setText(m_model->rowCount() == 0 ? QString()
                        : target() == 0          ? tr("To relabel events, choose their new class and tick them.")
                                                 : tr("No event is ticked, so nothing would change."));
        return;
    }
    std::map<Id, int> counts;
    for (const Event& event : events)
        ++counts[event.classId];
    QStringList parts;
    for (const auto& [classId, count] : counts)
        parts.append(tr("%1 × %2").arg(QString::number(count), className(m_subject.document(), classId)));
    if (parts.size() > mostNamed)
        parts = parts.first(mostNamed - 1) << tr("others (%1 in all)").arg(events.size());
    QString text = tr("%1 will become %2. Only the class changes, and one undo takes it all back.")
                       .arg(parts.join(", "), m_targets->currentText());
    if (m_subject.split() == Split::Test)
        text += ' ' + tr("Correcting test labels only where a model objects flatters that model.");
    m_plan->setText(text);
}

void SourcePanel::open(int row)
{
    if (row >= 0)
        m_subject.openPlace(m_model->sources()[row].recordingId, m_model->sources()[row].span);
}

void SourcePanel::openNext()
{
    const int row = (m_table->currentIndex().row() + 1) % m_model->rowCount();
    m_table->selectOnly(m_model->index(row, SourceModel::Label));
    m_table->setFocus();
    open(row);
}

void SourcePanel::relabel()
{
    m_subject.document().perform(relabelling(m_model->changingEvents(), target()), tr("Relabel Events"));
}

} // namespace earmark
