#pragma once

#include "preferences/key_bindings.h"

#include <QDialog>

class QKeySequenceEdit;
class QLabel;
class QTreeWidget;

namespace earmark {

/// The cheat sheet: every command with its keys, which can be changed there.
class KeysDialog : public QDialog {
    Q_OBJECT

public:
    KeysDialog(KeyBindings& keys, QWidget* parent);

private:
    QLayout* makeEditorRow();
    const KeyBindings::Binding& currentBinding() const;
    void bindCurrent(const QList<QKeySequence>& keys);
    void showKeys();
    void filter(const QString& text);

    KeyBindings& m_keys;
    QTreeWidget* m_list;
    QKeySequenceEdit* m_editor;
    QLabel* m_status;
};

} // namespace earmark
