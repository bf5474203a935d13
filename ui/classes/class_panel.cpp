#include "classes/class_panel.h"

#include "classes/class_model.h"
#include "classes/merge_dialog.h"
#include "document/class_appearance.h"
#include "document/long_edit.h"
#include "widgets/actions.h"
#include "widgets/table.h"

#include <QColorDialog>
#include <QInputDialog>
#include <QMessageBox>
#include <QToolBar>
#include <QVBoxLayout>

namespace earmark {

ClassPanel::ClassPanel(Document& document, Selection& selection, QAction* addClass, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_selection(selection),
      m_model(new ClassModel(document, this)),
      m_table(new Table("classes"))
{
    m_table->setSortingEnabled(false);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setModel(m_model);
    m_table->fitColumnsToContents(ClassModel::Name);
    m_table->setEmptyHint(tr("No classes yet.\nAdd one for each kind of sound."));
    setFocusProxy(m_table);

    auto* bar = new QToolBar;
    bar->addAction(addClass);
    const auto add = [&](const char* name, const QString& text, const QString& shortText, void (ClassPanel::*run)()) {
        m_actions << makeAction(this, name, text, {}, [this, run] { (this->*run)(); });
        m_actions.back()->setIconText(shortText);
        bar->addAction(m_actions.back());
    };
    add("renameClass", tr("&Rename Class…"), tr("Rename"), &ClassPanel::rename);
    add("recolourClass", tr("Change Class C&olour…"), tr("Colour"), &ClassPanel::recolour);
    add("mergeClass", tr("&Merge Class into Another…"), tr("Merge"), &ClassPanel::merge);
    add("deleteClass", tr("&Delete Class…"), tr("Delete"), &ClassPanel::remove);
    m_actions << makeAction(this, "cycleTag", tr("&Tag Recording: Present, Absent, None"), {Qt::Key_T},
                            [this] { m_model->cycleTag(current().id); });
    m_table->addActions(m_actions);
    m_table->setContextMenuPolicy(Qt::ActionsContextMenu);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(2, 0, 2, 0);
    column->setSpacing(0);
    column->addWidget(bar);
    column->addWidget(m_table);

    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& row) {
        if (row.isValid())
            m_selection.setCurrentClass(m_document.classes().at(row.row()).id);
    });
    connect(m_table, &Table::doubleClicked, this, [this](const QModelIndex& cell) {
        if (cell.column() == ClassModel::Name)
            rename();
    });
    connect(&selection, &Selection::changed, this, &ClassPanel::followSelection);
    connect(&document, &Document::labelsChanged, this, &ClassPanel::followSelection);
    connect(&document, &Document::currentRecordingChanged, this, &ClassPanel::followSelection);
    followSelection();
}

SoundClass ClassPanel::current() const
{
    return *m_document.findClass(m_selection.currentClass());
}

void ClassPanel::followSelection()
{
    const SoundClass* soundClass = m_document.findClass(m_selection.currentClass());
    for (QAction* action : m_actions) {
        action->setEnabled(soundClass != nullptr &&
                           (action->objectName() != "mergeClass" || m_document.classes().size() > 1) &&
                           (action->objectName() != "cycleTag" || m_document.recording() != nullptr));
    }
    const int row = soundClass != nullptr ? static_cast<int>(soundClass - m_document.classes().data()) : -1;
    if (row != m_table->currentIndex().row())
        m_table->selectOnly(m_model->index(row, 0));
}

void ClassPanel::rename()
{
    const SoundClass original = current();
    const QString name =
        QInputDialog::getText(this, tr("Rename Class"), tr("Name:"), QLineEdit::Normal, original.name).simplified();
    if (!name.isEmpty())
        m_document.changeClass(renamed(original, name.normalized(QString::NormalizationForm_C)), tr("Rename Class"));
}

void ClassPanel::recolour()
{
    SoundClass changed = current();
    for (int number = 0; number < paletteSize; ++number)
        QColorDialog::setCustomColor(number, paletteColour(number));
    const QColor colour = QColorDialog::getColor(classColour(m_document, changed.id), this, tr("Class Colour"));
    changed.colour = colour.name();
    if (colour.isValid())
        m_document.changeClass(changed, tr("Change Class Colour"));
}

void ClassPanel::merge()
{
    const SoundClass from = current();
    MergeDialog dialog(from, m_document.classes(), this);
    if (dialog.exec() != QDialog::Accepted)
        return;
    performLongEdit(m_document, this, tr("Merge Classes"),
                    [&, into = dialog.target(), kind = dialog.kind()](Project& project, Reporter&) {
                        return project.applyFresh([&] { return classMerge(project, from, into, kind); });
                    });
    m_selection.setCurrentClass(dialog.target().id);
}

void ClassPanel::remove()
{
    const SoundClass doomed = current();
    QMessageBox question(QMessageBox::Question, tr("Delete Class"),
                         tr("Delete “%1” with its events, tags and checked time in all recordings?").arg(doomed.name),
                         QMessageBox::Yes | QMessageBox::No, this);
    question.setTextFormat(Qt::PlainText);
    question.setDefaultButton(QMessageBox::No);
    if (question.exec() != QMessageBox::Yes)
        return;
    performLongEdit(m_document, this, tr("Delete Class"), [&](Project& project, Reporter&) {
        return project.applyFresh([&] { return classRemoval(project, doomed); });
    });
}

} // namespace earmark
