#pragma once

#include "labels/label_table.h"

namespace earmark {

/// Files with a duration and no labels. Throws an Error that names the line and the cause.
LabelTable parseDurations(const QString& text);

} // namespace earmark
