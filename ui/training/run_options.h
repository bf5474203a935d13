#pragma once

#include "runs/run_settings.h"

namespace earmark {

/// Every setting by its name, as the command line spells its value. Paths are absolute.
QMap<QString, QString> settingTexts(const RunSettings& settings);

/// The options of `earmark train` for the settings that differ from the others.
QStringList optionsFor(const RunSettings& settings, const RunSettings& others = {});

/// One line that a POSIX shell splits into exactly these words.
QString shellLine(QStringList words);

} // namespace earmark
