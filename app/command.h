#pragma once

#include "base/reporter.h"
#include "project/recording.h"
#include "runs/run_settings.h"

#include <QCommandLineParser>
#include <QJsonObject>

#include <limits>

namespace earmark {

/// One subcommand's arguments. A getter throws an Error that names the option if the value is not allowed.
class Arguments {
public:
    Arguments(const QCommandLineParser& parser, QString usage) : m_parser(parser), m_usage(std::move(usage)) {}

    static constexpr int unlimited = std::numeric_limits<int>::max();

    QStringList positional(int fewest, int most) const;
    bool has(const QString& option) const { return m_parser.isSet(option); }
    QString text(const QString& option) const { return m_parser.value(option); }
    QStringList texts(const QString& option) const { return m_parser.values(option); }
    QString required(const QString& option) const;
    int integer(const QString& option, int lowest, int highest) const;
    double number(const QString& option, double lowest, double highest) const;

    /// The index of the value among the choices.
    int choice(const QString& option, const QStringList& choices) const;

    /// From segmentOption().
    double segmentSeconds() const { return number("segment", 0.001, 86400); }

    /// From computeOptions().
    ComputeSettings compute() const;

    /// The base, changed by those of settingsOptions() that are given.
    RunSettings settings(const RunSettings& base) const;

private:
    const QCommandLineParser& m_parser;
    QString m_usage;
};

struct Command {
    QString name;
    QString synopsis;
    QString summary;
    QList<QCommandLineOption> options;
    void (*run)(const Arguments& arguments, Reporter& reporter);
};

Command addCommand();
Command importCommand();
Command mergeCommand();
Command exportCommand();
Command convertCommand();
Command infoCommand();
Command pretrainCommand();
Command trainCommand();
Command updateCommand();
Command detectCommand();
Command joinCommand();
Command predictCommand();
Command evaluateCommand();
Command compareCommand();
Command analyzeCommand();
Command probeCommand();
Command synthesizeCommand();
Command indexCommand();
Command similarCommand();
Command queueCommand();
Command simulateCommand();
Command learningCurveCommand();

// Options that several commands share.
QList<QCommandLineOption> settingsOptions(const QStringList& except = {});
QList<QCommandLineOption> computeOptions();
QCommandLineOption formatOption();
QCommandLineOption jsonOption();
QCommandLineOption segmentOption();

/// A line of results, on standard output.
void print(const QString& line);
void print(const QJsonObject& object);

} // namespace earmark
