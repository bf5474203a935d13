#pragma once

#include "batch/delivery.h"
#include "command.h"

namespace earmark {

/// What `detect` and `join` make of their results.
QList<QCommandLineOption> deliveryOptions();

/// Throws an Error if any of it could not be written.
Delivery deliveryFrom(const Arguments& arguments);

} // namespace earmark
