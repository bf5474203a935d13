#include "training/settings_form.h"

#include "jobs/file_dialogs.h"
#include "jobs/messages.h"
#include "training/run_options.h"
#include "training/setting_editors.h"
#include "widgets/buttons.h"

#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QGroupBox>
#include <QToolButton>

namespace earmark {

SettingsForm::SettingsForm(QString folder, QWidget* parent)
    : QWidget(parent),
      m_folder(std::move(folder)),
      m_preset(new QComboBox),
      m_description(makePlainLabel()),
      m_unfold(new QToolButton),
      m_scenes(makeScenes())
{
    m_preset->setObjectName("preset");
    m_preset->setPlaceholderText(tr("Custom"));
    for (const Preset& preset : m_presets)
        m_preset->addItem(preset.title, preset.name);
    auto* top = new QFormLayout;
    top->addRow(tr("&Preset:"), m_preset);

    QWidget* details = makeDetails();
    details->hide();
    m_unfold->setObjectName("details");
    m_unfold->setAutoRaise(true);
    m_unfold->setArrowType(Qt::RightArrow);
    m_unfold->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    connect(m_unfold, &QToolButton::clicked, details, [this, details] {
        details->setVisible(details->isHidden());
        m_unfold->setArrowType(details->isHidden() ? Qt::RightArrow : Qt::DownArrow);
    });

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 6, 0);
    column->addLayout(top);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_description, m_scenes, m_unfold, details})
        column->addWidget(widget);
    column->addStretch();

    connect(m_preset, &QComboBox::currentIndexChanged, this, &SettingsForm::choosePreset);
    setSettings(m_presets.front().settings);
}

void SettingsForm::add(QFormLayout* form, const QString& name, const QString& label, SettingEditor* editor,
                       const std::function<bool()>& applies)
{
    const auto names = settingNames();
    editor->widget()->setObjectName(name);
    editor->widget()->setToolTip("<p>" + std::ranges::find(names, name, &SettingName::name)->help.toHtmlEscaped());
    label.isEmpty() ? form->addRow(editor->widget()) : form->addRow(label, editor->widget());
    m_fields[name] = {editor, form->labelForField(editor->widget()), applies};
    connect(editor, &SettingEditor::changed, this, &SettingsForm::followEdit);
}

SettingEditor* SettingsForm::makeFolderEditor(const QString& placeholder, const QString& title)
{
    return SettingEditor::path(placeholder, [this, title](const QString& path) {
        return QFileDialog::getExistingDirectory(this, title, QDir(m_folder).filePath(path));
    });
}

QWidget* SettingsForm::makeScenes()
{
    auto* box = new QGroupBox(tr("Synthetic scenes"));
    auto* form = new QFormLayout(box);
    const auto pretrains = [this] { return textOf("pretrain") == "yes"; };
    add(form, "sources", tr("Sounds:"),
        makeFolderEditor(tr("This project's events"), tr("Choose a Folder with a Folder for Each Class")), pretrains);
    add(form, "backgrounds", tr("Backgrounds:"), makeFolderEditor({}, tr("Choose a Folder of Backgrounds")), pretrains);
    add(form, "snr", tr("Above them (dB):"), SettingEditor::line(tr("Such as -3:15")), pretrains);
    form->addRow(makeButton("previewScenes", tr("Pre&view Scenes…"), [this] { emit scenePreviewWanted(); }));
    return box;
}

