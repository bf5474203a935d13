#pragma once

#include "runs/run_history.h"

#include <QWidget>

class QCustomPlot;

namespace earmark {

/// The losses and the validation F1 of one run, with its stages one after another.
class CurvePlot : public QWidget {
    Q_OBJECT

public:
    explicit CurvePlot(QWidget* parent = nullptr);

    void clear();
    void setHistory(const std::vector<StageHistory>& stages);

    /// Steps count from 1 in each stage.
    void beginStage(const QString& title);
    void addStep(int step, int steps, double loss);
    void addValidation(int step, double loss, double f1);

protected:
    void changeEvent(QEvent* event) override;

private:
    enum Curve { TrainingLoss, ValidationLoss, ValidationF1 };

    void add(Curve curve, int step, double value);
    void placeStages();

    QCustomPlot* m_plot;
    QStringList m_titles;
    std::vector<int> m_stageStarts;
    int m_stepsBefore = 0; ///< Of the earlier stages
    int m_lastStep = 0;
    int m_mostSteps = 0;
    double m_smoothedLoss = 0;
    double m_highestLoss = 0;
};

} // namespace earmark
