#pragma once

#include "document/document.h"
#include "widgets/table.h"

class QStandardItemModel;

namespace earmark {

/// Empty if the recording is gone.
QString placeText(const Document& document, Id recordingId, SampleSpan span);

/// A short ranked list of places in recordings, each below a remark. Columns would be too narrow for either.
class PlaceTable : public Table {
    Q_OBJECT

public:
    struct Row {
        Id recordingId = 0;
        SampleSpan span;
        QString remark;

        bool operator==(const Row&) const = default;
    };

    PlaceTable(const QString& name, const Document& document);

    /// With a current row of -1, none is selected.
    void setRows(const std::vector<Row>& rows, int currentRow);

signals:
    /// By a click or Enter.
    void rowChosen(int row);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    const Document& m_document;
    QStandardItemModel* m_model;
    std::vector<Row> m_rows;
};

} // namespace earmark
