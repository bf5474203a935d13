#pragma once

#include "plots/report_section.h"
#include "scoring/scored_split.h"

#include <QTemporaryDir>

#include <random>

namespace earmark::test {

/// A stretch in which a made-up model gives a class one score.
struct Heard {
    int recording = 0;
    int column = 0;
    SecondSpan time;
    float score = 0.9F;
};

/// A project of checked recordings without audio, and models whose scores are put into the cache by hand.
class ScoredProject {
public:
    static constexpr int sampleRate = 1000;
    static constexpr int frameRate = 40;

    explicit ScoredProject(int recordings, const QStringList& classes = {"cat", "dog"}, int seconds = 10,
                           Split split = Split::Validation)
        : project(Project::openOrCreate(at("p.earmark")))
    {
        project.addMissingClasses(classes);
        project.transaction([&] {
            for (int index = 0; index < recordings; ++index) {
                const QString name = QString("r%1.wav").arg(index);
                const Recording recording{.name = name,
                                          .path = at(name),
                                          .fingerprint = name.toUtf8().toHex(),
                                          .sampleRate = sampleRate,
                                          .channels = 1,
                                          .length = std::int64_t{seconds} * sampleRate};
                const Id id = project.saveRecording(recording);
                project.setSplits(recording.fingerprint, {{recording.whole(), split}});
                for (const SoundClass& soundClass : project.classes())
                    project.apply({.added = {.checked = {{id, soundClass.id, recording.whole()}}}});
            }
        });
    }

    QString at(const QString& name) const { return m_folder.filePath(name); }

    /// Recordings and classes count from 0.
    Event eventAt(int recording, int classIndex, SecondSpan time, const QString& author = {}) const
    {
        return {.recordingId = recording + 1,
                .classId = classIndex + 1,
                .span = {std::llround(time.start * sampleRate), std::llround(time.end * sampleRate)},
                .author = author};
    }

    void label(int recording, int classIndex, SecondSpan time, const QString& author = {})
    {
        project.apply({.added = {.events = {eventAt(recording, classIndex, time, author)}}});
    }

    /// Its thresholds are 0.5, and its scores are below 0.1 where nothing is heard.
    FrameScoreCache model(const QString& name, const std::vector<Heard>& heard,
                          const QStringList& classes = {"cat", "dog"},
                          const QMap<QByteArray, SampleSpans>& learnedFrom = {}) const
    {
        // The weights only make the checksum differ from that of every other model.
        const QString path = at(name + ".safetensors");
        const QByteArray letters = path.toUtf8();
        Model made;
        made.info.classes = classes;
        made.info.postProcessing.thresholds.assign(classes.size(), 0.5);
        made.info.learnedFrom = learnedFrom;
        made.weights["name"] = {{letters.size()}, {letters.begin(), letters.end()}};
        writeModel(made, path);
        const FrameScoreCache cache(path);
        std::mt19937 random(1);
        for (const Recording& recording : project.recordings()) {
            FrameMatrix<float> scores(recording.length * frameRate / sampleRate, static_cast<int>(classes.size()));
            std::ranges::generate(scores.values, [&] { return static_cast<float>(random() % 100'000) / 1e6F; });
            for (const Heard& one : heard) {
                for (auto frame = std::llround(one.time.start * frameRate);
                     one.recording + 1 == recording.id && frame < std::llround(one.time.end * frameRate); ++frame)
                    scores.at(frame, one.column) = one.score;
            }
            cache.write(recording, scores);
        }
        return cache;
    }

private:
    QTemporaryDir m_folder;

public:
    Project project;
};

/// The value in a row of a table, by the key of its column.
inline QVariant cellAt(const ReportTable& table, std::size_t row, const QString& key)
{
    return table.rows.at(row).value(std::ranges::find(table.columns, key, &ReportColumn::key) - table.columns.begin());
}

} // namespace earmark::test
