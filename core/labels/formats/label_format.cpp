#include "labels/formats/label_format.h"

#include <array>

namespace earmark {

// Each is defined in the file of its name.
extern const LabelFormat dcaseFormat, dcaseWeakFormat, ravenFormat, csvFormat, tutFormat, audacityFormat,
    textGridFormat, elanFormat, jamsFormat, svlFormat, labelStudioFormat;

std::span<const LabelFormat> labelFormats()
{
    static const std::array formats{dcaseFormat, dcaseWeakFormat, ravenFormat,      csvFormat,
                                    tutFormat,   audacityFormat,  textGridFormat,   elanFormat,
                                    jamsFormat,  svlFormat,       labelStudioFormat};
    return formats;
}

} // namespace earmark
