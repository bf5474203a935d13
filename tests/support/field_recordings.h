#pragma once

#include "audio/wav_writer.h"
#include "labels/label_files.h"
#include "support/test_support.h"
#include "synthesis/demo_scene.h"
#include "workflows/program_files.h"

#include <QProcess>
#include <QTemporaryDir>

namespace earmark::test {

/// A folder with a tree of dated recordings, `audio`, and a model that has briefly learned them, `m.safetensors`.
class FieldRecordings {
public:
    static constexpr int count = 8;

    struct Result {
        int code;
        QString output;
        QString errors;
    };

    QString path(const QString& name) const { return m_folder.filePath(name); }

    static QString nameOf(int index) { return QString("pond, %1/2024050%2_053000.WAV").arg(index / 4).arg(index + 1); }

    void write(const QString& name, unsigned seed, int seconds, LabelTable* labels = nullptr) const
    {
        const DemoScene scene = synthesiseDemoScene(seed, seconds, false);
        writeWav(writeFile(path(name), ""), scene.samples, demoSampleRate);
        if (labels != nullptr)
            labels->files.push_back({name, scene.labels});
    }

    /// Returns the errors, if it fails.
    QString prepare() const
    {
        LabelTable table;
        for (int index = 0; index < count; ++index)
            write("audio/" + nameOf(index), index + 1, 6 + index, &table);
        writeLabelFile(table, "dcase", path("labels.tsv"));
        for (const char* line : {"add p.earmark audio", "import p.earmark labels.tsv",
                                 "train p.earmark -o m.safetensors --steps 40 --batch-size 4 --device cpu"}) {
            if (const Result result = run(line); result.code != 0)
                return line + result.errors;
        }
        return {};
    }

    void start(QProcess& process, const QString& line) const
    {
        process.setWorkingDirectory(m_folder.path());
        process.start(programFile("earmark"), QProcess::splitCommand(line));
    }

    Result run(const QString& line) const
    {
        QProcess process;
        start(process, line);
        process.waitForFinished(-1);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
                process.readAllStandardError()};
    }

    /// Empty if there is no such file.
    QByteArray content(const QString& name) const
    {
        QFile file(path(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

private:
    QTemporaryDir m_folder;
};

} // namespace earmark::test
