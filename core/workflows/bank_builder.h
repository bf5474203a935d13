#pragma once

#include "workflows/sound_sources.h"

#include <bit>
#include <map>
#include <set>

namespace earmark {

/// In place of a class index.
constexpr int backgroundShelf = -1;

/// A stretch of a file that is meant for a sound bank.
struct Cut {
    int shelf = backgroundShelf;
    SampleSpan span;            ///< At the file's own rate
    std::optional<Sound> sound; ///< Once read, unless it is silent. A background keeps its quiet parts.
};

/// The cuts must not overlap. Thread-safe. Throws an Error that names the file.
void readCuts(const QString& path, int sampleRate, std::vector<Cut>& cuts);

/// Fills a bank, which has a shelf for each class and one for the backgrounds, and rations their time.
class BankBuilder {
public:
    BankBuilder(const QStringList& classes, int sampleRate);

    int sampleRate() const { return m_loaded.bank.sampleRate; }
    bool isEmpty(int shelf) const;
    bool isFull(int shelf) const;

    /// Books a source's time on the shelf. Returns the part of it to use, which is empty once the shelf is full.
    SampleSpan book(int shelf, SampleSpan source, int sourceRate, std::size_t sources);

    /// The most to use of one among so many sources, so that a few long ones leave room for the rest.
    SampleSpan allowed(SampleSpan source, int sourceRate, std::size_t sources) const;

    void noteLeftOut(int shelf) { m_capped.insert(shelf); }
    void keep(const QByteArray& fingerprint, Cut cut);

    /// Leaves out the classes that got no sound.
    LoadedSounds finish(Reporter& reporter);

private:
    LoadedSounds m_loaded;
    double m_shelfSeconds;
    std::map<int, double> m_bookedSeconds;
    std::set<int> m_capped;
};

/// The items in such an order that however few of the first are used, they are spread evenly over all.
template <typename Item>
std::vector<Item> inEvenOrder(const std::vector<Item>& items)
{
    std::vector<Item> ordered(items.begin(), items.begin() + (items.empty() ? 0 : 1));
    for (std::size_t step = std::bit_ceil(items.size()); step > 1; step /= 2) {
        for (std::size_t index = step / 2; index < items.size(); index += step)
            ordered.push_back(items[index]);
    }
    return ordered;
}

} // namespace earmark
