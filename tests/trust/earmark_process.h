#pragma once

#include "workflows/program_files.h"

#include <QProcess>
#include <QTest>

namespace earmark::test {

/// The exit status and what the command wrote, as in "1: no such file". Events are served meanwhile.
inline QString runEarmark(const QStringList& arguments, const std::function<void()>& prepareChild = {})
{
    constexpr int patienceMilliseconds = 120'000;
    QProcess earmark;
    earmark.setProcessChannelMode(QProcess::MergedChannels);
    earmark.setChildProcessModifier(prepareChild);
    earmark.start(programFile("earmark"), arguments);
    if (!QTest::qWaitFor([&] { return earmark.state() == QProcess::NotRunning; }, patienceMilliseconds))
        return "hung";
    const QString status =
        earmark.exitStatus() == QProcess::NormalExit ? QString::number(earmark.exitCode()) : "crashed";
    return status + ": " + earmark.readAll();
}

} // namespace earmark::test
