#pragma once

#include "labels/label_table.h"
#include "labels/losses.h"

#include <QStringList>

#include <span>

namespace earmark {

struct LabelFormat {
    const char* name;

    /// Not set if the text is in another format. Throws an Error that names the place if it is this format, but faulty.
    std::optional<LabelTable> (*read)(const QString& text);

    /// Adds a sentence to the losses for what it had to change or assume.
    QString (*write)(const LabelTable& table, QStringList& losses);

    /// Bits of Holds. What they lack is reported as left out.
    unsigned holds = 0;

    /// Set where a label file holds one recording; write is then given one at a time.
    const char* perRecordingExtension = nullptr;

    bool needsNames = false;   ///< Even a single recording must be named
    bool lacksTimes = false;   ///< It holds tags alone
    bool hasSignature = false; ///< Its start sets it apart, so it is tried before the tables
};

/// In the order in which they are tried; the first is the default.
std::span<const LabelFormat> labelFormats();

} // namespace earmark
