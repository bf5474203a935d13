#include "runs/presets.h"
#include "support/test_support.h"

#include <QTemporaryDir>

using namespace earmark;
using namespace earmark::test;

class SettingsTest : public QObject {
    Q_OBJECT

    RunSettings read(const QByteArray& content)
    {
        return readSettingsFile(writeFile(m_folder.filePath("s.json"), content));
    }

    QTemporaryDir m_folder;

private slots:
    void everySettingSurvivesItsFile()
    {
        const RunSettings all{"glu",
                              0.3,
                              44100,
                              Recipe::Tagging,
                              Switch::No,
                              {Method::Mixing, Method::Boxes},
                              2'000'000,
                              7,
                              3.3e-4,
                              0.3,
                              2'000'000'001,
                              m_folder.filePath("models/whisper"),
                              m_folder.filePath("a b/m.safetensors"),
                              true,
                              true,
                              "/sounds",
                              m_folder.filePath("rain"),
                              Span<double>{-3, 15.5},
                              9,
                              {DeviceChoice::Cpu, true}};
        for (const RunSettings& settings : {all, RunSettings(), presetNamed("pretrained").settings}) {
            writeSettingsFile(settings, m_folder.filePath("s.json"));
            QVERIFY(readSettingsFile(m_folder.filePath("s.json")) == settings);
        }
    }

    void aFileAsPeopleTypeItReadsLikeACleanOne()
    {
        const RunSettings expected{.network = "crnn",
                                   .augment = Switch::Yes,
                                   .steps = 1'000'000,
                                   .batchSize = 8,
                                   .init = m_folder.filePath("m")};
        QVERIFY(read("\xEF\xBB\xBF{\"Model\": \"CRNN\",\r\n\"batch_size\": \"8\", \"steps\": 1e6, \"augment\": true, "
                     "\"init\": \"m\"}") == expected);
    }

    void aBadFileNamesItselfAndTheCause()
    {
        VERIFY_CONTAINS(errorFrom([&] { read(R"({"step": 3})"); }), "s.json: there is no setting “step”");
        VERIFY_CONTAINS(errorFrom([&] { read(R"({"steps": 1.5})"); }), "--steps takes a whole number");
        VERIFY_CONTAINS(errorFrom([&] { read(R"({"snr": "9:3"})"); }), "--snr takes a range");
        VERIFY_CONTAINS(errorFrom([&] { read(R"({"init": ["a"]})"); }), "--init takes a single value");
        VERIFY_CONTAINS(errorFrom([&] { read("steps = 3"); }), "s.json: is not a settings file");
        VERIFY_CONTAINS(errorFrom([&] { read(R"({"model": "cbrnn", "width": 0.5})").architecture(); }),
                        "cbrnn has no width setting");
    }

    void everyPresetNamesANetwork()
    {
        QVERIFY(presets().front().settings == RunSettings());
        for (const Preset& preset : presets())
            QCOMPARE(presetNamed(preset.name).settings.architecture().width, preset.settings.width);
    }
};

QTEST_GUILESS_MAIN(SettingsTest)
#include "settings_test.moc"
