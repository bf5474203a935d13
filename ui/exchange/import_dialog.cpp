#include "exchange/import_dialog.h"

#include "jobs/messages.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QVBoxLayout>

namespace earmark {

ImportDialog::ImportDialog(const QStringList& paths, const Recording* current, QWidget* parent)
    : QDialog(parent),
      m_currentPath(current != nullptr ? current->path : QString()),
      m_isComplete(new QCheckBox(tr("&Every event is labelled, so mark the recordings as checked"))),
      m_isForCurrent(new QCheckBox(tr("The labels belong to the &current recording, whatever their name"))),
      m_skipMissing(new QCheckBox(tr("&Skip the labels of recordings that are not in the project")))
{
    setWindowTitle(tr("Import Labels"));
    m_isComplete->setObjectName("isComplete");
    m_isForCurrent->setEnabled(current != nullptr);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("&Import"));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    const QString subject = paths.size() == 1 ? QFileInfo(paths.front()).fileName() : tr("%1 files").arg(paths.size());
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(makePlainLabel(tr("Importing %1. Labels are matched to recordings by name. DCASE and TUT tables "
                                        "are complete by convention, so their recordings always become checked.")
                                         .arg(subject)));
    for (QWidget* widget : std::initializer_list<QWidget*>{m_isComplete, m_isForCurrent, m_skipMissing, buttons})
        layout->addWidget(widget);
}

ImportOptions ImportDialog::options() const
{
    return {m_isForCurrent->isChecked() ? m_currentPath : QString(), m_isComplete->isChecked(),
            m_skipMissing->isChecked()};
}

} // namespace earmark
