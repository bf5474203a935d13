#include "recordings/recording_list.h"

#include "recordings/recording_model.h"

#include <QHeaderView>
#include <QPainter>

namespace earmark {

RecordingList::RecordingList(Document& document, QWidget* parent) : QTreeView(parent), m_document(document)
{
    setObjectName("recordings");
    setModel(new RecordingModel(document, this));
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setTextElideMode(Qt::ElideMiddle);
    header()->setStretchLastSection(false);
    header()->setResizeContentsPrecision(50);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);

    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& current) {
        if (current.isValid())
            m_document.showRecording(m_document.recordings()[current.row()].id);
    });
    connect(&document, &Document::currentRecordingChanged, this, &RecordingList::followDocument);
    connect(&document, &Document::recordingsChanged, this, &RecordingList::followDocument);
    followDocument();
}

QSize RecordingList::sizeHint() const
{
    return {fontMetrics().averageCharWidth() * 62, fontMetrics().height() * 24};
}

void RecordingList::followDocument()
{
    if (const Recording* current = m_document.recording())
        setCurrentIndex(model()->index(static_cast<int>(current - m_document.recordings().data()), 0));
    else if (!m_document.recordings().empty())
        m_document.showRecording(m_document.recordings().front().id);
}

void RecordingList::paintEvent(QPaintEvent* event)
{
    QTreeView::paintEvent(event);
    if (!m_document.recordings().empty())
        return;
    QPainter painter(viewport());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap,
                     tr("No recordings yet.\nAdd some from the File menu."));
}

} // namespace earmark
