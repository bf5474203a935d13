#pragma once

#include "document/document.h"
#include "model/model_file.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace earmark {

class PseudoLabelModel;

/// Lists the pseudo-labels of one model. Its document is const, so it cannot make labels of them.
class PseudoLabelPanel : public QWidget {
    Q_OBJECT

public:
    explicit PseudoLabelPanel(const Document& document, QWidget* parent = nullptr);

    void setModel(const QString& modelPath, std::vector<PseudoLabel> labels);

    /// Shows any error.
    void readModel(const QString& modelPath);

signals:
    /// The span lies within the recording.
    void placeChosen(earmark::Id recordingId, earmark::SampleSpan span);

private:
    void filter();

    std::vector<PseudoLabel> m_labels;
    PseudoLabelModel* m_model;
    QLabel* m_caption;
    QComboBox* m_class;
};

} // namespace earmark
