#pragma once

#include "probing/frame_labels.h"
#include "workspace/analysis_subject.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;

namespace earmark {

class SourceModel;
class Table;

/// Lists what is behind the chosen frames, to hear one by one or to relabel in one step of undo.
class SourcePanel : public QWidget {
    Q_OBJECT

public:
    explicit SourcePanel(AnalysisSubject& subject, QWidget* parent = nullptr);

    /// The same frames are looked up again. While the labels are null, as when they are being read, nothing can be
    /// relabelled.
    void setLabels(std::shared_ptr<const FrameLabels> labels);

    /// Frames that lie together are suggested for the class that the model finds in over half of them.
    void choose(std::vector<int> frames, bool lieTogether);
    const std::vector<int>& chosenFrames() const { return m_frames; }

signals:
    void frameWanted(int frame);
    void disagreementsWanted();

private:
    void layOut();
    void list();
    void listTargets();
    void suggestTarget();
    void showPlan();
    void open(int row);
    void openNext();
    void relabel();
    Id target() const;

    AnalysisSubject& m_subject;
    std::shared_ptr<const FrameLabels> m_labels;
    std::vector<int> m_frames;
    bool m_awaitsSuggestion = false;
    SourceModel* m_model;
    Table* m_table;
    QComboBox* m_targets;
    QLabel* m_plan;
    QPushButton* m_next;
    QPushButton* m_relabel;
};

} // namespace earmark
