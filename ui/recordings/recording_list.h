#pragma once

#include "document/document.h"

#include <QTreeView>

namespace earmark {

/// The project's recordings with their split and progress. Its current row is the document's current recording.
class RecordingList : public QTreeView {
    Q_OBJECT

public:
    explicit RecordingList(Document& document, QWidget* parent = nullptr);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

    /// Letters and digits are labelling keys.
    void keyboardSearch(const QString& /*search*/) override {}

private:
    void followDocument();

    Document& m_document;
};

} // namespace earmark
