#include "document/class_appearance.h"

#include <array>

namespace earmark {

QColor paletteColour(Id number)
{
    // The seven colours of Okabe and Ito, then three of Paul Tol's.
    constexpr std::array<QRgb, paletteSize> colours = {0x0072b2, 0xe69f00, 0x009e73, 0xcc79a7, 0x56b4e9,
                                                       0xd55e00, 0xf0e442, 0xaa4499, 0x999933, 0x44aa99};
    return colours[number % colours.size()];
}

QColor classColour(const Document& document, Id classId)
{
    const SoundClass* found = document.findClass(classId);
    if (found == nullptr)
        return {0x8c, 0x8c, 0x8c};
    const QColor chosen(found->colour);
    return chosen.isValid() ? chosen : paletteColour(classId - 1);
}

QString className(const Document& document, Id classId)
{
    const SoundClass* found = document.findClass(classId);
    return found != nullptr ? found->name : QObject::tr("No class");
}

} // namespace earmark
