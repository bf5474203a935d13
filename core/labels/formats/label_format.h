#pragma once

#include "labels/label_table.h"

#include <QStringList>

#include <span>

namespace earmark {

struct LabelFormat {
    const char* name;

    /// Not set if the text is in another format. Throws an Error that names the line if it is this format, but faulty.
    std::optional<LabelTable> (*read)(const QString& text);

    /// Adds a sentence to the losses for what it had to change or leave out.
    QString (*write)(std::span<const FileLabels> files, QStringList& losses);

    /// Set where a label file holds one recording; write is then given one at a time.
    const char* perRecordingExtension = nullptr;

    bool holdsBands = false;
};

/// In the order in which they are tried; the first is the default.
std::span<const LabelFormat> labelFormats();

} // namespace earmark
