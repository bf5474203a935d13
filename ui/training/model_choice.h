#pragma once

#include "document/document.h"

#include <QWidget>

namespace earmark {

/// Checks the file, adds the classes that the project lacks, and makes it the active model. Shows any error.
void activateModel(Document& document, QWidget* parent, const QString& path);

} // namespace earmark
