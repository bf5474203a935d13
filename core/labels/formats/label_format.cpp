#include "labels/formats/label_format.h"

#include <array>

namespace earmark {

// Each is defined in the file of its name.
extern const LabelFormat dcaseFormat, tutFormat, audacityFormat;

std::span<const LabelFormat> labelFormats()
{
    static const std::array formats{dcaseFormat, tutFormat, audacityFormat};
    return formats;
}

} // namespace earmark
