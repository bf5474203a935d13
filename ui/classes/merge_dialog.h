#pragma once

#include "project/bulk_edits.h"

#include <QDialog>

class QComboBox;
class QRadioButton;

namespace earmark {

/// Asks which other class takes over a class's events, and what becomes of the checked time.
class MergeDialog : public QDialog {
    Q_OBJECT

public:
    MergeDialog(const SoundClass& from, std::vector<SoundClass> classes, QWidget* parent);

    SoundClass target() const;
    MergeKind kind() const;

private:
    std::vector<SoundClass> m_targets;
    QComboBox* m_target;
    QRadioButton* m_isSameSound;
};

} // namespace earmark
