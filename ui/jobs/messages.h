#pragma once

#include <QLabel>

namespace earmark {

/// Shows the first few, and all of them as details; nothing if there are none. Waits for the person.
void showMessages(QWidget* parent, const QString& title, const QStringList& errors, const QStringList& notes = {});

/// Wraps its text, and never takes it for markup.
QLabel* makePlainLabel(const QString& text = {});

/// For tool tips, which have no plain mode.
QString asPlainToolTip(const QString& text);

} // namespace earmark
