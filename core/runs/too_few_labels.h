#pragma once

#include "base/error.h"

namespace earmark {

/// A run failed because the labels gave it nothing to learn, or too little, and not because anything is wrong.
class TooFewLabels : public Error {
public:
    using Error::Error;
};

} // namespace earmark
