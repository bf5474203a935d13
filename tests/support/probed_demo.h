#pragma once

#include "learning/toy_batch.h"
#include "model/model_file.h"
#include "project/project.h"
#include "workflows/demo_project.h"
#include "workflows/engine_loader.h"

#include <QTemporaryDir>

namespace earmark::test {

/// The demo project, and models for it that have learned nothing, but whose insides follow the sound.
class ProbedDemo {
public:
    ProbedDemo()
    {
        Reporter quiet;
        m_path = createDemoProject(m_folder.filePath("demo"), quiet);
    }

    QString path() const { return m_path; }
    QString filePath(const QString& name) const { return m_folder.filePath(name); }

    QString makeModel(const std::string& network, double threshold = 0.5) const
    {
        Model model;
        const bool isWaveform = findArchitecture(network)->frontEnd == FrontEndKind::Waveform;
        model.info.architecture = *findArchitecture(network, 0, isWaveform ? narrowestWidth : 1);
        for (const SoundClass& one : Project::open(m_path).classes())
            model.info.classes.prepend(one.name);
        const auto classCount = static_cast<int>(model.info.classes.size());
        model.info.postProcessing = {std::vector(classCount, threshold), 3};

        Architecture brief = model.info.architecture;
        brief.chunkFrames = 8;
        Batch batch = toyBatch(brief, 2, Known::Frames);
        batch.targets = {batch.targets.frames(), classCount, Target::Absent};
        batch.tags = {batch.tags.frames(), classCount, Target::Unknown};
        model.weights = loadEngine().makeLearner({brief, 1, {DeviceChoice::Cpu, true}}, batch)->weights();
        const QString path = filePath(QString::fromStdString(network) + ".safetensors");
        writeModel(model, path);
        return path;
    }

private:
    QTemporaryDir m_folder;
    QString m_path;
};

} // namespace earmark::test
