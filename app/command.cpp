#include "command.h"

#include "base/error.h"
#include "labels/label_files.h"
#include "workflows/evaluation.h"

#include <QJsonDocument>

#include <cstdio>

namespace earmark {

QStringList Arguments::positional(int fewest, int most) const
{
    const QStringList values = m_parser.positionalArguments();
    if (values.size() < fewest)
        throw Error(QObject::tr("an argument is missing; usage: %1").arg(m_usage));
    if (values.size() > most)
        throw Error(QObject::tr("the argument “%1” is one too many; usage: %2").arg(values[most], m_usage));
    return values;
}

QString Arguments::required(const QString& option) const
{
    if (text(option).isEmpty())
        throw Error(QObject::tr("--%1 is required; usage: %2").arg(option, m_usage));
    return text(option);
}

int Arguments::integer(const QString& option, int lowest, int highest) const
{
    bool isNumber = false;
    const int value = text(option).toInt(&isNumber);
    if (!isNumber || value < lowest || value > highest)
        throw Error(QObject::tr("--%1 takes a whole number from %2 to %3, not “%4”")
                        .arg(option, QString::number(lowest), QString::number(highest), text(option)));
    return value;
}

double Arguments::number(const QString& option, double lowest, double highest) const
{
    bool isNumber = false;
    const double value = text(option).toDouble(&isNumber);
    if (isNumber && value >= lowest && value <= highest)
        return value;
    throw Error(QObject::tr("--%1 takes a number from %2 to %3, not “%4”")
                    .arg(option, QString::number(lowest), QString::number(highest), text(option)));
}

int Arguments::choice(const QString& option, const QStringList& choices) const
{
    const auto index = choices.indexOf(text(option).toLower());
    if (index < 0)
        throw Error(QObject::tr("--%1 takes one of %2, not “%3”").arg(option, choices.join(", "), text(option)));
    return static_cast<int>(index);
}

RunSettings Arguments::settings(const RunSettings& base) const
{
    QJsonObject values;
    for (const SettingName& setting : settingNames()) {
        if (m_parser.optionNames().contains(setting.name))
            values[setting.name] = setting.valueName.isEmpty() ? "yes" : text(setting.name);
    }
    return withSettings(base, values);
}

ComputeSettings Arguments::compute() const
{
    return settings({}).compute;
}

QList<QCommandLineOption> settingsOptions(const QStringList& except)
{
    QList<QCommandLineOption> options;
    for (const SettingName& setting : settingNames()) {
        if (!except.contains(setting.name))
            options.emplaceBack(setting.name, setting.help, setting.valueName);
    }
    return options;
}

QList<QCommandLineOption> computeOptions()
{
    auto options = settingsOptions();
    options.removeIf([](const QCommandLineOption& option) {
        return option.names().front() != "device" && option.names().front() != "full-precision";
    });
    return options;
}

QCommandLineOption formatOption()
{
    const QStringList names = labelFormatNames();
    return {"format", QObject::tr("One of %1. The default is %2.").arg(names.join(", "), names.front()), "FORMAT",
            names.front()};
}

QCommandLineOption segmentOption()
{
    return {"segment", QObject::tr("The length of a segment. The default is %1.").arg(defaultSegmentSeconds), "SECONDS",
            QString::number(defaultSegmentSeconds)};
}

QCommandLineOption jsonOption()
{
    return {"json", QObject::tr("Print the result as JSON.")};
}

void print(const QString& line)
{
    if (std::puts(qUtf8Printable(line)) == EOF || std::fflush(stdout) == EOF)
        throw Error(QObject::tr("standard output cannot be written"));
}

void print(const QJsonObject& object)
{
    print(QString::fromUtf8(QJsonDocument(object).toJson().trimmed()));
}

} // namespace earmark
