#include "training/pseudo_label_panel.h"

#include "jobs/messages.h"
#include "jobs/thread_job.h"
#include "training/pseudo_label_model.h"
#include "widgets/table.h"

#include <QComboBox>
#include <QVBoxLayout>

namespace earmark {

PseudoLabelPanel::PseudoLabelPanel(const Document& document, QWidget* parent)
    : QWidget(parent),
      m_model(new PseudoLabelModel(document, this)),
      m_caption(makePlainLabel()),
      m_class(new QComboBox)
{
    auto* table = new Table("pseudoLabels");
    table->setModel(m_model);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setEmptyHint(tr("No pseudo-labels.\nOnly the weak recipe makes them, from unlabelled audio."));
    table->fitColumnsToContents(PseudoLabelModel::RecordingColumn);
    setFocusProxy(table);
    m_caption->setMinimumWidth(1);
    m_class->setObjectName("pseudoLabelClass");
    m_class->setAccessibleName(tr("Filter by class"));
    m_class->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 6, 6, 0);
    column->addWidget(m_caption);
    column->addWidget(m_class);
    column->addWidget(table);

    connect(m_class, &QComboBox::currentIndexChanged, this, &PseudoLabelPanel::filter);
    connect(table, &Table::activated, this, [this](const QModelIndex& index) {
        const auto& [label, recording] = m_model->rowAt(index.row());
        if (recording != nullptr)
            emit placeChosen(recording->id, label.span.intersected(recording->whole()));
    });
}

void PseudoLabelPanel::setModel(const QString& modelPath, std::vector<PseudoLabel> labels)
{
    m_labels = std::move(labels);
    m_caption->setText(modelPath.isEmpty() ? tr("The project has no model yet.")
                                           : tr("Guesses of “%1”, not labels. Double-click one to hear it.")
                                                 .arg(QFileInfo(modelPath).completeBaseName()));
    std::map<QString, int> counts;
    for (const PseudoLabel& label : m_labels)
        ++counts[label.className];

    const QSignalBlocker quiet(m_class);
    m_class->clear();
    m_class->addItem(tr("All classes (%L1)").arg(m_labels.size()));
    for (const auto& [name, count] : counts)
        m_class->addItem(tr("%1 (%2)").arg(name, QLocale().toString(count)), name);
    m_class->setEnabled(!counts.empty());
    filter();
}

void PseudoLabelPanel::readModel(const QString& modelPath)
{
    std::vector<PseudoLabel> labels;
    if (runWithProgress(window(), tr("Pseudo-labels"),
                        [&](Reporter&) { labels = readModelInfo(modelPath).pseudoLabels; }))
        setModel(modelPath, std::move(labels));
}

void PseudoLabelPanel::filter()
{
    m_model->setLabels(m_labels, m_class->currentData().toString());
}

} // namespace earmark
