#include "grid/candidate_grid.h"

#include "document/class_appearance.h"
#include "grid/tile_painter.h"
#include "jobs/messages.h"
#include "review/place_table.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace earmark {

class CandidateGrid::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(CandidateGrid* grid) : QStyledItemDelegate(grid), m_grid(*grid) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return tileSize(option.fontMetrics);
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Candidate& candidate = m_grid.m_candidates[index.row()];
        paintTile(*painter, option,
                  {m_grid.m_thumbnails.find(candidate.spot), m_grid.titleOf(candidate),
                   placeText(m_grid.m_document, candidate.spot.recordingId, candidate.spot.span),
                   m_grid.answerOf(index.row()), m_grid.isRuledOut(candidate), index.row() == m_grid.currentRow()});
    }

private:
    const CandidateGrid& m_grid;
};

CandidateGrid::CandidateGrid(const Document& document, QWidget* parent)
    : QListWidget(parent), m_document(document), m_thumbnails(document)
{
    setObjectName("candidates");
    setAccessibleName(tr("Candidates"));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setSelectionMode(NoSelection);
    setItemDelegate(new Delegate(this));
    connect(&m_thumbnails, &Thumbnails::arrived, viewport(), qOverload<>(&QWidget::update));
}

void CandidateGrid::setCandidates(std::vector<Candidate> candidates, Id classId)
{
    if (candidates == m_candidates && classId == m_classId)
        return;
    const int row = currentRow();
    const int scrolled = verticalScrollBar()->value();
    clear();
    m_candidates = std::move(candidates);
    m_classId = classId;
    Answers kept;
    for (const Candidate& candidate : m_candidates) {
        auto* added = new QListWidgetItem(titleOf(candidate) + '\n' +
                                          placeText(m_document, candidate.spot.recordingId, candidate.spot.span));
        added->setToolTip(asPlainToolTip(added->text()));
        addItem(added);
        kept.insert(m_answers.extract(candidate.spot));
    }
    m_answers = std::move(kept);
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
    setCurrentRow(std::min(std::max(row, 0), count() - 1));
    emit answersChanged();
}

const Candidate* CandidateGrid::current() const
{
    return currentRow() < 0 ? nullptr : &m_candidates[currentRow()];
}

bool CandidateGrid::isRuledOut(const Candidate& candidate) const
{
    return !candidate.isOpen && candidate.labelledAs != m_classId;
}

QString CandidateGrid::titleOf(const Candidate& candidate) const
{
    const QString score = QLocale().toString(candidate.score, 'f', 2);
    if (isRuledOut(candidate))
        return tr("%1  not %2").arg(score, className(m_document, m_classId));
    return candidate.labelledAs != 0 ? tr("%1  is %2").arg(score, className(m_document, candidate.labelledAs)) : score;
}

void CandidateGrid::setLook(const DisplayOptions& display, std::optional<FrequencyBand> band)
{
    m_style = {{}, display, band};
    viewport()->update();
}

void CandidateGrid::setEmptyHint(const QString& hint)
{
    m_emptyHint = hint;
    viewport()->update();
}

std::optional<bool> CandidateGrid::answerOf(int row) const
{
    const auto found = m_answers.find(m_candidates[row].spot);
    return found == m_answers.end() ? std::nullopt : std::optional(found->second);
}

void CandidateGrid::setAnswer(int row, std::optional<bool> answer)
{
    // An event is deleted in the timeline, where one can see what goes.
    const bool isLabelled = m_classId != 0 && m_candidates[row].labelledAs == m_classId;
    if (answer && !isLabelled)
        m_answers[m_candidates[row].spot] = *answer;
    else
        m_answers.erase(m_candidates[row].spot);
    viewport()->update();
    emit answersChanged();
}

void CandidateGrid::clearAnswers()
{
    m_answers.clear();
    viewport()->update();
    emit answersChanged();
}

void CandidateGrid::answerCurrent(std::optional<bool> answer)
{
    if (current() == nullptr)
        return;
    setAnswer(currentRow(), answer);
    setCurrentRow(std::min(currentRow() + 1, count() - 1));
}

void CandidateGrid::tickAllInView()
{
    for (int row = 0; row < count(); ++row) {
        const QRect picture(visualItemRect(item(row)).topLeft(), thumbnailSize);
        if (viewport()->rect().contains(picture) && m_candidates[row].isOpen && !answerOf(row))
            setAnswer(row, true);
    }
}

void CandidateGrid::paintEvent(QPaintEvent* event)
{
    std::vector<Spot> inView;
    for (int row = 0; row < count(); ++row) {
        if (viewport()->rect().intersects(visualItemRect(item(row))))
            inView.push_back(m_candidates[row].spot);
    }
    m_style.pixels = thumbnailSize * devicePixelRatioF();
    m_thumbnails.setStyle(m_style);
    m_thumbnails.request(inView);
    QListWidget::paintEvent(event);
    if (count() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, m_emptyHint);
}

void CandidateGrid::hideEvent(QHideEvent* event)
{
    m_thumbnails.rest();
    QListWidget::hideEvent(event);
}

void CandidateGrid::mousePressEvent(QMouseEvent* event)
{
    const int row = indexAt(event->position().toPoint()).row();
    if (row < 0)
        return;
    setCurrentRow(row);
    if (event->button() == Qt::RightButton)
        emit playWanted();
    else if (event->button() == Qt::LeftButton)
        setAnswer(row, answerOf(row) == false ? std::nullopt : std::optional(!answerOf(row).has_value()));
}

} // namespace earmark
