#pragma once

#include "document/document.h"

#include <QDialog>

class QLineEdit;
class QListWidget;
class QPushButton;

namespace earmark {

/// Finds a class by any words of its name, and offers to add one that does not exist.
class ClassPicker : public QDialog {
    Q_OBJECT

public:
    ClassPicker(Document& document, Id currentClass, QWidget* parent);

    void accept() override;

signals:
    void picked(earmark::Id classId);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showMatches();

    Document& m_document;
    Id m_currentClass;
    QLineEdit* m_search;
    QListWidget* m_matches;
    QPushButton* m_pick = nullptr;
};

} // namespace earmark
