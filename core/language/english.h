#pragma once

#include "base/reporter.h"

#include <functional>

namespace earmark {

/// For work whose text goes into files, which are the same in every language. While it runs, tr() answers in English.
/// What it tells the reporter that it is given, and an Error that it throws, still reach the person translated.
/// That holds for all threads, so it is for commands and not for the window.
void workInEnglish(Reporter& reporter, const std::function<void(Reporter&)>& work);

/// For work that reports nothing.
template <typename Make>
auto madeInEnglish(const Make& make)
{
    decltype(make()) result;
    Reporter silent;
    workInEnglish(silent, [&](Reporter&) { result = make(); });
    return result;
}

} // namespace earmark
