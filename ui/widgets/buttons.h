#pragma once

#include <QPushButton>

#include <functional>

namespace earmark {

QPushButton* makeButton(const QString& name, const QString& text, const std::function<void()>& run);

} // namespace earmark
