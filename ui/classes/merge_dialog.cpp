#include "classes/merge_dialog.h"

#include "jobs/messages.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QRadioButton>
#include <QVBoxLayout>

namespace earmark {

MergeDialog::MergeDialog(const SoundClass& from, std::vector<SoundClass> classes, QWidget* parent)
    : QDialog(parent),
      m_targets(std::move(classes)),
      m_target(new QComboBox),
      m_isSameSound(new QRadioButton(tr("Two names for the &same sound: time stays checked if either was looked for")))
{
    setWindowTitle(tr("Merge Classes"));
    std::erase(m_targets, from);
    for (const SoundClass& soundClass : m_targets)
        m_target->addItem(soundClass.name);
    auto* isDifferent = new QRadioButton(tr("&Different sounds: time stays checked only if both were looked for"));
    isDifferent->setChecked(true);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("&Merge"));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* column = new QVBoxLayout(this);
    QLabel* question = makePlainLabel(tr("In all recordings, give the events and tags of “%1” to:").arg(from.name));
    for (QWidget* widget : std::initializer_list<QWidget*>{question, m_target, isDifferent, m_isSameSound, buttons})
        column->addWidget(widget);
}

SoundClass MergeDialog::target() const
{
    return m_targets.at(m_target->currentIndex());
}

MergeKind MergeDialog::kind() const
{
    return m_isSameSound->isChecked() ? MergeKind::SameSound : MergeKind::DifferentSounds;
}

} // namespace earmark
