#include "workflows/demo_project.h"

#include "audio/wav_writer.h"
#include "labels/label_files.h"
#include "synthesis/demo_scene.h"
#include "workflows/label_import.h"
#include "workflows/recording_files.h"

namespace earmark {
namespace {

constexpr double sceneSeconds = 20;

struct Batch {
    int count;
    Split split;
    bool isLabelled;
};

constexpr std::array batches = {Batch{4, Split::Train, true}, Batch{2, Split::Validation, true},
                                Batch{2, Split::Test, true}, Batch{3, Split::Train, false}};

} // namespace

QString createDemoProject(const QString& folder, Reporter& reporter)
{
    const QDir home(folder);
    home.mkpath("audio");
    const QString projectPath = home.filePath("Demo.earmark");
    LabelTable table;
    Reporter quiet;
    int scenes = 0;
    for (std::size_t index = 0; index < batches.size(); ++index) {
        reporter.progress(QObject::tr("Synthesising sounds"), static_cast<double>(index) / batches.size());
        const Batch& batch = batches.at(index);
        QStringList paths;
        while (paths.size() < batch.count) {
            const DemoScene scene = synthesiseDemoScene(++scenes, sceneSeconds, !batch.isLabelled);
            const QString name = batch.isLabelled ? QString("labelled-%1.wav").arg(scenes)
                                                  : QString("to-review-%1.wav").arg(paths.size() + 1);
            paths.append(home.filePath("audio/" + name));
            writeWav(paths.back(), scene.samples, demoSampleRate);
            if (batch.isLabelled)
                table.files.push_back({name, scene.labels});
        }
        addRecordings(projectPath, paths, {.split = batch.split}, quiet);
    }

    const QString labelPath = home.filePath("labels.tsv");
    writeLabelFile(table, "dcase", labelPath);
    Project project = Project::open(projectPath);
    importLabels(project, {labelPath}, {}, reporter);
    return projectPath;
}

} // namespace earmark
