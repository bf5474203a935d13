#pragma once

#include "base/span.h"
#include "learning/engine.h"

#include <QJsonObject>
#include <QStringList>

#include <set>

namespace earmark {

constexpr int mostTrainingSteps = 10'000'000;
constexpr int largestBatch = 512;

enum class Recipe {
    Automatic, ///< Weak if most of the labelled training recordings have only tags, and otherwise Strong
    Strong,    ///< From events and checked time
    Tagging,   ///< The first stage of Weak
    Weak       ///< The second paper's three stages
};

/// As files and the command line spell it.
QString recipeName(Recipe recipe);

enum class Switch { Automatic, Yes, No };

/// The parts of the way that `compact` is trained, which can be left out to see what each adds.
enum class Method { Warping, Equalising, Mixing, Pasting, Averaging, Unlabelled, Boxes, Muon };

/// All that decides a run, besides the project.
struct RunSettings {
    QString network = "compact";
    double width = 1;
    int sampleRate = 0; ///< 0 for the network's default
    Recipe recipe = Recipe::Automatic;
    Switch augment = Switch::Automatic; ///< The second paper's way. Automatic: the papers' networks, unless Strong.
    std::set<Method> without;
    int steps = 0; ///< Of each stage; 0 chooses by the amount of labelled audio
    int batchSize = 16;
    double learningRate = 0;  ///< 0 for the network's default
    double medianSeconds = 0; ///< 0 chooses by the recipe and on validation
    int seed = 0;

    QString encoder;       ///< A pretrained encoder: the absolute path of its folder, or its name on Hugging Face
    QString init;          ///< A model whose convolutional layers the run starts from
    bool freeze = false;   ///< Keeps the transferred layers as they are
    bool pretrain = false; ///< Starts with a stage on synthetic scenes, and transfers from that
    QString sources;       ///< A folder for each class; if empty, the project's own training events
    QString backgrounds;   ///< A folder or file of sound to put under the scenes
    std::optional<Span<double>> snr; ///< In dB, of each event over the background
    int pretrainSteps = 0;           ///< 0 for the default

    ComputeSettings compute;

    /// Before it is fitted to a project. Throws an Error if the network lacks that rate or width.
    Architecture architecture() const;

    /// Or an ensemble of that network.
    bool isCompact() const { return network == "compact" || network == "ensemble"; }
    bool uses(Method method) const { return isCompact() && !without.contains(method); }
    double learningRateOrDefault() const;
    bool operator==(const RunSettings&) const = default;
};

/// A setting has the same name as an option and in a settings file.
struct SettingName {
    QString name;
    QString valueName; ///< Empty for an option without a value
    QString help;
};

std::vector<SettingName> settingNames();

/// Each once, in the order of `architectures`.
QStringList networkNames();

/// Values may also be given as text, as on the command line. Relative paths start at the folder.
/// Throws an Error that names the setting.
RunSettings withSettings(RunSettings settings, const QJsonObject& values, const QString& folder = ".");

/// From LOW:HIGH or a single number. Throws an Error that says what it takes.
Span<double> snrRangeIn(const QString& text);

/// Every setting. Paths are relative to the folder.
QJsonObject toJson(const RunSettings& settings, const QString& folder);

// These throw an Error that names the file. What a file leaves out keeps its default.
RunSettings readSettingsFile(const QString& path);
void writeSettingsFile(const RunSettings& settings, const QString& path);

} // namespace earmark
