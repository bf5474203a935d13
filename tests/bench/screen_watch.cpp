// Times any program from outside, by reading the frame buffer that Xvfb keeps in a file.
//   screen_watch FRAME_BUFFER KEY PROGRAM [ARGUMENT...]
// Prints the seconds from the launch to the first spectrogram, the seconds from pressing the key to the last change
// of the spectrogram, and the program's peak megabytes. With "-" as the key, it presses none and prints 0 for that.

#include "base/error.h"
#include "peak_memory.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QProcess>
#include <QThread>
#include <QtEndian>

#include <algorithm>
#include <cstdio>

using namespace earmark;

namespace {

constexpr int pollMilliseconds = 10;
constexpr double quietSeconds = 2;
constexpr double patienceSeconds = 60;

// A column of a spectrogram has many colours. Text, lines and waveforms have few, or only greys.
constexpr int columnStep = 16;
constexpr int rowStep = 2;
constexpr std::ptrdiff_t coloursInASpectrogram = 24;
constexpr std::size_t columnsInASpectrogram = 10;

/// Reads the XWD format, with 32 bits for a pixel.
class Screen {
public:
    explicit Screen(const QString& path) : m_file(path)
    {
        openForReading(m_file);
        const uchar* bytes = m_file.map(0, m_file.size());
        if (bytes == nullptr)
            throw Error(path, m_file.errorString());
        const auto field = [&](int index) { return qFromBigEndian<qint32>(bytes + 4 * index); };
        constexpr int bytesPerPaletteEntry = 12;
        m_width = field(4);
        m_height = field(5);
        m_bytesPerLine = field(12);
        m_pixels = bytes + field(0) + field(19) * bytesPerPaletteEntry;
    }

    /// A hash of each sampled column that shows a spectrogram.
    std::vector<std::size_t> spectrogramColumns() const
    {
        std::vector<std::size_t> hashes;
        for (int x = 0; x < m_width; x += columnStep) {
            std::vector<quint32> colours;
            for (int y = 0; y < m_height; y += rowStep) {
                const uchar* pixel = m_pixels + y * m_bytesPerLine + 4 * x;
                if (pixel[0] != pixel[1] || pixel[1] != pixel[2])
                    colours.push_back(qFromLittleEndian<quint32>(pixel));
            }
            const std::size_t hash = qHashRange(colours.begin(), colours.end());
            std::ranges::sort(colours);
            if (std::unique(colours.begin(), colours.end()) - colours.begin() >= coloursInASpectrogram)
                hashes.push_back(hash);
        }
        return hashes;
    }

private:
    QFile m_file;
    const uchar* m_pixels = nullptr;
    int m_width = 0;
    int m_height = 0;
    int m_bytesPerLine = 0;
};

/// Returns the seconds on the clock when the condition first holds.
double waitFor(const QElapsedTimer& clock, const QString& what, const std::function<bool(double)>& condition)
{
    for (double seconds = 0; seconds < patienceSeconds; QThread::msleep(pollMilliseconds)) {
        seconds = static_cast<double>(clock.elapsed()) / 1000;
        if (condition(seconds))
            return seconds;
    }
    throw Error("Gave up waiting for " + what);
}

/// The seconds on the clock at the last change, which must lead to another picture than the given one.
double waitUntilStill(const Screen& screen, const QElapsedTimer& clock, const std::vector<std::size_t>& other)
{
    std::vector<std::size_t> shown;
    double changed = 0;
    waitFor(clock, "a finished spectrogram", [&](double seconds) {
        if (auto now = screen.spectrogramColumns(); now != shown) {
            shown = std::move(now);
            changed = seconds;
        }
        return shown != other && shown.size() >= columnsInASpectrogram && seconds > changed + quietSeconds;
    });
    return changed;
}

void watch(const Screen& screen, const QString& key, const QString& name, const QStringList& arguments)
{
    QElapsedTimer clock;
    clock.start();
    waitFor(clock, "an empty screen", [&](double) { return screen.spectrogramColumns().empty(); });

    QProcess program;
    program.setStandardOutputFile(QProcess::nullDevice());
    program.setStandardErrorFile(QProcess::nullDevice());
    clock.start();
    program.start(name, arguments);
    const double first = waitFor(clock, "a spectrogram from " + name,
                                 [&](double) { return screen.spectrogramColumns().size() >= columnsInASpectrogram; });
    double whole = 0;
    if (key != "-") {
        waitUntilStill(screen, clock, {});
        const auto before = screen.spectrogramColumns();
        clock.start();
        if (QProcess::execute("xdotool", {"key", "--delay", "0", key}) != 0)
            throw Error("xdotool could not press " + key);
        whole = waitUntilStill(screen, clock, before);
    }
    std::printf("%.3f %.3f %d\n", first, whole, peakMegabytes(program.processId()));
    program.kill();
    program.waitForFinished();
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    try {
        watch(Screen(arguments.value(1)), arguments.value(2), arguments.value(3), arguments.mid(4));
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
