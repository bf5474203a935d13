#include "runs/run_settings.h"

#include "base/error.h"
#include "base/files.h"
#include "workflows/pretrained_weights.h"

#include <QDir>
#include <QJsonDocument>

namespace earmark {
namespace {

constexpr qint64 largestSettingsFile = 1 << 20;
constexpr double longestMedianSeconds = 1.5;
constexpr double largestSnr = 60;
constexpr double compactLearningRate = 4e-3;
constexpr double papersLearningRate = 1e-3;

/// One setting's way from text and to JSON. `read` throws an Error that says what the setting takes.
struct Codec {
    std::function<void(RunSettings&, const QString& text, const QDir& folder)> read;
    std::function<QJsonValue(const RunSettings&, const QDir& folder)> write;
};

double numberIn(const QString& text, double lowest, double highest)
{
    bool isNumber = false;
    const double value = text.toDouble(&isNumber);
    if (isNumber && value >= lowest && value <= highest)
        return value;
    throw Error(QObject::tr("a number from %1 to %2").arg(lowest).arg(highest));
}

Codec number(double RunSettings::* member, double lowest, double highest)
{
    return {[=](RunSettings& settings, const QString& text, const QDir&) {
                settings.*member = numberIn(text, lowest, highest);
            },
            [=](const RunSettings& settings, const QDir&) { return settings.*member; }};
}

Codec integer(int RunSettings::* member, int lowest, int highest)
{
    return {[=](RunSettings& settings, const QString& text, const QDir&) {
                bool isNumber = false;
                settings.*member = text.toInt(&isNumber);
                if (!isNumber || settings.*member < lowest || settings.*member > highest)
                    throw Error(QObject::tr("a whole number from %1 to %2").arg(lowest).arg(highest));
            },
            [=](const RunSettings& settings, const QDir&) { return settings.*member; }};
}

/// For a setting whose 0 stands for a choice that Earmark makes.
Codec orAuto(const Codec& codec, const std::function<void(RunSettings&)>& clear)
{
    return {[=](RunSettings& settings, const QString& text, const QDir& folder) {
                text.toLower() == "auto" ? clear(settings) : codec.read(settings, text, folder);
            },
            [=](const RunSettings& settings, const QDir& folder) {
                const QJsonValue value = codec.write(settings, folder);
                return value.toDouble() == 0 ? "auto" : value;
            }};
}

Codec integerOrAuto(int RunSettings::* member, int highest)
{
    return orAuto(integer(member, 1, highest), [=](RunSettings& settings) { settings.*member = 0; });
}

int indexIn(const QString& text, const QStringList& names)
{
    const QString name = text.toLower();
    const auto index = names.indexOf(name == "true" ? "yes" : name == "false" ? "no" : name);
    if (index < 0)
        throw Error(QObject::tr("one of %1").arg(names.join(", ")));
    return static_cast<int>(index);
}

/// `field` gives a reference to the value, in settings that are const or not.
template <typename Field>
Codec choice(Field field, const QStringList& names)
{
    return {[=](RunSettings& settings, const QString& text, const QDir&) {
                auto& value = std::invoke(field, settings);
                value = static_cast<std::decay_t<decltype(value)>>(indexIn(text, names));
            },
            [=](const RunSettings& settings, const QDir&) {
                return names.at(static_cast<int>(std::invoke(field, settings)));
            }};
}

Codec path(QString RunSettings::* member)
{
    return {[=](RunSettings& settings, const QString& text, const QDir& folder) {
                settings.*member = text.isEmpty() ? text : QDir::cleanPath(folder.absoluteFilePath(text));
            },
            [=](const RunSettings& settings, const QDir& folder) {
                const QString& own = settings.*member;
                return own.isEmpty() ? own : folder.relativeFilePath(QFileInfo(own).absoluteFilePath());
            }};
}

Codec networkName()
{
    return {[](RunSettings& settings, const QString& text, const QDir&) {
                settings.network = networkNames().at(indexIn(text, networkNames()));
            },
            [](const RunSettings& settings, const QDir&) { return settings.network; }};
}

Codec snrRange()
{
    return {[](RunSettings& settings, const QString& text, const QDir&) {
                settings.snr = text.isEmpty() ? std::nullopt : std::optional(snrRangeIn(text));
            },
            [](const RunSettings& settings, const QDir&) {
                return settings.snr ? QString("%1:%2").arg(settings.snr->start).arg(settings.snr->end) : QString();
            }};
}

Codec encoderName()
{
    const Codec folder = path(&RunSettings::encoder);
    return {[=](RunSettings& settings, const QString& text, const QDir& base) {
                settings.encoder = text;
                if (!isHubName(text) || base.exists(text))
                    folder.read(settings, text, base);
            },
            [=](const RunSettings& settings, const QDir& base) -> QJsonValue {
                if (isHubName(settings.encoder))
                    return settings.encoder;
                const QString written = folder.write(settings, base).toString();
                return isHubName(written) ? "./" + written : written;
            }};
}

QStringList methodNames()
{
    return {"warping", "equalising", "mixing", "pasting", "averaging", "unlabelled", "boxes", "muon"};
}

Codec methodList()
{
    return {[](RunSettings& settings, const QString& text, const QDir&) {
                settings.without.clear();
                for (const QString& name : text.split(',', Qt::SkipEmptyParts))
                    settings.without.insert(static_cast<Method>(indexIn(name.trimmed(), methodNames())));
            },
            [](const RunSettings& settings, const QDir&) {
                QStringList names;
                for (const Method method : settings.without)
                    names.append(methodNames().at(static_cast<int>(method)));
                return names.join(',');
            }};
}

QStringList recipeNames()
{
    return {"auto", "strong", "tagging", "weak"};
}

std::vector<std::pair<SettingName, Codec>> allSettings()
{
    using Settings = RunSettings;
    const QStringList noOrYes = {"no", "yes"};
    return {
        {{"model", "NAME", QObject::tr("The network: %1.").arg(networkNames().join(", "))}, networkName()},
        {{"width", "SHARE",
          QObject::tr("The share of the usual channels in compact, resglu-se and glu. The default is 1.")},
         number(&Settings::width, narrowestWidth, widestWidth)},
        {{"sample-rate", "HZ", QObject::tr("22050 (the default) or 44100, for resglu-se and glu.")},
         integerOrAuto(&Settings::sampleRate, 1'000'000)},
        {{"recipe", "NAME",
          QObject::tr("strong learns from events; weak from tags, events and unlabelled audio, in three stages; "
                      "tagging is the first of those. The default, auto, goes by the labels.")},
         choice(&Settings::recipe, recipeNames())},
        {{"augment", "yes|no",
          QObject::tr("Stretch, shift, compress and mix the audio, as the second paper does. The default is yes where "
                      "the papers' networks learn from tags.")},
         choice(&Settings::augment, {"auto", "yes", "no"})},
        {{"without", "METHODS",
          QObject::tr("Train compact without these, between commas: %1.").arg(methodNames().join(", "))},
         methodList()},
        {{"steps", "N", QObject::tr("At most this many steps a stage. The default grows with the labelled audio.")},
         integerOrAuto(&Settings::steps, mostTrainingSteps)},
        {{"batch-size", "N", QObject::tr("Chunks in each step. The default is %1.").arg(Settings().batchSize)},
         integer(&Settings::batchSize, 1, largestBatch)},
        {{"learning-rate", "RATE",
          QObject::tr("Adam's highest rate. The default is %1 for compact, and otherwise %2.")
              .arg(compactLearningRate)
              .arg(papersLearningRate)},
         orAuto(number(&Settings::learningRate, 1e-8, 1e8), [](Settings& settings) { settings.learningRate = 0; })},
        {{"median", "SECONDS",
          QObject::tr("The median filter on the scores. By default 0.5 for the weak recipes, and otherwise chosen on "
                      "validation.")},
         orAuto(number(&Settings::medianSeconds, 0.001, longestMedianSeconds),
                [](Settings& settings) { settings.medianSeconds = 0; })},
        {{"seed", "N", QObject::tr("The same seed repeats a run. The default is 0.")},
         integer(&Settings::seed, 0, std::numeric_limits<int>::max())},
        {{"encoder", "NAME|FOLDER",
          QObject::tr("Join a pretrained Whisper encoder to compact: a folder with its model.safetensors, or a name to "
                      "fetch from Hugging Face.")},
         encoderName()},
        {{"init", "MODEL", QObject::tr("Start from this model's convolutional layers.")}, path(&Settings::init)},
        {{"freeze", {}, QObject::tr("Do not train the layers that were transferred.")},
         choice(&Settings::freeze, noOrYes)},
        {{"pretrain", {}, QObject::tr("First train on synthetic scenes, and transfer from that.")},
         choice(&Settings::pretrain, noOrYes)},
        {{"sources", "FOLDER",
          QObject::tr("The sounds of the scenes, in a folder for each class. The default is the project's own "
                      "training events.")},
         path(&Settings::sources)},
        {{"backgrounds", "FOLDER", QObject::tr("Recordings to put under the scenes.")}, path(&Settings::backgrounds)},
        {{"snr", "LOW:HIGH", QObject::tr("How far each event lies above the background, in dB.")}, snrRange()},
        {{"pretrain-steps", "N", QObject::tr("At most this many steps on the scenes.")},
         integerOrAuto(&Settings::pretrainSteps, mostTrainingSteps)},
        {{"device", "DEVICE",
          QObject::tr("auto, cpu, cuda or mps. The default, auto, takes a GPU where there is one.")},
         choice([](auto& settings) -> auto& { return settings.compute.device; }, {"auto", "cpu", "cuda", "mps"})},
        {{"full-precision", {}, QObject::tr("Compute in float32 even where the device is faster in bfloat16.")},
         choice([](auto& settings) -> auto& { return settings.compute.fullPrecision; }, noOrYes)},
    };
}

} // namespace

QString recipeName(Recipe recipe)
{
    return recipeNames().at(static_cast<int>(recipe));
}

Span<double> snrRangeIn(const QString& text)
{
    const QStringList ends = text.split(':');
    try {
        const double low = numberIn(ends.front(), -largestSnr, largestSnr);
        if (ends.size() <= 2)
            return {low, numberIn(ends.back(), low, largestSnr)};
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): the message below says more
    }
    throw Error(QObject::tr("a range of dB from low to high within ±%1, such as -3:15").arg(largestSnr));
}

