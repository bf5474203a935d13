#pragma once

#include <QWidget>

class QLabel;

namespace earmark {

/// Stands where there is nothing to show, and says why or what to do. Its text is plain.
class Notice : public QWidget {
    Q_OBJECT

public:
    explicit Notice(QWidget* parent = nullptr);

    /// Makes a notice that hides the widget whenever it is visible.
    static Notice* covering(QWidget* widget);

    void setText(const QString& title, const QString& detail);
    void addButton(QAction* action);

private:
    QLabel* addLabel();

    QLabel* m_title;
    QLabel* m_detail;
};

} // namespace earmark
