#include "training/setting_editors.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QSpinBox>
#include <QToolButton>
#include <QWheelEvent>

namespace earmark {
namespace {

/// Scrolling through a form must not change what passes under the pointer.
template <typename Widget>
class WheelOnlyWithFocus : public Widget {
public:
    WheelOnlyWithFocus() { this->setFocusPolicy(Qt::StrongFocus); }

protected:
    void wheelEvent(QWheelEvent* event) override { this->hasFocus() ? Widget::wheelEvent(event) : event->ignore(); }
};

} // namespace

SettingEditor* SettingEditor::choice(const Choices& choices)
{
    auto* box = new WheelOnlyWithFocus<QComboBox>;
    for (const auto& [value, title] : choices)
        box->addItem(title, value);
    auto* editor = new SettingEditor(box);
    editor->text = [box] { return box->currentData().toString(); };
    editor->setText = [box](const QString& text) {
        // A settings file may hold what is not offered here. The check before the run then names it.
        if (box->findData(text) < 0)
            box->addItem(text, text);
        box->setCurrentIndex(box->findData(text));
    };
    connect(box, &QComboBox::currentIndexChanged, editor, &SettingEditor::changed);
    return editor;
}

SettingEditor* SettingEditor::yesOrNo(const QString& title)
{
    auto* box = new QCheckBox(title);
    auto* editor = new SettingEditor(box);
    editor->text = [box] { return box->isChecked() ? "yes" : "no"; };
    editor->setText = [box](const QString& text) { box->setChecked(text == "yes"); };
    connect(box, &QCheckBox::toggled, editor, &SettingEditor::changed);
    return editor;
}

template <typename SpinBox>
SettingEditor* SettingEditor::spinning(SpinBox* box, bool hasAuto)
{
    box->setSpecialValueText(hasAuto ? tr("Automatic") : QString());
    auto* editor = new SettingEditor(box);
    editor->text = [box, hasAuto] { return hasAuto && box->value() == 0 ? "auto" : QVariant(box->value()).toString(); };
    editor->setText = [box](const QString& text) { box->setValue(text.toDouble()); };
    connect(box, &SpinBox::valueChanged, editor, &SettingEditor::changed);
    return editor;
}

SettingEditor* SettingEditor::integer(int lowest, int highest, int step, bool hasAuto)
{
    QSpinBox* box = new WheelOnlyWithFocus<QSpinBox>;
    box->setRange(lowest, highest);
    box->setSingleStep(step);
    return spinning(box, hasAuto);
}

SettingEditor* SettingEditor::number(double lowest, double highest, double step, int decimals, bool hasAuto)
{
    QDoubleSpinBox* box = new WheelOnlyWithFocus<QDoubleSpinBox>;
    box->setDecimals(decimals);
    box->setRange(lowest, highest);
    box->setSingleStep(step);
    return spinning(box, hasAuto);
}

SettingEditor* SettingEditor::line(const QString& placeholder)
{
    auto* field = new QLineEdit;
    field->setPlaceholderText(placeholder);
    auto* editor = new SettingEditor(field);
    editor->text = [field] { return field->text(); };
    editor->setText = [field](const QString& text) { field->setText(text); };
    connect(field, &QLineEdit::textChanged, editor, &SettingEditor::changed);
    return editor;
}

SettingEditor* SettingEditor::path(const QString& placeholder, const std::function<QString(const QString&)>& browse)
{
    SettingEditor* editor = line(placeholder);
    auto* field = qobject_cast<QLineEdit*>(editor->widget());
    field->setClearButtonEnabled(true);
    auto* button = new QToolButton;
    button->setText(tr("…"));
    button->setAccessibleName(tr("Browse"));
    connect(button, &QToolButton::clicked, field, [field, browse] {
        if (const QString chosen = browse(field->text()); !chosen.isEmpty())
            field->setText(chosen);
    });

    auto* both = new QWidget;
    auto* row = new QHBoxLayout(both);
    row->setContentsMargins({});
    row->addWidget(field);
    row->addWidget(button);
    both->setFocusProxy(field);
    editor->setParent(both);
    return editor;
}

} // namespace earmark
