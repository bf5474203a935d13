#include "detection/detection_view.h"

#include "base/error.h"
#include "batch/activity.h"
#include "batch/journal.h"
#include "jobs/messages.h"
#include "language/late_translation.h"
#include "workspace/section_view.h"

#include <QPlainTextEdit>
#include <QTabWidget>

namespace earmark {

DetectionView::DetectionView(QWidget* parent) : QStackedWidget(parent), m_hint(makePlainLabel()), m_tabs(new QTabWidget)
{
    m_hint->setAlignment(Qt::AlignCenter);
    m_hint->setFrameShape(QFrame::StyledPanel);
    addWidget(m_hint);
    addWidget(m_tabs);
}

void DetectionView::showHint(const QString& text)
{
    m_reader.cancel();
    m_results.reset();
    m_hint->setText(text);
    setCurrentWidget(m_hint);
    emit changed();
}

void DetectionView::load(const QString& labelPath, double clockOffsetHours, const QString& hint)
{
    showHint(tr("Reading the results…"));
    m_reader.start([=, this](Reporter& reporter, const BackgroundTask::Post& post) {
        try {
            const auto results = std::make_shared<const BatchResults>(readJournal(labelPath));
            const auto sections = activitySections(*results, startTimes(*results, clockOffsetHours, reporter));
            post([=, this] { showResults(results, sections); });
        } catch (const Error&) {
            post([=, this] { m_hint->setText(hint); });
        }
    });
}

void DetectionView::showResults(std::shared_ptr<const BatchResults> results, const std::vector<ReportSection>& sections)
{
    m_results = std::move(results);
    while (m_tabs->count() > 0)
        delete m_tabs->widget(0);
    for (const ReportSection& section : sections) {
        auto* view = new SectionView(section.name, Qt::Horizontal);
        view->setFigureShare(0.5);
        view->setSection(section);
        m_tabs->addTab(view, section.title);
    }
    QStringList faults = m_results->faults();
    for (QString& line : faults)
        line = line.section(": ", 0, -2) + ": " + translateStored(line.section(": ", -1));
    auto* list = new QPlainTextEdit(faults.join('\n'));
    list->setObjectName("faults");
    list->setReadOnly(true);
    list->setPlaceholderText(tr("Every file was read to its end."));
    m_tabs->addTab(list, tr("Not read in full (%L1)").arg(faults.size()));
    if (!faults.isEmpty())
        m_tabs->setCurrentWidget(list);
    setCurrentWidget(m_tabs);
    emit changed();
}

} // namespace earmark
