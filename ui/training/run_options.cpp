#include "training/run_options.h"

#include <QRegularExpression>

namespace earmark {

QMap<QString, QString> settingTexts(const RunSettings& settings)
{
    QMap<QString, QString> texts;
    const QJsonObject values = toJson(settings, "/");
    for (const QString& name : values.keys())
        texts[name] = values[name].toVariant().toString();
    texts.insert({{"init", settings.init}, {"sources", settings.sources}, {"backgrounds", settings.backgrounds}});
    return texts;
}

QStringList optionsFor(const RunSettings& settings, const RunSettings& others)
{
    const auto texts = settingTexts(settings);
    const auto otherTexts = settingTexts(others);
    QStringList options;
    for (const SettingName& setting : settingNames()) {
        // Joined by =, a value may start with a minus.
        if (texts[setting.name] != otherTexts[setting.name])
            options.append("--" + setting.name + (setting.valueName.isEmpty() ? "" : '=' + texts[setting.name]));
    }
    return options;
}

QString shellLine(QStringList words)
{
    static const QRegularExpression harmless(QRegularExpression::anchoredPattern("[A-Za-z0-9_./:=+,-]+"));
    for (QString& word : words) {
        if (!harmless.match(word).hasMatch())
            word = '\'' + word.replace('\'', R"('\'')") + '\'';
    }
    return words.join(' ');
}

} // namespace earmark
