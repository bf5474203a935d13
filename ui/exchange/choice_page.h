#pragma once

#include "exchange/column_model.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;

namespace earmark {

class RowFilter;

/// A table with a filter, whose selected rows can be sent somewhere else, skipped, or set back.
class ChoicePage : public QWidget {
    Q_OBJECT

public:
    struct Targets {
        QString caption; ///< Empty if the rows can only be skipped
        QStringList names;
        bool allowsNewNames = false;
        QString suggestion;
    };

    ChoicePage(ColumnModel* model, const Targets& targets, const QString& emptyHint);

    const ColumnModel& model() const { return *m_model; }

    /// Follows a change of the choices.
    void refresh();

signals:
    void assigned(const QList<int>& rows, const QString& target);
    void skipped(const QList<int>& rows);
    void restored(const QList<int>& rows);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* makeFilterRow();
    QLayout* makeActionRow(const Targets& targets);
    QList<int> selectedRows() const;

    ColumnModel* m_model;
    RowFilter* m_filter;
    QTableView* m_view;
    QLabel* m_hint;
    QLabel* m_problem;
    QString m_emptyHint;
    QComboBox* m_target;
    QPushButton* m_assign;
    QPushButton* m_skip;
    QPushButton* m_restore;
    bool m_allowsNewNames;
};

} // namespace earmark
