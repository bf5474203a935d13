#include "comparison/comparison_form.h"

#include "jobs/messages.h"
#include "runs/comparison.h"
#include "runs/presets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QGroupBox>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace earmark {

ComparisonForm::ComparisonForm(QWidget* parent)
    : QWidget(parent),
      m_seeds(new QSpinBox),
      m_steps(new QSpinBox),
      m_sources(new QLineEdit),
      m_split(new QComboBox),
      m_device(new QComboBox)
{
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(makeRecipeBox(), 1);
    layout->addWidget(makeSettingsBox(), 1);
}

QWidget* ComparisonForm::makeRecipeBox()
{
    auto* box = new QGroupBox(tr("Recipes"));
    auto* layout = new QVBoxLayout(box);
    auto all = presets();
    const QStringList defaults = defaultComparedPresets();
    // The paper's three come first, in its order.
    std::ranges::stable_sort(all, {}, [&](const Preset& preset) { return std::ranges::find(defaults, preset.name); });
    for (const Preset& preset : all) {
        auto* choice = new QCheckBox(preset.title);
        choice->setObjectName(preset.name);
        choice->setToolTip(asPlainToolTip(preset.description));
        choice->setChecked(defaults.contains(preset.name));
        layout->addWidget(choice);
        m_presets.append(choice);
    }
    return box;
}

QWidget* ComparisonForm::makeSettingsBox()
{
    m_seeds->setObjectName("seeds");
    m_seeds->setRange(1, mostComparedSeeds);
    m_seeds->setValue(defaultComparedSeeds);
    m_steps->setObjectName("steps");
    m_steps->setRange(0, mostTrainingSteps);
    m_steps->setSingleStep(100);
    m_steps->setSpecialValueText(tr("Automatic"));
    m_sources->setPlaceholderText(tr("This project's training events"));
    m_sources->setToolTip(tr("A folder that has a folder of sounds for each class."));
    m_split->addItem(tr("Test split, to report"), splitName(Split::Test));
    m_split->addItem(tr("Validation split, to choose a recipe"), splitName(Split::Validation));
    m_device->addItem(tr("Automatic"), "auto");
    m_device->addItem(tr("Processor"), "cpu");
    m_device->addItem(tr("NVIDIA GPU"), "cuda");

    auto* browse = new QPushButton(tr("&Browse…"));
    browse->setAutoDefault(false);
    connect(browse, &QPushButton::clicked, this, [this] {
        const QString folder =
            QFileDialog::getExistingDirectory(this, tr("Choose a Folder of Sounds"), m_sources->text());
        if (!folder.isEmpty())
            m_sources->setText(folder);
    });
    auto* sources = new QHBoxLayout;
    sources->addWidget(m_sources);
    sources->addWidget(browse);

    auto* box = new QGroupBox(tr("For all recipes"));
    auto* layout = new QFormLayout(box);
    layout->addRow(tr("S&eeds:"), m_seeds);
    layout->addRow(tr("S&teps of each stage:"), m_steps);
    layout->addRow(tr("Sounds for pre-training:"), sources);
    layout->addRow(tr("Sc&ore on:"), m_split);
    layout->addRow(tr("&Device:"), m_device);
    return box;
}

bool ComparisonForm::hasRecipes() const
{
    return std::ranges::any_of(m_presets, &QCheckBox::isChecked);
}

QStringList ComparisonForm::arguments() const
{
    QStringList options = {"--seeds=" + QString::number(m_seeds->value()),
                           "--split=" + m_split->currentData().toString(),
                           "--device=" + m_device->currentData().toString()};
    for (const QCheckBox* preset : m_presets) {
        if (preset->isChecked())
            options.append("--run=" + preset->objectName());
    }
    if (m_steps->value() > 0)
        options << "--steps=" + QString::number(m_steps->value())
                << "--pretrain-steps=" + QString::number(m_steps->value());
    if (!m_sources->text().isEmpty())
        options.append("--sources=" + m_sources->text());
    return options;
}

} // namespace earmark
