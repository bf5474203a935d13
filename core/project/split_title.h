#pragma once

#include "project/recording.h"

#include <QObject>

namespace earmark {

/// For people, where splitName() is for files and options.
inline QString splitTitle(Split split)
{
    return QStringList{QObject::tr("train"), QObject::tr("validation"), QObject::tr("test")}.at(
        static_cast<int>(split));
}

} // namespace earmark
