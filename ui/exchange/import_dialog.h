#pragma once

#include "workflows/label_import.h"

#include <QDialog>

class QCheckBox;

namespace earmark {

/// Asks what a label file cannot say about itself.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(const QStringList& paths, const Recording* current, QWidget* parent);

    ImportOptions options() const;

private:
    QString m_currentPath;
    QCheckBox* m_isComplete;
    QCheckBox* m_isForCurrent;
    QCheckBox* m_skipMissing;
};

} // namespace earmark
