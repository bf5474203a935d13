#include "scoring_pages/linked_views.h"

#include "figures/figure_view.h"
#include "workspace/report_table_view.h"
#include "workspace/section_view.h"

#include <QVBoxLayout>

namespace earmark {
namespace {

void fill(QWidget* outer, QWidget* inner)
{
    auto* layout = new QVBoxLayout(outer);
    layout->setContentsMargins({});
    layout->addWidget(inner);
}

/// -1 if the cell is empty.
int tableRowOf(const ConfusionReport& report, std::pair<int, int> key)
{
    const auto found = std::ranges::find(report.tableKeys, key);
    return found == report.tableKeys.end() ? -1 : static_cast<int>(found - report.tableKeys.begin());
}

} // namespace

ClassTableView::ClassTableView(AnalysisSubject& subject, const QString& name, QString errors)
    : m_section(new SectionView(name, Qt::Horizontal)), m_places(new PlaceList(subject)), m_errors(std::move(errors))
{
    m_section->setFigureShare(0.4);
    fill(this, joinWithPlaces(m_section, m_places));
    connect(&m_section->tableView(), &ReportTableView::currentRowChanged, this, &ClassTableView::showPlaces);
    connect(&m_section->figureView(), &FigureView::pointClicked, this, [this](PointIndex bar) {
        const Panel& panel = m_section->figureView().figure().panels[bar.panel];
        m_section->tableView().setCurrentRow(qRound(panel.series[bar.series].points[bar.index].x));
    });
}

void ClassTableView::setResult(ReportSection section, std::shared_ptr<const FoundPlaces> found)
{
    const bool hasSameClasses = m_found && m_found->comparison.classNames == found->comparison.classNames;
    const int row = hasSameClasses ? m_section->tableView().currentRow() : -1;
    m_found = std::move(found);
    {
        const QSignalBlocker quiet(m_section->tableView());
        m_section->setSection(std::move(section));
        m_section->tableView().setCurrentRow(row);
    }
    showPlaces();
}

void ClassTableView::showPlaces()
{
    m_places->setClass(*m_found, m_section->tableView().currentRow(), m_errors);
}

ConfusionResult::ConfusionResult(LabelComparison compared, double segmentSeconds, const SideNames& names,
                                 PlaceWords placeWords)
    : comparison(std::move(compared)),
      confusion(confusionOf(comparison, segmentSeconds)),
      report(reportConfusion(comparison, confusion, segmentSeconds, names)),
      words(std::move(placeWords))
{
}

ConfusionView::ConfusionView(AnalysisSubject& subject)
    : m_section(new SectionView("confusion", Qt::Horizontal)), m_places(new PlaceList(subject))
{
    fill(this, joinWithPlaces(m_section, m_places));
    connect(&m_section->tableView(), &ReportTableView::currentRowChanged, this, &ConfusionView::showPlaces);
    connect(&m_section->figureView(), &FigureView::cellClicked, this,
            [this](int /*panel*/, int row, int column) { chooseCell(row, column); });
}

void ConfusionView::setResult(std::shared_ptr<const ConfusionResult> result)
{
    int row = m_section->tableView().currentRow();
    if (row >= 0 && m_result->comparison.classNames == result->comparison.classNames)
        row = tableRowOf(result->report, m_result->report.tableKeys[row]);
    else
        row = result->report.tableKeys.empty() ? -1 : 0;
    m_result = std::move(result);
    {
        const QSignalBlocker quiet(m_section->tableView());
        m_section->setSection(m_result->report.section);
        m_section->tableView().setCurrentRow(row);
    }
    showPlaces(row);
}

void ConfusionView::chooseCell(int row, int column)
{
    const ConfusionReport& report = m_result->report;
    const int tableRow = tableRowOf(report, {report.axis[row], report.axis[column]});
    m_section->tableView().setCurrentRow(tableRow);
    if (tableRow < 0)
        m_places->clear(tr("That cell is empty."));
}

void ConfusionView::showPlaces(int tableRow)
{
    if (tableRow < 0) {
        m_places->clear(tr("Choose a cell of the matrix, or a row of its table."));
        return;
    }
    const auto& [comparison, confusion, report, words] = *m_result;
    const ReportTable& table = *report.section.table;
    const QString title = tr("%1: %2. %3: %4. The longest first")
                              .arg(table.columns[0].title, table.rows[tableRow][0].toString(), table.columns[1].title,
                                   table.rows[tableRow][1].toString());
    m_places->setPlaces(title, comparison, placesIn(confusion, report.tableKeys[tableRow], words));
}

} // namespace earmark
