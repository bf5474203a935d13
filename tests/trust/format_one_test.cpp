#include "model/model_file.h"
#include "project/project.h"
#include "support/format_one.h"
#include "support/test_support.h"
#include "teams/team_store.h"

#include <QTemporaryDir>

using namespace earmark;
using namespace earmark::test;

class FormatOneTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString at(const QString& name) const { return QDir(m_folder.path()).canonicalPath() + '/' + name; }
    Project project() const { return Project::open(at("home/p.earmark")); }

private slots:
    void initTestCase()
    {
        QVERIFY(QDir().mkpath(at("home")));
        Database(at("home/p.earmark"), true).runScript(projectOfFormatOne);
    }

    void aProjectKeepsItsRecordingsAndClasses()
    {
        const std::vector<SplitSpan> blocks{{{0, 4'000'000'000}, Split::Train},
                                            {{4'000'000'000, 6'000'000'000}, Split::Validation}};
        const std::vector<Recording> recordings{
            {1, "dawn.wav", at("home/audio/dawn.wav"), "stamp", "aa11", 48000, 2, 6'000'000'000, "pond", blocks},
            {4, "밤.flac", at("밤.flac"), "", "bb22", 8000, 1, 80000, "", {{{0, 80000}, Split::Test}}}};
        QVERIFY(project().recordings() == recordings);
        const std::vector<SoundClass> classes{{1, "owl", "#aa5500", {"hoot", "bird"}, 0.35, "cc33"}, {3, "개구리"}};
        QVERIFY(project().classes() == classes);
        QCOMPARE(project().activeModelPath(), at("home/models/first.safetensors"));
    }

    void aProjectKeepsItsLabels()
    {
        const RecordingLabels dawn{
            .events = {{.id = 5, .recordingId = 1, .span = {100, 100}, .author = "second", .origin = Origin::Imported},
                       {2, 1, 1, {5'000'000'000, 5'000'048'000}, FrequencyBand{300.5, 900}, 1, "far away", "first"}},
            .checked = {{1, SampleSpans({{0, 480'000}, {5'000'000'000, 6'000'000'000}})}}};
        QVERIFY(project().labels(1) == dawn);
        const RecordingLabels night{
            .events = {{.id = 6, .recordingId = 4, .classId = 3, .span = {8000, 16000}, .origin = Origin::Accepted}},
            .tags = {{1, false}, {3, true}}};
        QVERIFY(project().labels(4) == night);

        const auto proposals = project().importedProposals(4);
        QCOMPARE(proposals.size(), 1U);
        QCOMPARE(proposals[0].classId, 1);
        QCOMPARE(proposals[0].span, (SampleSpan{400, 800}));
        QCOMPARE(proposals[0].confidence, 0.75);
    }

    void aProjectKeepsItsDisagreements()
    {
        const Event faint{0, 1, 3, {1000, 2000}, FrequencyBand{100, 200}, 0, "faint", "second", Origin::Imported};
        const SampleSpan night{0, 80000};
        const Disagreement presence{1, 1,  faint.span, Dispute::Presence, Verdict::Open, "copy.earmark",
                                    0, {}, {{faint}}};
        Disagreement tag{2, 4, night, Dispute::Tag, Verdict::Mine, "copy.earmark", 1};
        tag.mine = {.tag = false, .checked = SampleSpans({{0, 800}})};
        tag.theirs.tag = true;
        Disagreement split{3, 4, night, Dispute::Split, Verdict::Theirs, "copy.earmark"};
        split.mine.splits = {{night, Split::Train}};
        split.theirs.splits = {{night, Split::Test}};
        const std::map<Id, std::vector<Disagreement>> expected{{1, {presence}}, {4, {tag, split}}};
        QVERIFY(TeamStore(at("home/p.earmark")).disagreements() == expected);
    }

    void aProjectTakesEdits()
    {
        const Edit applied = project().apply({.added = {.events = {{.recordingId = 4, .classId = 1, .span = {1, 2}}}}});
        QCOMPARE(project().labels(4).events.front().id, 7);
        project().apply(applied.inverse());
        QCOMPARE(project().labels(4).events.size(), 1U);
    }

    void aModelKeepsEveryField()
    {
        const Model model = readModel(
            writeFile(at("home/m.safetensors"), safetensorsBytes(modelHeaderOfFormatOne, modelDataOfFormatOne)));
        QVERIFY((model.weights == Weights{{"cnn.weight", {{1, 2}, {1, -2}}}, {"head.bias", {{}, {0.5}}}}));
        QVERIFY((model.pretrained == Weights{{"conv1.bias", {{1}, {3}}}}));

        const ModelInfo& info = model.info;
        QVERIFY((info.architecture ==
                 Architecture{"compact", 32000, 512, 80, 256, 128, FrontEndKind::FittedMel, 0.5, 200, 12000}));
        QCOMPARE(info.classes, (QStringList{"owl", "개구리"}));
        QVERIFY((info.postProcessing == PostProcessing{{0.35, 0.6}, 1, 0.25, {4, 16}}));
        QCOMPARE(info.learnedFrom.keys(), {"aa11"});
        QVERIFY(info.learnedFrom["aa11"] == SampleSpans({{0, 480'000}, {5'000'000'000, 6'000'000'000}}));
        QCOMPARE(info.training, (QJsonObject{{"recipe", "strong"}}));
        QCOMPARE(info.history.at(0)["steps"].toInt(), 20);
        QVERIFY((info.pseudoLabels == std::vector<PseudoLabel>{{"bb22", {0, 8000}, "owl", 0.875}}));
        QCOMPARE(info.encoderChecksum, "dd44");
        QCOMPARE(info.updatedFrom, at("before.safetensors"));
        QVERIFY((info.labelDigests == std::vector<std::uint32_t>{7, 4'000'000'000}));
    }
};

QTEST_GUILESS_MAIN(FormatOneTest)
#include "format_one_test.moc"
