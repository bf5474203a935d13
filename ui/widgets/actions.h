#pragma once

#include <QAction>

#include <functional>

namespace earmark {

/// The name is what a person's own key for the action is stored under.
QAction* makeAction(QObject* parent, const QString& name, const QString& text, const QList<QKeySequence>& keys,
                    const std::function<void()>& run);
QAction* makeSeparator(QObject* parent);

} // namespace earmark