Architecture RunSettings::architecture() const
{
    if (isCompact() && sampleRate != 0)
        throw Error(QObject::tr("the network %1 takes its sample rate from the project").arg(network));
    const std::string name = network.toStdString();
    if (const auto found = findArchitecture(name, sampleRate, width))
        return *found;
    if (findArchitecture(name, sampleRate))
        throw Error(QObject::tr("the network %1 has no width setting").arg(network));
    throw Error(QObject::tr("the network %1 cannot run at %2 Hz").arg(network).arg(sampleRate));
}

double RunSettings::learningRateOrDefault() const
{
    return learningRate > 0 ? learningRate : isCompact() ? compactLearningRate : papersLearningRate;
}

std::vector<SettingName> settingNames()
{
    std::vector<SettingName> names;
    for (const auto& [name, codec] : allSettings())
        names.push_back(name);
    return names;
}

QStringList networkNames()
{
    QStringList names;
    for (const Architecture& architecture : architectures)
        names.append(QString::fromStdString(std::string(architecture.name)));
    names.removeDuplicates();
    return names;
}

RunSettings withSettings(RunSettings settings, const QJsonObject& values, const QString& folder)
{
    const auto all = allSettings();
    for (const QString& key : values.keys()) {
        const QString name = key.trimmed().toLower().replace('_', '-');
        const auto found = std::ranges::find(all, name, [](const auto& setting) { return setting.first.name; });
        if (found == all.end())
            throw Error(QObject::tr("there is no setting “%1”").arg(key));
        const QString text = values[key].toVariant().toString();
        try {
            if (values[key].isArray() || values[key].isObject())
                throw Error(QObject::tr("a single value"));
            found->second.read(settings, text, QDir(folder));
        } catch (const Error& allowed) {
            throw Error(QObject::tr("--%1 takes %2, not “%3”").arg(name, allowed.message(), text));
        }
    }
    return settings;
}

QJsonObject toJson(const RunSettings& settings, const QString& folder)
{
    QJsonObject values;
    for (const auto& [name, codec] : allSettings())
        values[name.name] = codec.write(settings, QDir(QDir(folder).absolutePath()));
    return values;
}

RunSettings readSettingsFile(const QString& path)
{
    QJsonParseError problem;
    const auto document = QJsonDocument::fromJson(readWholeFile(path, largestSettingsFile), &problem);
    if (!document.isObject())
        throw Error(path, QObject::tr("is not a settings file, which is a JSON object in UTF-8 (%1)")
                              .arg(document.isNull() ? problem.errorString() : QObject::tr("it is a list")));
    try {
        return withSettings({}, document.object(), QFileInfo(path).absolutePath());
    } catch (const Error& error) {
        throw Error(path, error.message());
    }
}

void writeSettingsFile(const RunSettings& settings, const QString& path)
{
    writeAtomically(path, QJsonDocument(toJson(settings, QFileInfo(path).absolutePath())).toJson());
}

} // namespace earmark
