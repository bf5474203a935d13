#pragma once

#include "document/document.h"

#include <QWidget>

namespace earmark {

/// Empty if the person cancels.
QString askForModel(QWidget* parent, const QString& folder);

/// Checks the file, adds the classes that the project lacks, and makes it the active model. Shows any error.
void activateModel(Document& document, QWidget* parent, const QString& path);

} // namespace earmark
