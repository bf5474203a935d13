#include "base/error.h"
#include "labels/text/name_fields.h"
#include "runs/comparison.h"
#include "runs/presets.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace earmark {
namespace {

ComparedRecipe presetOrFile(const QString& name)
{
    const auto all = presets();
    const bool isPreset = std::ranges::find(all, name.toLower(), &Preset::name) != all.end();
    if (isPreset || !(QFileInfo(name).isFile() || name.contains('/') || name.endsWith(".json")))
        return {name, presetNamed(name).settings};
    static const QRegularExpression ending(R"((\.settings)?\.json$)");
    return {QFileInfo(name).fileName().remove(ending), readSettingsFile(name)};
}

/// So that a folder of sounds given to all recipes changes only those that have a use for it.
RunSettings withoutUnusedSettings(RunSettings settings)
{
    if (!settings.pretrain) {
        settings.sources.clear();
        settings.backgrounds.clear();
        settings.snr.reset();
        settings.pretrainSteps = 0;
    }
    settings.freeze = settings.freeze && (settings.pretrain || !settings.init.isEmpty());
    return settings;
}

} // namespace

QStringList defaultComparedPresets()
{
    return {"crnn", "cbrnn", "tl-cbrnn"};
}

ComparedRecipe recipeFromSpec(const QString& spec, const std::function<RunSettings(RunSettings)>& share)
{
    // Any other comma belongs to a path or a name.
    static const QRegularExpression separator(R"(,\s*(?=[\w-]+\s*=))");
    const QStringList parts = spec.split(separator);
    ComparedRecipe recipe = presetOrFile(parts.front().trimmed());
    recipe.settings = share(recipe.settings);

    QJsonObject overrides;
    for (const QString& part : parts.mid(1)) {
        const QString key = part.section('=', 0, 0).trimmed();
        overrides[key] = part.section('=', 1).trimmed();
        recipe.name += ", " + part;
    }
    const QString ownName = overrides.take("name").toString();
    recipe.name = tidyName(ownName.isEmpty() ? recipe.name : ownName);
    try {
        recipe.settings = withoutUnusedSettings(withSettings(recipe.settings, overrides));
        recipe.settings.architecture();
    } catch (const Error& error) {
        throw Error(spec, error.message());
    }
    return recipe;
}

} // namespace earmark
