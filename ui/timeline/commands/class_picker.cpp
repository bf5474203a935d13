#include "timeline/commands/class_picker.h"

#include "document/class_appearance.h"
#include "widgets/letter_width.h"

#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>

namespace earmark {

ClassPicker::ClassPicker(Document& document, Id currentClass, QWidget* parent)
    : QDialog(parent),
      m_document(document),
      m_currentClass(currentClass),
      m_search(new QLineEdit),
      m_matches(new QListWidget)
{
    m_search->setPlaceholderText(tr("Type to find or add a class"));
    m_search->setAccessibleName(tr("Class name"));
    m_matches->setAccessibleName(tr("Matching classes"));
    m_matches->setFocusPolicy(Qt::NoFocus);
    m_matches->setUniformItemSizes(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_pick = buttons->button(QDialogButtonBox::Ok);

    auto* column = new QVBoxLayout(this);
    column->addWidget(m_search);
    column->addWidget(m_matches);
    column->addWidget(buttons);
    resize(48 * letterWidth(this), 22 * fontMetrics().height());

    connect(m_search, &QLineEdit::textChanged, this, &ClassPicker::showMatches);
    connect(&document, &Document::classesChanged, this, &ClassPicker::showMatches);
    connect(m_matches, &QListWidget::itemDoubleClicked, this, &ClassPicker::accept);
    connect(buttons, &QDialogButtonBox::accepted, this, &ClassPicker::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &ClassPicker::reject);
    showMatches();
}

void ClassPicker::showMatches()
{
    const QString typed = m_search->text().simplified();
    const QStringList words = typed.split(' ');
    QListWidgetItem* best = nullptr;
    m_matches->clear();
    for (const SoundClass& soundClass : m_document.classes()) {
        const auto isInName = [&](const QString& word) { return soundClass.name.contains(word, Qt::CaseInsensitive); };
        if (!std::ranges::all_of(words, isInName))
            continue;
        auto* item = new QListWidgetItem(soundClass.name, m_matches);
        item->setData(Qt::DecorationRole, classColour(m_document, soundClass.id));
        item->setData(Qt::UserRole, qint64{soundClass.id});
        const bool isSameName = best == nullptr && soundClass.name.compare(typed, Qt::CaseInsensitive) == 0;
        if (typed.isEmpty() ? soundClass.id == m_currentClass : isSameName || soundClass.name == typed)
            best = item;
    }
    if (best == nullptr && !typed.isEmpty())
        m_matches->addItem(tr("Add the class “%1”").arg(typed));
    m_matches->setCurrentItem(best != nullptr ? best : m_matches->item(0));
    m_pick->setEnabled(m_matches->count() > 0);
}

void ClassPicker::accept()
{
    if (m_matches->currentItem() == nullptr)
        return;
    Id classId = m_matches->currentItem()->data(Qt::UserRole).toLongLong();
    QDialog::accept();
    if (classId == 0)
        classId = m_document.addClass(m_search->text().simplified());
    if (classId != 0)
        emit picked(classId);
}

/// Gets the keys that the search field has no use for.
void ClassPicker::keyPressEvent(QKeyEvent* event)
{
    const int rows = event->key() == Qt::Key_Down ? 1 : event->key() == Qt::Key_Up ? -1 : 0;
    if (rows != 0 && m_matches->count() > 0)
        m_matches->setCurrentRow(std::clamp(m_matches->currentRow() + rows, 0, m_matches->count() - 1));
    else
        QDialog::keyPressEvent(event);
}

} // namespace earmark
