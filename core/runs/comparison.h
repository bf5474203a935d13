#pragma once

#include "base/reporter.h"
#include "project/project.h"
#include "runs/comparison_table.h"

namespace earmark {

constexpr int defaultComparedSeeds = 3;
constexpr int mostComparedSeeds = 100;

/// The first paper's three, as presets.
QStringList defaultComparedPresets();

struct ComparedRecipe {
    QString name;
    RunSettings settings;
};

/// From a preset's name or a settings file, optionally followed by ",setting=value" and ",name=NAME".
/// `share` applies what all recipes have in common, and the spec's own settings then win. Throws an Error.
ComparedRecipe recipeFromSpec(const QString& spec, const std::function<RunSettings(RunSettings)>& share);

struct Comparison {
    QString folder;
    std::vector<ComparedRecipe> recipes;
    int seeds = defaultComparedSeeds; ///< They count up from each recipe's own
    int jobs = 1;                     ///< Runs at once
    Split split = Split::Test;
    QString reference; ///< The recipe that sets the target F1; if empty, the one with the lowest
};

/// Trains and scores the runs of which the folder has no result, each in a child process, and writes the table and the
/// figure there. A run that fails is reported, and the others go on. Of the project it changes only unassigned splits.
/// Throws Cancelled once the runs have stopped, if the reporter asks for that.
ComparisonTable compareRecipes(Project& project, const Comparison& comparison, Reporter& reporter);

} // namespace earmark
