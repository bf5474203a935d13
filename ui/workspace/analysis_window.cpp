#include "workspace/analysis_window.h"

#include "jobs/messages.h"
#include "jobs/progress_line.h"
#include "widgets/buttons.h"
#include "widgets/letter_width.h"
#include "widgets/window_size.h"
#include "workspace/analysis_page.h"
#include "workspace/model_chooser.h"

#include <QDesktopServices>
#include <QFileDialog>
#include <QGridLayout>
#include <QListWidget>
#include <QSettings>
#include <QShortcut>
#include <QStackedWidget>
#include <QStatusBar>

namespace earmark {
namespace {

constexpr const char* geometryKey = "analysis/geometry";
constexpr int statusMilliseconds = 10'000;

} // namespace

AnalysisWindow::AnalysisWindow(Document& document)
    : m_subject(document),
      m_models(new ModelChooser(document)),
      m_splits(new QComboBox),
      m_titles(new QListWidget),
      m_pages(new QStackedWidget),
      m_export(makeButton("exportReport", tr("Export &Report…"), [this] { exportReport(); })),
      m_progress(new ProgressLine),
      m_cancel(makeButton("cancelReport", tr("Cancel the Report"),
                          [this] {
                              m_report.cancel();
                              statusBar()->clearMessage();
                              showReportState();
                          })),
      m_open(makeButton("openReport", tr("Open the Report"),
                        [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(m_reportPath)); }))
{
    setWindowTitle(tr("Analysis of %1 – Earmark").arg(QFileInfo(document.project().path()).completeBaseName()));
    m_titles->setObjectName("analysisPages");
    m_titles->setSpacing(2);
    m_titles->setToolTip(tr("Ctrl+Tab and Ctrl+Shift+Tab go from page to page."));
    connect(m_titles, &QListWidget::currentRowChanged, m_pages, &QStackedWidget::setCurrentIndex);
    for (const auto& [key, step] : {std::pair(tr("Ctrl+Tab"), 1), std::pair(tr("Ctrl+Shift+Tab"), -1)}) {
        new QShortcut(key, this, [this, by = step] {
            m_titles->setCurrentRow((m_titles->currentRow() + by + m_titles->count()) % std::max(1, m_titles->count()));
        });
    }
    new QShortcut(tr("Ctrl+W"), this, [this] { close(); });

    setCentralWidget(new QWidget);
    auto* grid = new QGridLayout(centralWidget());
    grid->addLayout(makeChoices(), 0, 0, 1, 2);
    grid->addWidget(m_titles, 1, 0);
    grid->addWidget(m_pages, 1, 1);
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(1, 1);
    grid->setContentsMargins(grid->contentsMargins().left(), grid->contentsMargins().top(),
                             grid->contentsMargins().right(), 0);
    buildStatusBar();
    m_titles->setFocus();

    resize(1280, 820);
    restoreGeometry(QSettings().value(geometryKey).toByteArray());
    if (!isMaximized())
        fitToScreen(*this);
}

// The pages refer to the subject, which as a member would go before them.
AnalysisWindow::~AnalysisWindow()
{
    hide();
    delete m_pages;
}

QLayout* AnalysisWindow::makeChoices()
{
    m_models->setObjectName("analysedModel");
    m_splits->setObjectName("analysedSplit");
    m_splits->addItems({tr("Training"), tr("Validation"), tr("Test")});
    m_splits->setCurrentIndex(static_cast<int>(m_subject.split()));
    m_export->setEnabled(false);
    connect(m_models, &ModelChooser::modelChanged, this, &AnalysisWindow::followChoices);
    connect(m_splits, &QComboBox::currentIndexChanged, this, &AnalysisWindow::followChoices);
    // The first model of a project may be trained while this window is open.
    connect(&m_subject.document(), &Document::projectChangedOutside, this, [this] {
        if (m_models->path().isEmpty())
            m_models->choose(m_subject.document().activeModelPath());
    });

    auto* row = new QHBoxLayout;
    for (const auto& [text, box] :
         {std::pair<QString, QComboBox*>(tr("&Model:"), m_models), std::pair(tr("&Split:"), m_splits)}) {
        auto* label = new QLabel(text);
        label->setBuddy(box);
        row->addWidget(label);
        row->addWidget(box);
        row->addSpacing(letterWidth(this));
    }
    row->addStretch();
    row->addWidget(makeButton("showTimeline", tr("Go to the &Timeline"), [this] { emit timelineWanted(); }));
    row->addWidget(m_export);
    return row;
}

