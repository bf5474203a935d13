#include "scoring_pages/place_list.h"

#include "jobs/messages.h"
#include "workspace/report_table_view.h"

#include <QSplitter>
#include <QVBoxLayout>

namespace earmark {

PlaceList::PlaceList(AnalysisSubject& subject, QWidget* parent)
    : QWidget(parent), m_heading(makePlainLabel()), m_table(new ReportTableView("places"))
{
    m_heading->setObjectName("placesHeading");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_heading);
    column->addWidget(m_table, 1);
    connect(m_table, &ReportTableView::rowChosen, this,
            [this, &subject](int row) { subject.openPlace(m_targets[row].recordingId, m_targets[row].span); });
}

void PlaceList::setPlaces(const QString& title, const LabelComparison& comparison, std::span<const Place> places,
                          const std::function<bool(const Place&)>& isWanted)
{
    constexpr std::size_t mostListed = 1000;
    std::vector<Place> listed;
    int count = 0;
    m_targets.clear();
    for (const Place& place : places) {
        if (isWanted && !isWanted(place))
            continue;
        ++count;
        if (listed.size() == mostListed)
            continue;
        const Recording& recording = comparison.recordings[place.recordingIndex];
        listed.push_back(place);
        m_targets.push_back({recording.id, recording.samples(place.time)});
    }

    const int row = std::exchange(m_title, title) == title ? m_table->currentRow() : -1;
    m_table->setEmptyHint(tr("There are none."));
    m_table->setTable(placeTable(comparison, listed));
    m_table->setCurrentRow(std::min(row, static_cast<int>(listed.size()) - 1));
    const QString amount = count > std::ssize(listed) ? tr("the first %L1 of %L2").arg(listed.size()).arg(count)
                                                      : QLocale().toString(count);
    m_heading->setText(tr("%1 (%2). Click one, or press Enter, to open and play it.").arg(title, amount));
}

void PlaceList::setClass(const FoundPlaces& found, int classIndex, const QString& errors)
{
    const LabelComparison& comparison = found.comparison;
    if (classIndex < 0 || classIndex >= comparison.classCount()) {
        setPlaces(tr("%1 in all classes, the worst first").arg(errors), comparison, found.places, &Place::isError);
        return;
    }
    const QString title = tr("Places of “%1”, the worst first").arg(comparison.classNames[classIndex]);
    setPlaces((comparison.remarks.value(classIndex) + ' ' + title).trimmed(), comparison, found.places,
              [&](const Place& place) { return place.classIndex == classIndex; });
}

void PlaceList::clear(const QString& hint)
{
    setPlaces({}, {}, {});
    m_heading->setText(tr("Places"));
    m_table->setEmptyHint(hint);
}

QWidget* joinWithPlaces(QWidget* numbers, PlaceList* places, Qt::Orientation orientation)
{
    auto* splitter = new QSplitter(orientation);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(numbers);
    splitter->addWidget(places);
    splitter->setSizes({2000, 1000});
    return splitter;
}

} // namespace earmark
