#pragma once

#include "plots/report_section.h"
#include "probing_pages/probe_page.h"

class QComboBox;

namespace earmark {

class ProbeControls;
class SectionView;

/// How well each direction of each layer tells the classes apart.
class SeparationPage : public ProbePage {
    Q_OBJECT

public:
    explicit SeparationPage(AnalysisSubject& subject);

private:
    void compute() override;

    ProbeControls* m_controls;
    SectionView* m_view;
};

/// Gradients, cell states and the stem's filters, which come from one probe.
class NetworkPage : public ProbePage {
    Q_OBJECT

public:
    explicit NetworkPage(AnalysisSubject& subject);

private:
    void compute() override;
    void showChosen();

    QComboBox* m_choice;
    SectionView* m_view;
    std::vector<ReportSection> m_sections;
};

} // namespace earmark