void AnalysisWindow::buildStatusBar()
{
    m_progress->setFixedWidth(letterWidth(this) * 50);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_progress, m_cancel, m_open})
        statusBar()->addPermanentWidget(widget);
    statusBar()->setFixedHeight(m_cancel->sizeHint().height() + 4);
    showReportState();

    const auto say = [this](const QString& text) { statusBar()->showMessage(text, statusMilliseconds); };
    connect(&m_subject.document(), &Document::replayed, this, say);
    connect(&m_subject, &AnalysisSubject::placeChosen, this, [this, say](Id recordingId, SampleSpan span) {
        const Recording* recording = m_subject.document().findRecording(recordingId);
        say(recording == nullptr
                ? tr("That recording is no longer in the project.")
                : tr("The timeline shows %1 at %2 s.")
                      .arg(recording->name,
                           QString::number(static_cast<double>(span.start) / recording->sampleRate, 'f', 2)));
    });
    connect(&m_report, &ChildJob::progressed, m_progress, &ProgressLine::setProgress);
    connect(&m_report, &ChildJob::finished, this, &AnalysisWindow::followReport);
}

void AnalysisWindow::addPage(const QString& title, QWidget* page)
{
    m_pages->addWidget(page);
    m_titles->addItem(title);
    m_titles->setCurrentRow(0);
    m_titles->setFixedWidth(m_titles->sizeHintForColumn(0) + 3 * letterWidth(this));
}

QWidget* AnalysisWindow::showPage(const QString& title)
{
    const auto found = m_titles->findItems(title, Qt::MatchExactly);
    if (found.isEmpty())
        return nullptr;
    m_titles->setCurrentItem(found.front());
    return m_pages->currentWidget();
}

void AnalysisWindow::present(const QString& modelPath)
{
    m_models->choose(modelPath.isEmpty() && m_models->path().isEmpty() ? m_subject.document().activeModelPath()
                                                                       : modelPath);
    bringToFront(*this);
}

void AnalysisWindow::followChoices()
{
    m_subject.set(m_models->path(), static_cast<Split>(m_splits->currentIndex()));
    showReportState();
}

void AnalysisWindow::exportReport()
{
    const QString project = m_subject.document().project().path();
    const QString name =
        QString("%1-%2-report").arg(QFileInfo(m_subject.modelPath()).completeBaseName(), splitName(m_subject.split()));
    const QString parent = QFileDialog::getExistingDirectory(
        this, tr("Where to Put the Folder “%1”").arg(name),
        m_reportPath.isEmpty() ? QFileInfo(project).absolutePath() : QFileInfo(QFileInfo(m_reportPath).path()).path());
    if (parent.isEmpty())
        return;
    const QString folder = QDir(parent).dirName() == name ? parent : QDir(parent).filePath(name);
    QStringList arguments = {"analyze", project,   m_subject.modelPath(),       "--output",
                             folder,    "--split", splitName(m_subject.split())};
    arguments << "--segment" << QString::number(m_subject.segmentSeconds());
    for (const AnalysisPage* page : findChildren<AnalysisPage*>())
        arguments += page->reportOptions();
    statusBar()->showMessage(tr("Writing the report…"));
    m_progress->setProgress(tr("Starting"), 0);
    m_report.start(arguments);
    showReportState();
}

void AnalysisWindow::followReport(const QStringList& errors, const QByteArray& output)
{
    m_reportPath = QString::fromUtf8(output).trimmed();
    statusBar()->showMessage(errors.isEmpty() ? tr("Wrote %1").arg(m_reportPath) : QString());
    showReportState();
    showMessages(this, tr("No Report Was Written"), errors);
}

void AnalysisWindow::showReportState()
{
    m_export->setEnabled(!m_subject.modelPath().isEmpty() && !m_report.isRunning());
    m_progress->setVisible(m_report.isRunning());
    m_cancel->setVisible(m_report.isRunning());
    m_open->setVisible(!m_report.isRunning() && !m_reportPath.isEmpty());
}

// A report that was asked for goes on, as long as the project is open.
void AnalysisWindow::closeEvent(QCloseEvent* /*event*/)
{
    QSettings().setValue(geometryKey, saveGeometry());
    for (AnalysisPage* page : findChildren<AnalysisPage*>())
        page->interrupt();
}

} // namespace earmark
