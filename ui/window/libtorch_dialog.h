#pragma once

#include <QWidget>

namespace earmark {

/// Offers to download LibTorch if it is missing, and waits for the person. Returns false if it is still missing.
bool offerLibTorch(QWidget* parent);

} // namespace earmark
