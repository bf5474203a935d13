#pragma once

#include "document/document.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QLineEdit;

namespace earmark {

/// Edits one event of the current recording. Its fields round, so only those that a person changes are used.
class EventDialog : public QDialog {
    Q_OBJECT

public:
    EventDialog(const Document& document, const Event& event, QWidget* parent);

    /// The event with the changed fields.
    Event edited(Event event) const;

    /// Stays open and says why, if the fields contradict each other.
    void accept() override;

private:
    struct NumberField {
        QDoubleSpinBox* box = nullptr;
        double shown = 0;

        /// Not set unless it differs from what was shown at first.
        std::optional<double> changed() const;
    };

    static NumberField makeField(const char* name, double value, double highest, int decimals, const QString& unit);
    void fillChoices(const Document& document);

    Event m_original;
    Recording m_recording;
    QComboBox* m_class;
    NumberField m_start;
    NumberField m_end;
    QCheckBox* m_hasBand;
    NumberField m_low;
    NumberField m_high;
    QComboBox* m_channel;
    QLineEdit* m_note;
    QLabel* m_problem;
};

} // namespace earmark
