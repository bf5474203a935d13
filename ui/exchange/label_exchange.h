#pragma once

#include "document/document.h"

#include <QWidget>

namespace earmark {

// Each runs its dialogs, and returns a line for the status bar, or nothing if the person cancelled.

/// Takes files and folders, and asks for files if none are given.
QString importLabelsInteractively(Document& document, QStringList paths, QWidget* parent);

/// Adds the recordings of a folder that has a folder for each class, and tags them. It is one step of undo.
QString addClassFoldersInteractively(Document& document, QWidget* parent);

QString exportLabelsInteractively(const Document& document, QWidget* parent);

} // namespace earmark
