#include "merging/merge_commands.h"

#include "jobs/messages.h"
#include "jobs/thread_job.h"
#include "merging/team_edits.h"
#include "project/author.h"
#include "teams/merge_report.h"
#include "widgets/window_size.h"
#include "workspace/report_table_view.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QInputDialog>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableView>
#include <QVBoxLayout>

namespace earmark {
namespace {

struct Preview {
    QString source;
    QStringList lines;
    ReportTable disagreements;
    bool changesAnything = false;
};

Preview previewMerge(const QString& projectPath, const QString& otherPath, Reporter& reporter)
{
    Preview preview;
    TeamStore project(projectPath);
    project.rehearse([&] {
        const MergeResult result = mergeCopy(project, otherPath, reporter);
        const DisagreementText text(project.recordings(), project.classes());
        preview = {result.counts.source, describe(result), text.table(project.openDisagreements()),
                   !result.applied.isEmpty()};
    });

    // The other columns repeat these for programs.
    const QStringList shownKeys = {"recording", "subject", "mine", "theirs"};
    ReportTable& table = preview.disagreements;
    for (auto column = std::ssize(table.columns) - 1; column >= 0; --column) {
        if (shownKeys.contains(table.columns[column].key))
            continue;
        table.columns.erase(table.columns.begin() + column);
        for (QVariantList& row : table.rows)
            row.removeAt(column);
    }
    return preview;
}

/// The two sides, in the last columns, share the free width and wrap.
void showSidesInFull(QTableView& view)
{
    constexpr int mostRowsMeasured = 500;
    QHeaderView* header = view.horizontalHeader();
    for (const int column : {header->count() - 2, header->count() - 1})
        header->setSectionResizeMode(column, QHeaderView::Stretch);
    if (view.model()->rowCount() > mostRowsMeasured)
        return;
    view.setWordWrap(true);
    view.setTextElideMode(Qt::ElideRight);
    view.verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    QObject::connect(header, &QHeaderView::sectionResized, &view, &QTableView::resizeRowsToContents);
}

bool confirm(Preview preview, QWidget* parent)
{
    QDialog dialog(parent);
    dialog.setObjectName("mergePreview");
    dialog.setWindowTitle(QObject::tr("Merge %1").arg(preview.source));
    auto* summary = new QPlainTextEdit(preview.lines.join('\n'));
    summary->setReadOnly(true);
    summary->setTabChangesFocus(true);
    auto* table = new ReportTableView("disagreements");
    table->setEmptyHint(QObject::tr("There are no disagreements."));
    table->setTable(std::move(preview.disagreements));
    showSidesInFull(*table->findChild<QTableView*>());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* merge = buttons->addButton(QObject::tr("&Merge"), QDialogButtonBox::AcceptRole);
    merge->setObjectName("merge");
    merge->setEnabled(preview.changesAnything);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);

    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(makePlainLabel(QObject::tr("What merging does to this project. The other copy stays as it is.")));
    column->addWidget(summary, 1);
    column->addWidget(
        makePlainLabel(QObject::tr("The disagreements that are open afterwards. Until you settle one, the "
                                   "labels of both sides stay out of training, scores and exports.")));
    column->addWidget(table, 1);
    column->addWidget(buttons);
    merge->setDefault(true);
    merge->setFocus();
    dialog.resize(960, 620);
    fitToScreen(dialog);
    return dialog.exec() == QDialog::Accepted;
}

} // namespace

QString mergeInteractively(Document& document, QWidget* parent)
{
    const QString title = QObject::tr("Merge");
    const QString projectPath = document.project().path();
    const QString otherPath =
        QFileDialog::getOpenFileName(parent, QObject::tr("Choose Another Annotator's Copy"),
                                     QFileInfo(projectPath).path(), QObject::tr("Earmark projects (*.earmark)"));
    Preview preview;
    const auto look = [&](Reporter& reporter) { preview = previewMerge(projectPath, otherPath, reporter); };
    if (otherPath.isEmpty() || !runWithProgress(parent, title, look) || !confirm(std::move(preview), parent))
        return {};

    MergeResult result;
    const auto merge = [&](Reporter& reporter) {
        TeamStore project(projectPath);
        result = mergeCopy(project, otherPath, reporter);
    };
    if (!runWithProgress(parent, title, merge))
        return {};
    recordTeamEdit(document, std::move(result.applied), title);
    return QObject::tr("Merged %1. Events taken: %2. New disagreements: %3.")
        .arg(result.counts.source, QString::number(result.counts.eventsTaken),
             QString::number(result.counts.disagreementsOpened));
}

void askForAuthor(QWidget* parent)
{
    if (!qEnvironmentVariableIsEmpty("EARMARK_AUTHOR")) {
        showMessages(parent, QObject::tr("Your Name"), {},
                     {QObject::tr("The variable EARMARK_AUTHOR sets your name to “%1”.").arg(currentAuthor())});
        return;
    }
    bool isAccepted = false;
    const QString name = QInputDialog::getText(parent, QObject::tr("Your Name"),
                                               QObject::tr("The author of the events that you draw, accept or import:"),
                                               QLineEdit::Normal, currentAuthor(), &isAccepted);
    if (isAccepted)
        setAuthor(name);
}

} // namespace earmark
