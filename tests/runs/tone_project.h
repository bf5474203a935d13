#pragma once

#include "audio/wav_writer.h"
#include "support/signals.h"
#include "workflows/recording_files.h"

#include <QTemporaryDir>

namespace earmark::test {

struct ToneKind {
    int sampleRate = 16000;
    double seconds = 0.3; ///< Of each tone
    std::vector<double> hertz = {1000, 3000};
    bool hasBands = false;
};

/// Recordings of noise with eight tones each, whose classes take turns. A class is named after its number.
class ToneProject {
public:
    static constexpr int tonesPerRecording = 8;

    explicit ToneProject(ToneKind kind) : m_kind(std::move(kind)), m_project(Project::openOrCreate(path("p.earmark")))
    {
    }

    QString path(const QString& name) const { return m_folder.filePath(name); }
    Project& project() { return m_project; }

    SampleSpan toneAt(int index) const
    {
        const auto length = std::llround(m_kind.seconds * m_kind.sampleRate);
        return {(3 * index + 1) * length, (3 * index + 2) * length};
    }

    int classOfTone(int index) const { return index % static_cast<int>(m_kind.hertz.size()); }

    Recording add(std::optional<Split> split)
    {
        auto samples = noise(toneAt(tonesPerRecording).start, 0.02, ++m_count);
        for (int index = 0; index < tonesPerRecording; ++index) {
            const auto tone = sine(m_kind.sampleRate, m_kind.seconds, m_kind.hertz[classOfTone(index)], 0.1);
            const auto place = samples.begin() + toneAt(index).start;
            std::transform(tone.begin(), tone.end(), place, place, std::plus());
        }
        const QString file = path(QString("%1.wav").arg(m_count));
        writeWav(file, samples, m_kind.sampleRate);
        Reporter quiet;
        addRecordings(m_project.path(), {file}, {.split = split}, quiet);
        return m_project.recordings().back();
    }

    Id classId(int number)
    {
        m_project.addMissingClasses({QString::number(number)});
        const auto classes = m_project.classes();
        return std::ranges::find(classes, QString::number(number), &SoundClass::name)->id;
    }

    /// Draws the events of these classes, and checks the whole recording for them.
    void label(const Recording& recording, const std::vector<int>& classNumbers)
    {
        Edit edit;
        for (const int number : classNumbers) {
            edit.added.checked.push_back({recording.id, classId(number), recording.whole()});
            const double hertz = m_kind.hertz[number];
            for (int index = number; index < tonesPerRecording; index += static_cast<int>(m_kind.hertz.size()))
                edit.added.events.push_back(
                    {.recordingId = recording.id,
                     .classId = classId(number),
                     .span = toneAt(index),
                     .band = m_kind.hasBands ? std::optional(FrequencyBand{0.9 * hertz, 1.1 * hertz}) : std::nullopt});
        }
        m_project.apply(edit);
    }

    /// Two for training and one for validation, with the first two classes labelled.
    void addLabelled()
    {
        for (const Split split : {Split::Train, Split::Train, Split::Validation})
            label(add(split), {0, 1});
    }

private:
    QTemporaryDir m_folder;
    ToneKind m_kind;
    Project m_project;
    unsigned m_count = 0;
};

} // namespace earmark::test
