#pragma once

#include "runs/run_settings.h"

namespace earmark {

struct Preset {
    QString name; ///< As the command line spells it
    QString title;
    QString description;
    RunSettings settings;
};

/// The first is the default.
std::vector<Preset> presets();

/// Throws an Error that lists the names.
Preset presetNamed(const QString& name);

} // namespace earmark
