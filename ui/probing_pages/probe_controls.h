#pragma once

#include "document/document.h"

#include <QWidget>

class QComboBox;
class QHBoxLayout;
class QListWidget;
class QPushButton;
class QSpinBox;

namespace earmark {

/// Two rows of labelled controls. The first chooses the frames, and a page may fill the second.
class ProbeControls : public QWidget {
    Q_OBJECT

public:
    enum class Classes { Chosen, BestAndWorst };

    ProbeControls(Document& document, Classes classes, int mostPoints);

    /// For `earmark probe`. Throws an Error if no class is ticked.
    QStringList options() const;
    int seed() const;

    void addToSecondRow(const QString& label, QWidget* control);

signals:
    void changed();

private:
    QWidget* makeClassChoice();
    void listClasses();
    void takeClasses();
    void showClassCount();

    Document& m_document;
    QHBoxLayout* m_secondRow;
    QPushButton* m_classButton = nullptr;
    QListWidget* m_classList = nullptr;
    std::set<Id> m_leftOut = {0}; ///< So that a new class is in. 0 is the background.
    QComboBox* m_overlaps;
    QSpinBox* m_points;
    QSpinBox* m_seed;
};

/// It reports a typed number when that is complete.
QSpinBox* makeNumberBox(const QString& name, Span<int> range, int value, int step);

} // namespace earmark
