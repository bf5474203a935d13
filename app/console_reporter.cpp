#include "console_reporter.h"

#include "base/time_left.h"

#include <QJsonDocument>

#include <atomic>
#include <csignal>
#include <cstdio>
#include <ctime>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace earmark {
namespace {

constexpr int barWidth = 20;
constexpr qint64 liveIntervalMilliseconds = 100;
constexpr qint64 logIntervalMilliseconds = 10'000;

std::atomic<std::time_t> signalledAt = 0;

void write(const QString& text)
{
    std::fputs(qUtf8Printable(text), stderr);
}

} // namespace

void ConsoleReporter::stopOnSignals()
{
    for (const int number : {SIGINT, SIGTERM}) {
        std::signal(number, [](int received) {
            // Wrappers such as timeout send one signal twice, which is no insisting.
            const auto now = std::time(nullptr);
            if (const auto before = signalledAt.exchange(now); before != 0 && now - before > 1)
                std::_Exit(128 + received);
        });
    }
}

bool ConsoleReporter::wantsStop() const
{
    return signalledAt != 0;
}

void ConsoleReporter::progress(const QString& stage, double fractionDone)
{
    const bool isNewStage = stage != std::exchange(m_stage, stage);
    if (isNewStage) {
        m_stageClock.start();
        m_lastShownAt = 0;
    }
    const qint64 now = m_stageClock.elapsed();
    const bool isLive = m_style == Style::Json || isatty(fileno(stderr)) != 0;
    const bool isDue = now - m_lastShownAt >= (isLive ? liveIntervalMilliseconds : logIntervalMilliseconds);
    if (fractionDone >= 1 && m_style != Style::Json)
        eraseBar();
    else if (m_style != Style::None && (isDue || (isLive && isNewStage))) {
        m_lastShownAt = now;
        const QString status =
            QString("%1%  %2").arg(static_cast<int>(100 * fractionDone), 3).arg(timeLeft(now, fractionDone));
        if (m_style == Style::Json) {
            writeJson({{"event", "progress"}, {"stage", stage}, {"fraction", fractionDone}});
        } else if (isLive) {
            eraseBar();
            write(stage + " [" + QString(static_cast<int>(barWidth * fractionDone), '#').leftJustified(barWidth, '.') +
                  "] " + status);
            m_isBarShown = true;
        } else {
            writeLine(stage + ": " + status);
        }
    }
}

void ConsoleReporter::note(const QString& text)
{
    if (m_style == Style::Json)
        writeJson({{"event", "note"}, {"text", text}});
    else
        writeLine(QObject::tr("note: %1").arg(text));
}

void ConsoleReporter::failure(const QString& message)
{
    m_hasFailures = true;
    if (m_style == Style::Json)
        writeJson({{"event", "error"}, {"text", message}});
    else
        writeLine("earmark: " + message);
}

void ConsoleReporter::trainingStage(int index, int count, const QString& title)
{
    if (m_style == Style::Json)
        writeJson({{"event", "stage"}, {"index", index}, {"count", count}, {"title", title}});
    else if (m_style == Style::Auto && count > 1)
        writeLine(QObject::tr("stage %1 of %2: %3").arg(index + 1).arg(count).arg(title));
}

void ConsoleReporter::trainingStep(int step, int steps, double loss)
{
    if (m_style == Style::Json)
        writeJson({{"event", "step"}, {"step", step}, {"steps", steps}, {"loss", loss}});
}

void ConsoleReporter::validation(int step, double loss, double f1)
{
    if (m_style == Style::Json)
        writeJson({{"event", "validation"}, {"step", step}, {"loss", loss}, {"f1", f1}});
    else if (m_style == Style::Auto)
        writeLine(
            QObject::tr("step %1: validation loss %2, F1 %3").arg(step).arg(loss, 0, 'f', 4).arg(100 * f1, 0, 'f', 1));
}

void ConsoleReporter::writeLine(const QString& line)
{
    eraseBar();
    // File and class names must not be able to steer the terminal.
    QString plain = line;
    std::ranges::replace_if(plain, [](QChar character) { return character.category() == QChar::Other_Control; }, u' ');
    write(plain + '\n');
}

void ConsoleReporter::writeJson(const QJsonObject& object)
{
    write(QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact)) + '\n');
}

void ConsoleReporter::eraseBar()
{
    if (std::exchange(m_isBarShown, false))
        write("\r\033[K");
}

} // namespace earmark
