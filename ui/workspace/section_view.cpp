#include "workspace/section_view.h"

#include "figures/figure_view.h"
#include "jobs/messages.h"
#include "workspace/report_table_view.h"

#include <QSplitter>
#include <QVBoxLayout>

namespace earmark {

SectionView::SectionView(const QString& name, Qt::Orientation orientation, QWidget* parent)
    : QWidget(parent),
      m_text(makePlainLabel()),
      m_figure(new FigureView),
      m_table(new ReportTableView(name)),
      m_splitter(new QSplitter(orientation))
{
    m_text->setObjectName("sectionText");
    m_text->setMinimumWidth(1);
    m_splitter->addWidget(m_figure);
    m_splitter->addWidget(m_table);
    m_splitter->setChildrenCollapsible(false);
    m_splitter->setSizes({7000, orientation == Qt::Vertical ? 2500 : 5000});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_text);
    column->addWidget(m_splitter, 1);
}

void SectionView::setFigureShare(double share)
{
    constexpr int whole = 10'000;
    m_splitter->setSizes({qRound(share * whole), qRound((1 - share) * whole)});
}

void SectionView::setSection(ReportSection section)
{
    const bool hasContent = section.figure || section.table;
    m_text->setText(section.text);
    m_text->setHidden(hasContent && section.text.isEmpty());
    m_text->setAlignment(hasContent ? Qt::AlignLeft : Qt::AlignCenter);
    m_text->setFrameShape(hasContent ? QFrame::NoFrame : QFrame::StyledPanel);
    m_splitter->setHidden(!hasContent);
    m_figure->setHidden(!section.figure);
    m_table->setHidden(!section.table);
    m_figure->setExportName(section.name);
    m_figure->setFigure(std::move(section.figure).value_or(Figure()));
    m_table->setTable(std::move(section.table).value_or(ReportTable()));
}

} // namespace earmark
