#pragma once

#include "timeline/state/selection.h"

#include <QWidget>

namespace earmark {

class ClassModel;
class Table;

/// The classes, and the commands that change one across the project. Its current row is the timeline's current class.
class ClassPanel : public QWidget {
    Q_OBJECT

public:
    ClassPanel(Document& document, Selection& selection, QAction* addClass, QWidget* parent = nullptr);

    QList<QAction*> classActions() const { return m_actions; }

private:
    SoundClass current() const;
    void followSelection();
    void rename();
    void recolour();
    void merge();
    void remove();

    Document& m_document;
    Selection& m_selection;
    ClassModel* m_model;
    Table* m_table;
    QList<QAction*> m_actions;
};

} // namespace earmark
