#include "workflows/bank_builder.h"

#include "audio/resampler.h"
#include "audio/sample_stream.h"

#include <QObject>

namespace earmark {
namespace {

constexpr double mostShelfSeconds = 600;
constexpr double mostSamplesInAll = (1U << 30U) / double{sizeof(float)};
constexpr double leastAllowedSeconds = 10;
constexpr std::size_t pieceLength = 1U << 16U;

} // namespace

void readCuts(const QString& path, int sampleRate, std::vector<Cut>& cuts)
{
    std::ranges::sort(cuts, {}, &Cut::span);
    const auto stream = openSampleStream(path);
    std::int64_t position = 0;
    std::vector<float> piece(pieceLength);
    for (Cut& cut : cuts) {
        stream->skip(cut.span.start - position);
        Resampler resampler(stream->sampleRate(), sampleRate);
        std::vector<float> samples;
        for (position = cut.span.start; position < cut.span.end;) {
            const auto part = std::span(piece).first(std::min(std::ssize(piece), cut.span.end - position));
            resampler.process(part.first(stream->read(part)), samples);
            position += std::ssize(part);
        }
        resampler.drain(samples);
        cut.sound = audibleSound(samples, sampleRate);
        if (cut.sound && cut.shelf == backgroundShelf)
            cut.sound->samples = samples;
    }
}

BankBuilder::BankBuilder(const QStringList& classes, int sampleRate)
    : m_loaded{{sampleRate, classes, std::vector<std::vector<Sound>>(classes.size())}},
      m_shelfSeconds(
          std::min(mostShelfSeconds, mostSamplesInAll / sampleRate / static_cast<double>(classes.size() + 1)))
{
}

bool BankBuilder::isEmpty(int shelf) const
{
    return shelf == backgroundShelf ? m_loaded.bank.backgrounds.empty() : m_loaded.bank.sounds[shelf].empty();
}

bool BankBuilder::isFull(int shelf) const
{
    return m_bookedSeconds.contains(shelf) && m_bookedSeconds.at(shelf) >= m_shelfSeconds;
}

SampleSpan BankBuilder::book(int shelf, SampleSpan source, int sourceRate, std::size_t sources)
{
    const SampleSpan used = isFull(shelf) ? SampleSpan() : allowed(source, sourceRate, sources);
    m_bookedSeconds[shelf] += static_cast<double>(used.length()) / sourceRate;
    return used;
}

SampleSpan BankBuilder::allowed(SampleSpan source, int sourceRate, std::size_t sources) const
{
    const double seconds =
        std::min(std::max(m_shelfSeconds / static_cast<double>(sources), leastAllowedSeconds), m_shelfSeconds);
    return source.intersected({source.start, source.start + std::llround(seconds * sourceRate)});
}

void BankBuilder::keep(const QByteArray& fingerprint, Cut cut)
{
    if (!cut.sound)
        return;
    if (cut.shelf == backgroundShelf)
        m_loaded.bank.backgrounds.push_back(std::move(cut.sound->samples));
    else
        m_loaded.bank.sounds[cut.shelf].push_back(std::move(*cut.sound));
    SampleSpans& learned = m_loaded.learnedFrom[fingerprint];
    learned = learned.united(SampleSpans({cut.span}));
}

LoadedSounds BankBuilder::finish(Reporter& reporter)
{
    SoundBank& bank = m_loaded.bank;
    QStringList capped;
    for (const int shelf : m_capped)
        capped.append(shelf == backgroundShelf ? QObject::tr("the backgrounds") : bank.classes[shelf]);
    if (!capped.isEmpty())
        reporter.note(QObject::tr("Scenes use up to %1 s of each class, spread over its sounds. There is more of: %2.")
                          .arg(QString::number(m_shelfSeconds, 'f', 0), capped.join(", ")));

    QStringList unheard;
    for (auto shelf = static_cast<int>(bank.classes.size()); shelf-- > 0;) {
        if (isEmpty(shelf)) {
            unheard.prepend(bank.classes.takeAt(shelf));
            bank.sounds.erase(bank.sounds.begin() + shelf);
        }
    }
    if (!unheard.isEmpty())
        reporter.note(QObject::tr("Left out of the scenes, as never heard alone: %1.").arg(unheard.join(", ")));
    return std::move(m_loaded);
}

} // namespace earmark
