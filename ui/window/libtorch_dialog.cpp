#include "window/libtorch_dialog.h"

#include "jobs/child_job.h"
#include "jobs/messages.h"
#include "widgets/buttons.h"
#include "widgets/letter_width.h"
#include "workflows/libtorch.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QProgressBar>
#include <QVBoxLayout>

namespace earmark {
namespace {

class LibTorchDialog : public QDialog {
public:
    explicit LibTorchDialog(QWidget* parent)
        : QDialog(parent), m_download(makeButton("download", QObject::tr("&Download"), [this] { download(); }))
    {
        setObjectName("libTorchDialog");
        setWindowTitle(QObject::tr("Download LibTorch"));
        m_status->setObjectName("status");
        m_busy->setRange(0, 0);
        m_busy->hide();
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        buttons->addButton(m_download, QDialogButtonBox::AcceptRole);
        connect(buttons, &QDialogButtonBox::rejected, this, &LibTorchDialog::reject);
        connect(&m_job, &ChildJob::noted, m_status, &QLabel::setText);
        connect(&m_job, &ChildJob::finished, this, &LibTorchDialog::finish);

        QLabel* explanation = makePlainLabel(
            QObject::tr("Models need LibTorch, which is not installed yet. It is a download of about 3 GB, and takes "
                        "5.4 GB in your cache folder. Labelling works without it.\n\n"
                        "“earmark setup” does the same in a terminal."));
        explanation->setMinimumWidth(64 * letterWidth(this));
        auto* column = new QVBoxLayout(this);
        column->setSizeConstraint(QLayout::SetFixedSize);
        for (QWidget* row : QWidgetList{explanation, m_busy, m_status, buttons})
            column->addWidget(row);
    }

    /// A download first removes what it has written.
    void reject() override { m_job.isRunning() ? m_job.stop() : QDialog::reject(); }

private:
    void download()
    {
        m_download->setEnabled(false);
        m_status->clear();
        m_busy->show();
        m_job.start({"setup"});
    }

    void finish(const QStringList& errors)
    {
        m_download->setEnabled(true);
        m_status->setText(errors.join('\n'));
        m_busy->hide();
        if (errors.isEmpty())
            accept();
    }

    ChildJob m_job;
    QPushButton* m_download;
    QProgressBar* m_busy = new QProgressBar;
    QLabel* m_status = makePlainLabel();
};

} // namespace

bool offerLibTorch(QWidget* parent)
{
    if (isLibTorchToBeDownloaded())
        LibTorchDialog(parent).exec();
    return !isLibTorchToBeDownloaded();
}

} // namespace earmark
