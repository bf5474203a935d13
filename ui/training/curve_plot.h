#pragma once

#include <QWidget>

class QCustomPlot;

namespace earmark {

/// The losses and the validation F1 of one run, as it goes.
class CurvePlot : public QWidget {
    Q_OBJECT

public:
    explicit CurvePlot(QWidget* parent = nullptr);

    void clear();
    void addStep(int step, int steps, double loss);
    void addValidation(int step, double loss, double f1);

protected:
    void changeEvent(QEvent* event) override;

private:
    enum Curve { TrainingLoss, ValidationLoss, ValidationF1 };

    void add(Curve curve, int step, double value);

    QCustomPlot* m_plot;
    double m_smoothedLoss = 0;
    double m_highestLoss = 0;
};

} // namespace earmark
