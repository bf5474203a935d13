#include "probing_pages/section_pages.h"

#include "probing/network_sections.h"
#include "probing/probe_files.h"
#include "probing/separation_section.h"
#include "probing_pages/probe_controls.h"
#include "workspace/section_view.h"

#include <QComboBox>

namespace earmark {

SeparationPage::SeparationPage(AnalysisSubject& subject)
    : ProbePage(subject),
      m_controls(new ProbeControls(subject.document(), ProbeControls::Classes::Chosen, mostSeparationPoints)),
      m_view(new SectionView("separation"))
{
    addControl({}, m_controls);
    setContent(m_view);
    connect(m_controls, &ProbeControls::changed, this, &SeparationPage::invalidate);
}

void SeparationPage::compute()
{
    runProbe(
        m_controls->options() << "--all-layers",
        [](const QString& path, Reporter& reporter) { return separationSection(readFrameProbe(path), reporter); },
        [this](ReportSection section) {
            m_view->setSection(std::move(section));
            showContent();
        });
}

NetworkPage::NetworkPage(AnalysisSubject& subject)
    : ProbePage(subject), m_choice(new QComboBox), m_view(new SectionView("filters", Qt::Horizontal))
{
    m_choice->setObjectName("figureChoice");
    for (const ReportSection& section : networkSections({}))
        m_choice->addItem(section.title);
    addControl(tr("&Figure:"), m_choice);
    setContent(m_view);
    connect(m_choice, &QComboBox::currentIndexChanged, this, &NetworkPage::showChosen);
}

void NetworkPage::compute()
{
    m_sections.clear();
    runProbe(
        {"--network"}, [](const QString& path, Reporter&) { return networkSections(readNetworkProbe(path)); },
        [this](std::vector<ReportSection> sections) {
            m_sections = std::move(sections);
            showChosen();
        });
}

void NetworkPage::showChosen()
{
    if (m_sections.empty())
        return;
    m_view->setSection(m_sections[m_choice->currentIndex()]);
    showContent();
}

} // namespace earmark