QWidget* SettingsForm::makeDetails()
{
    using Editor = SettingEditor;
    const std::pair<QString, QString> automatic = {"auto", tr("Automatic")};
    Editor::Choices networks;
    for (const QString& name : networkNames())
        networks.append({name, name});
    const auto isCompact = [this] { return RunSettings{.network = textOf("model")}.isCompact(); };
    const auto hearsWaveform = [this] {
        return findArchitecture(textOf("model").toStdString())->frontEnd == FrontEndKind::Waveform;
    };
    const auto pretrains = [this] { return textOf("pretrain") == "yes"; };

    auto* details = new QWidget;
    auto* form = new QFormLayout(details);
    form->setContentsMargins({});
    add(form, "model", tr("Network:"), Editor::choice(networks));
    add(form, "width", tr("Width:"), Editor::number(narrowestWidth, widestWidth, narrowestWidth, 4),
        [hearsWaveform, isCompact] { return hearsWaveform() || isCompact(); });
    add(form, "encoder", tr("Pretrained encoder:"),
        makeFolderEditor(tr("None"), tr("Choose the Folder of a Whisper Model")), isCompact);
    add(form, "sample-rate", tr("Sample rate:"),
        Editor::choice({automatic, {"22050", tr("22.05 kHz")}, {"44100", tr("44.1 kHz")}}), hearsWaveform);
    add(form, "recipe", tr("Recipe:"),
        Editor::choice({automatic,
                        {"strong", tr("Strong: from events")},
                        {"weak", tr("Weak: three stages from tags")},
                        {"tagging", tr("Tagging: the first of those")}}));
    add(form, "augment", tr("Augmentation:"), Editor::choice({automatic, {"yes", tr("Yes")}, {"no", tr("No")}}));
    add(form, "without", tr("Leave out:"), Editor::line(tr("Such as mixing, unlabelled")), isCompact);
    add(form, "steps", tr("Steps a stage:"), Editor::integer(0, mostTrainingSteps, 50, true));
    add(form, "batch-size", tr("Batch size:"), Editor::integer(1, largestBatch, 1));
    add(form, "learning-rate", tr("Learning rate:"), Editor::line({}));
    add(form, "median", tr("Median filter (s):"), Editor::number(0, 1.5, 0.1, 3, true));
    add(form, "seed", tr("Seed:"), Editor::integer(0, std::numeric_limits<int>::max(), 1));
    add(form, "pretrain", {}, Editor::yesOrNo(tr("Pre-train on synthetic scenes")));
    add(form, "pretrain-steps", tr("Steps on scenes:"), Editor::integer(0, mostTrainingSteps, 50, true), pretrains);
    add(form, "init", tr("Transfer from:"),
        Editor::path(tr("No model"),
                     [this](const QString& path) { return askForModel(this, QDir(m_folder).filePath(path)); }),
        std::not_fn(pretrains));
    add(form, "freeze", {}, Editor::yesOrNo(tr("Freeze the transferred layers")),
        [this, pretrains] { return pretrains() || !textOf("init").isEmpty(); });
    add(form, "device", tr("Device:"),
        Editor::choice(
            {automatic, {"cpu", tr("Processor")}, {"cuda", tr("GPU (CUDA)")}, {"mps", tr("Apple GPU (MPS)")}}));
    add(form, "full-precision", {}, Editor::yesOrNo(tr("Always compute in float32")));
    return details;
}

QString SettingsForm::textOf(const QString& name) const
{
    return m_fields[name].editor->text();
}

QMap<QString, QString> SettingsForm::texts() const
{
    auto all = settingTexts({});
    for (const auto& [name, field] : m_fields.asKeyValueRange()) {
        if (field.applies())
            all[name] = field.editor->text();
    }
    return all;
}

RunSettings SettingsForm::settings() const
{
    QJsonObject values;
    for (const auto& [name, text] : texts().toStdMap())
        values[name] = text;
    return withSettings({}, values, m_folder);
}

void SettingsForm::setSettings(const RunSettings& settings)
{
    const auto all = settingTexts(settings);
    for (const auto& [name, field] : m_fields.asKeyValueRange()) {
        const QSignalBlocker quiet(field.editor);
        field.editor->setText(all[name]);
    }
    followEdit();
}

const Preset* SettingsForm::matchingPreset() const
{
    const auto found = std::ranges::find_if(m_presets, [own = texts()](const Preset& preset) {
        const auto its = settingTexts(preset.settings);
        return own["encoder"].isEmpty() == its["encoder"].isEmpty() &&
               std::ranges::all_of(QStringList{"model", "width", "recipe", "pretrain"},
                                   [&](const QString& name) { return own[name] == its[name]; });
    });
    return found == m_presets.end() ? nullptr : &*found;
}

QString SettingsForm::runName() const
{
    const Preset* preset = matchingPreset();
    return preset != nullptr ? preset->name : textOf("model");
}

void SettingsForm::choosePreset(int index)
{
    // The device belongs to the machine, not to the recipe.
    setSettings(withSettings(m_presets.at(index).settings,
                             {{"device", textOf("device")}, {"full-precision", textOf("full-precision")}}));
}

void SettingsForm::followEdit()
{
    const Preset* preset = matchingPreset();
    const auto own = texts();
    const auto usual = settingTexts(preset != nullptr ? preset->settings : RunSettings());
    int changes = 0;
    for (const auto& [name, field] : m_fields.asKeyValueRange()) {
        field.editor->widget()->setEnabled(field.applies());
        if (field.label != nullptr)
            field.label->setEnabled(field.applies());
        if (own[name] != usual[name] && !m_scenes->isAncestorOf(field.editor->widget()))
            ++changes;
    }
    m_unfold->setText(changes == 0 ? tr("&Details") : tr("&Details (%1 changed)").arg(changes));
    m_scenes->setVisible(textOf("pretrain") == "yes");
    m_description->setText(preset != nullptr ? preset->description : tr("These settings match no preset."));
    const QSignalBlocker quiet(m_preset);
    m_preset->setCurrentIndex(preset != nullptr ? m_preset->findData(preset->name) : -1);
    emit changed();
}

} // namespace earmark
