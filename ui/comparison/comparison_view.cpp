#include "comparison/comparison_view.h"

#include "base/error.h"
#include "base/files.h"
#include "figures/figure_view.h"
#include "jobs/messages.h"
#include "language/late_translation.h"
#include "runs/comparison_report.h"

#include <QHeaderView>
#include <QJsonDocument>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace earmark {
namespace {

constexpr qint64 largestTableFile = 16 << 20;

QString tableIn(const QString& folder)
{
    return ComparisonReportFiles(folder).table + ".json";
}

/// The file is in English. Categories and curves bear the names of recipes, which stay as they are.
Figure translated(Figure figure)
{
    for (Panel& panel : figure.panels) {
        for (QString* text : {&panel.title, &panel.xLabel, &panel.yLabel})
            *text = translateStored(*text);
        if (panel.kind != Panel::Kind::Bars)
            continue;
        for (Series& series : panel.series)
            series.name = translateStored(series.name);
    }
    return figure;
}

void fill(QTreeWidget& table, const QJsonArray& cells)
{
    table.clear();
    for (qsizetype row = 0; row < cells.size(); ++row) {
        auto* item = new QTreeWidgetItem(cells[row].toVariant().toStringList());
        for (int column = 1; column < item->columnCount(); ++column)
            item->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
        row == 0 ? table.setHeaderItem(item) : table.addTopLevelItem(item);
    }
    for (int column = 0; column < table.columnCount(); ++column) {
        table.resizeColumnToContents(column);
        table.setColumnWidth(column, table.columnWidth(column) + table.fontMetrics().height());
    }
}

} // namespace

ComparisonView::ComparisonView(QWidget* parent)
    : QStackedWidget(parent),
      m_hint(makePlainLabel()),
      m_table(new QTreeWidget),
      m_caption(makePlainLabel()),
      m_figure(new FigureView)
{
    m_hint->setAlignment(Qt::AlignCenter);
    m_hint->setFrameShape(QFrame::StyledPanel);
    m_table->setObjectName("comparisonTable");
    m_table->setRootIsDecorated(false);
    m_table->setAlternatingRowColors(true);
    m_table->setMinimumHeight(6 * fontMetrics().height());
    m_table->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    m_table->header()->setStretchLastSection(false);

    auto* results = new QWidget;
    auto* layout = new QVBoxLayout(results);
    layout->setContentsMargins({});
    layout->addWidget(m_table);
    layout->addWidget(m_caption);
    layout->addWidget(m_figure, 1);
    addWidget(m_hint);
    addWidget(results);
    showHint(tr("Compare trains each ticked recipe once for each seed, and then shows their scores and how soon they "
                "converge."));
}

bool ComparisonView::load(const QString& folder)
{
    QJsonObject table;
    try {
        const QJsonDocument stored = QJsonDocument::fromJson(readWholeFile(tableIn(folder), largestTableFile));
        table = toJson(comparisonFromJson(stored.object()));
        m_figure->setFigure(translated(readFigure(ComparisonReportFiles(folder).figure + ".json")));
    } catch (const Error&) {
        return false;
    }
    m_writtenAt = QFileInfo(tableIn(folder)).lastModified();
    fill(*m_table, table["cells"].toArray());
    m_caption->setText(table["caption"].toString());
    setCurrentIndex(1);
    return true;
}

bool ComparisonView::hasNewer(const QString& folder) const
{
    return QFileInfo(tableIn(folder)).lastModified() != m_writtenAt;
}

void ComparisonView::showHint(const QString& text)
{
    m_hint->setText(text);
    setCurrentWidget(m_hint);
}

} // namespace earmark
