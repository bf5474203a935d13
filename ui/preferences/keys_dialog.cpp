#include "preferences/keys_dialog.h"

#include "jobs/messages.h"
#include "widgets/window_size.h"

#include <QAction>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QKeySequenceEdit>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace earmark {
namespace {

enum Column { CommandColumn, KeysColumn, AreaColumn };

} // namespace

KeysDialog::KeysDialog(KeyBindings& keys, QWidget* parent)
    : QDialog(parent),
      m_keys(keys),
      m_list(new QTreeWidget),
      m_editor(new QKeySequenceEdit),
      m_status(makePlainLabel(tr("To change a key, double-click its command and press the new one.")))
{
    setWindowTitle(tr("Keys"));
    auto* search = new QLineEdit;
    search->setPlaceholderText(tr("Search for a command or a key"));
    m_list->setHeaderLabels({tr("Command"), tr("Keys"), tr("Menu")});
    m_list->setRootIsDecorated(false);
    m_list->setAlternatingRowColors(true);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    for (const KeyBindings::Binding& binding : keys.bindings())
        m_list->addTopLevelItem(new QTreeWidgetItem({binding.title(), QString(), binding.area}));
    m_list->setCurrentItem(m_list->topLevelItem(0));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::RestoreDefaults | QDialogButtonBox::Close);
    auto* column = new QVBoxLayout(this);
    column->addWidget(search);
    column->addWidget(m_list);
    column->addLayout(makeEditorRow());
    column->addWidget(m_status);
    column->addWidget(buttons);
    for (QPushButton* button : findChildren<QPushButton*>())
        button->setAutoDefault(false);
    resize(900, 700);
    fitToScreen(*this);

    connect(search, &QLineEdit::textChanged, this, &KeysDialog::filter);
    connect(m_list, &QTreeWidget::itemActivated, this, [this] { m_editor->setFocus(); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this, [this] {
        m_keys.resetAll();
        showKeys();
    });
    showKeys();
}

QLayout* KeysDialog::makeEditorRow()
{
    auto* label = new QLabel(tr("&New key:"));
    auto* none = new QPushButton(tr("No &Key"));
    auto* original = new QPushButton(tr("De&fault Key"));
    label->setBuddy(m_editor);
    // Otherwise tabbing through the dialog would bind Tab.
    m_editor->setFocusPolicy(Qt::ClickFocus);
    connect(none, &QPushButton::clicked, this, [this] { bindCurrent({}); });
    connect(original, &QPushButton::clicked, this, [this] { bindCurrent(currentBinding().defaults); });
    connect(m_editor, &QKeySequenceEdit::editingFinished, this, [this] {
        const QKeySequence pressed = m_editor->keySequence();
        m_editor->clear();
        if (pressed.isEmpty())
            return;
        bindCurrent({QKeySequence(pressed[0])});
        m_list->setFocus();
    });

    auto* row = new QHBoxLayout;
    for (QWidget* widget : std::initializer_list<QWidget*>{label, m_editor, none, original})
        row->addWidget(widget);
    return row;
}

const KeyBindings::Binding& KeysDialog::currentBinding() const
{
    return m_keys.bindings().at(std::max(0, m_list->currentIndex().row()));
}

void KeysDialog::bindCurrent(const QList<QKeySequence>& keys)
{
    const QString robbed = m_keys.bind(currentBinding(), keys);
    m_status->setText(robbed.isEmpty() ? tr("Saved.") : tr("Saved. The key was taken from “%1”.").arg(robbed));
    showKeys();
}

void KeysDialog::showKeys()
{
    for (int row = 0; row < m_list->topLevelItemCount(); ++row) {
        QStringList keys;
        for (const QKeySequence& key : m_keys.bindings().at(row).action->shortcuts())
            keys.append(key.toString(QKeySequence::NativeText));
        m_list->topLevelItem(row)->setText(KeysColumn, keys.join(tr("  or  ")));
    }
}

void KeysDialog::filter(const QString& text)
{
    for (int row = 0; row < m_list->topLevelItemCount(); ++row) {
        QTreeWidgetItem* item = m_list->topLevelItem(row);
        item->setHidden(std::ranges::none_of(std::array{CommandColumn, KeysColumn, AreaColumn}, [&](int column) {
            return item->text(column).contains(text, Qt::CaseInsensitive);
        }));
    }
}

} // namespace earmark
