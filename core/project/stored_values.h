#pragma once

#include "base/error.h"
#include "base/limits.h"

#include <QObject>

namespace earmark {

/// Thrown while a row is visited. Database adds the file's name.
class ImpossibleRow : public Error {
public:
    explicit ImpossibleRow(const char* table)
        : Error(QObject::tr("the project is damaged: the table “%1” holds an impossible value").arg(table))
    {
    }
};

inline void requireSoundRow(bool isSound, const char* table)
{
    if (!isSound)
        throw ImpossibleRow(table);
}

} // namespace earmark
