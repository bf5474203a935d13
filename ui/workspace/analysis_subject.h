#pragma once

#include "document/document.h"
#include "workflows/evaluation.h"

namespace earmark {

/// The model and split that the pages of the analysis window are about.
class AnalysisSubject : public QObject {
    Q_OBJECT

public:
    explicit AnalysisSubject(Document& document, QObject* parent = nullptr) : QObject(parent), m_document(document) {}

    Document& document() const { return m_document; }

    /// Empty if the project has no model.
    QString modelPath() const { return m_modelPath; }
    Split split() const { return m_split; }

    void set(const QString& modelPath, Split split)
    {
        m_modelPath = modelPath;
        m_split = split;
        emit changed();
    }

    /// For the pages that count segments.
    double segmentSeconds() const { return m_segmentSeconds; }
    void setSegmentSeconds(double seconds)
    {
        if (std::exchange(m_segmentSeconds, seconds) != seconds)
            emit segmentChanged();
    }

    /// Shows the place in the timeline, and plays it.
    void openPlace(Id recordingId, SampleSpan span) { emit placeChosen(recordingId, span); }

signals:
    /// Also when the file under the same path holds another model.
    void changed();
    void segmentChanged();
    void placeChosen(Id recordingId, SampleSpan span);

private:
    Document& m_document;
    QString m_modelPath;
    Split m_split = Split::Validation;
    double m_segmentSeconds = defaultSegmentSeconds;
};

} // namespace earmark
