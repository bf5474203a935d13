#include "scoring_pages/model_page.h"

#include "base/error.h"
#include "workflows/model_classes.h"

#include <QComboBox>

namespace earmark {
namespace {

/// The first model that lacks any scores.
QString modelToRun(const ScoringInput& input)
{
    for (const FrameScoreCache& model : input.models) {
        if (!std::ranges::all_of(input.reference.labelled,
                                 [&](const ReferenceRecording& one) { return model.has(one.recording); }))
            return model.modelPath();
    }
    return {};
}

ScoringInput readInput(const QString& projectPath, Split split, const QStringList& modelPaths)
{
    ScoringInput input;
    std::vector<ModelInfo> infos;
    for (const QString& path : modelPaths)
        infos.push_back(input.models.emplace_back(path).model());
    input.reference = readTimedReference(Project::open(projectPath), split, infos);
    return input;
}

} // namespace

void ModelPage::score(const QStringList& modelPaths, const Work& work)
{
    // One more than the models, since a recording may get its first label while a model runs.
    attemptScoring(modelPaths, work, static_cast<int>(modelPaths.size()) + 1);
}

void ModelPage::attemptScoring(const QStringList& modelPaths, const Work& work, int fillsLeft)
{
    m_isFilling = false;
    const QString projectPath = subject().document().project().path();
    const Split split = subject().split();
    const auto missing = std::make_shared<QString>();
    const auto read = [=, this, segmentSeconds = subject().segmentSeconds()](Reporter& reporter,
                                                                             const BackgroundTask::Post& post) {
        ScoringInput input = readInput(projectPath, split, modelPaths);
        input.settings.segmentSeconds = segmentSeconds;
        if (!input.reference.explanation.isEmpty()) {
            post([this, text = input.reference.explanation] { explain(text); });
            return;
        }
        *missing = modelToRun(input);
        if (!missing->isEmpty())
            return;
        for (const QString& note : input.reference.notes)
            reporter.note(note);
        const auto columns = modelColumns(input.models.front().model(), input.reference.classes);
        if (const auto lacking = std::ranges::count(columns, -1); lacking > 0)
            reporter.note(tr("The model lacks %1 of the project's %2 classes, so their events count as missed.")
                              .arg(lacking)
                              .arg(columns.size()));
        post([this, show = work(input, reporter)] {
            showContent();
            show();
        });
    };
    runInBackground(read, [=, this] {
        if (missing->isEmpty())
            return;
        if (fillsLeft == 0)
            throw Error(*missing, tr("its scores did not stay in the cache folder"));
        runCommand({"predict", projectPath, *missing, "--split", splitName(split)},
                   [=, this](const QByteArray&) { attemptScoring(modelPaths, work, fillsLeft - 1); });
        m_isFilling = true;
    });
}

void ModelPage::followEdit()
{
    // The labels are read again when the model has run, so there is no need to stop it.
    if (!m_isFilling || !isBusy())
        refresh();
}

QWidget* makeSegmentChooser(AnalysisPage& page)
{
    auto* chooser = new QComboBox;
    chooser->setObjectName("segment");
    for (const double seconds : {0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 5.0, 10.0})
        chooser->addItem(ModelPage::tr("%L1 s").arg(seconds), seconds);
    AnalysisSubject* subject = &page.subject();
    const auto follow = [=] { chooser->setCurrentIndex(chooser->findData(subject->segmentSeconds())); };
    follow();
    QObject::connect(chooser, &QComboBox::currentIndexChanged, subject,
                     [=] { subject->setSegmentSeconds(chooser->currentData().toDouble()); });
    QObject::connect(subject, &AnalysisSubject::segmentChanged, chooser, follow);
    QObject::connect(subject, &AnalysisSubject::segmentChanged, &page, &AnalysisPage::refresh);
    return chooser;
}

} // namespace earmark
