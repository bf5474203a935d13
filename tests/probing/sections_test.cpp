#include "base/error.h"
#include "probing/best_and_worst.h"
#include "probing/frame_maps.h"
#include "probing/network_sections.h"
#include "probing/separation_section.h"
#include "support/test_support.h"
#include "synthesis/random.h"

#include <numbers>

using namespace earmark;

namespace {

constexpr int framesPerClass = 5;

/// The forward outputs tell only the first bit of the class, and the backward ones only the others. AUCs fall with the
/// class's number, and the model misses each class's first frame in each recording.
FrameProbe toyProbe(int classCount, int recordings = 6)
{
    FrameProbe probe{{.frameRate = 10}, {}, 1, {{1, {0, 2}, {0, 2}}}};
    for (int label = 0; label < classCount; ++label)
        probe.sample.classes.push_back({label + 1, QString("c%1").arg(label), true, 1 - label / 100.0});
    probe.sample.classes.push_back({0, "No event"});
    Random random(1);
    const auto near = [&](int value) {
        return std::array{static_cast<float>(random.normal(value, 0.05)), static_cast<float>(random.normal(1, 0.05))};
    };
    for (int recording = 0; recording < recordings; ++recording) {
        probe.sample.recordings.push_back({recording + 1, QString("r%1.wav").arg(recording), recording});
        for (int frame = 0; frame < classCount * framesPerClass; ++frame) {
            const int label = frame / framesPerClass;
            probe.sample.frames.push_back({recording, frame, label});
            probe.found.push_back(frame % framesPerClass == 0 ? classCount : label);
            probe.layers[0].forward.append(near(label % 2));
            probe.layers[0].backward.append(near(label / 2));
        }
    }
    return probe;
}

QStringList namesIn(const Panel& panel)
{
    QStringList names;
    for (const Series& series : panel.series)
        names.append(QString("%1:%2").arg(series.name).arg(series.points.size()));
    return names;
}

bool areApart(const Series& first, const Series& second, double FigurePoint::* axis)
{
    const auto [lowest, highest] = std::ranges::minmax(first.points, {}, axis);
    return std::ranges::none_of(second.points, [&](const FigurePoint& point) {
        return point.*axis >= lowest.*axis && point.*axis <= highest.*axis;
    });
}

/// Of the 2-D t-SNE, figure 3 and the separation, for those that have no plot.
QStringList explanationsOf(const FrameProbe& probe, Outputs outputs = Outputs::Joined)
{
    Reporter quiet;
    QStringList texts;
    for (const ReportSection& section : {PlaneMap(probe, {}, outputs).section(quiet),
                                         DirectionMap(probe, {}).section(quiet), separationSection(probe, quiet)})
        texts.append(section.figure || section.table ? QString() : section.text);
    return texts;
}

} // namespace

class SectionsTest : public QObject {
    Q_OBJECT

    Reporter m_quiet;

private slots:
    void noClassIsAmongBothTheBestAndTheWorst()
    {
        auto classes = toyProbe(12).sample.classes;
        classes[0].auc.reset();
        QCOMPARE(bestAndWorstOf(classes).best, (std::vector{1, 2, 3, 4, 5}));
        QCOMPARE(bestAndWorstOf(classes).worst, (std::vector{7, 8, 9, 10, 11}));
        classes.resize(4);
        QCOMPARE(bestAndWorstOf(classes).best, (std::vector{1, 2}));
        QCOMPARE(bestAndWorstOf(classes).worst, (std::vector{3}));
    }

    void figureThreeHasForwardUpAndBackwardAcross()
    {
        const FrameProbe probe = toyProbe(4);
        const ReportSection section = DirectionMap(probe, {.perplexity = 20}).section(m_quiet);
        const auto& panels = section.figure->panels;
        QCOMPARE(panels.size(), 4);
        QCOMPARE(namesIn(panels[0]), (QStringList{"c0:30", "c1:30"}));
        QCOMPARE(namesIn(panels[1]), (QStringList{"c0:24", "c1:24", "Wrong:12"}));
        QCOMPARE(namesIn(panels[2]), (QStringList{"c2:30", "c3:30"}));
        QCOMPARE(panels[3].series.back().role, Series::Role::Wrong);

        QVERIFY(areApart(panels[0].series[0], panels[0].series[1], &FigurePoint::y));
        QVERIFY(!areApart(panels[0].series[0], panels[0].series[1], &FigurePoint::x));
        QVERIFY(areApart(panels[0].series[0], panels[2].series[0], &FigurePoint::x));
    }

    void theNumbersNameEachPointsRecordingAndTime()
    {
        const FrameProbe probe = toyProbe(2);
        const PlaneMap map(probe, {.seed = 1}, Outputs::Forward);
        const ReportSection section = map.section(m_quiet);
        const FigurePoint point = section.figure->panels.at(0).series.at(1).points.at(framesPerClass);
        QCOMPARE(section.table->rows.at(15), (QVariantList{"r1.wav", 0.5, "c1", "No event", point.x, point.y}));
        QCOMPARE(map.section(m_quiet).figure, section.figure);
    }

    void aPlotFormsLiveAndCanBeCancelled()
    {
        struct Canceller : Reporter {
            void progress(const QString&, double) override
            {
                if (pictures > 0)
                    throw Cancelled();
            }
            int pictures = 0;
        } canceller;
        const FrameProbe probe = toyProbe(4);
        const auto count = [&](const FrameMatrix<float>& positions) { canceller.pictures += positions.width == 2; };
        QVERIFY_THROWS_EXCEPTION(Cancelled, DirectionMap(probe, {}).layOut(canceller, count));
    }

    void complementaryDirectionsShowInTheSeparation()
    {
        const ReportSection section = separationSection(toyProbe(4, 20), m_quiet);
        const auto& bars = section.figure->panels.at(0).series;
        VERIFY_NEAR(bars.at(0).points.at(0).y, 50, 12);
        VERIFY_NEAR(bars.at(1).points.at(0).y, 50, 12);
        QCOMPARE(bars.at(2).points.at(0).y, 100.0);
        QCOMPARE(section.table->rows.size(), 5);
        VERIFY_CONTAINS(section.text, "Chance is 25.0%");
    }

    void oneLongRecordingIsJudgedInStretches()
    {
        FrameProbe probe = toyProbe(2);
        for (SampledFrame& one : probe.sample.frames)
            one.frame += 300 * std::exchange(one.recording, 0);
        VERIFY_CONTAINS(separationSection(probe, m_quiet).text, "other stretches of 30 s");
        VERIFY_CONTAINS(explanationsOf(toyProbe(4, 1))[2], "Fewer than two classes occur in more than one recording");
    }

    void whatCannotBePlottedIsExplained()
    {
        VERIFY_CONTAINS(explanationsOf(toyProbe(2, 0))[0], "None of the chosen classes has a labelled frame");
        const QStringList single = explanationsOf(toyProbe(1));
        VERIFY_CONTAINS(single[0], "a single class");
        VERIFY_CONTAINS(single[1], "Fewer than two classes have an AUC");
        VERIFY_CONTAINS(single[2], "a single class");

        FrameProbe few = toyProbe(2);
        few.sample.frames.resize(fewestTsnePoints - 1);
        QCOMPARE(explanationsOf(few).filter("too few frames").size(), 3);

        FrameProbe oneWay = toyProbe(2);
        oneWay.layers[0].backward = {};
        QCOMPARE(explanationsOf(oneWay, Outputs::Backward).filter("no backward direction").size(), 3);
        QCOMPARE(explanationsOf(oneWay)[0], "");
    }

    void curvesLeaveOutWhatALogarithmCannotShow()
    {
        const StepCurves curves{{1, 0, -1}, {3, 2, 1}, {0.5, 1, 0}};
        const auto sections = networkSections({4, {{curves, curves}}, 40});
        const auto& panels = sections.at(0).figure->panels;
        QCOMPARE(panels.at(0).series.at(1).points, (std::vector<FigurePoint>{{0, 1}, {1, 0}}));
        QCOMPARE(panels.at(1).series.at(0).points, (std::vector<FigurePoint>{{-1, 0.5}, {0, 1}}));
        QCOMPARE(sections.at(1).figure->panels.at(0).series.at(0).points.size(), 3);
        VERIFY_CONTAINS(sections.at(2).text, "no filters on the waveform");
        QVERIFY(!sections[2].figure);

        const auto ofGru = networkSections({4, {{{{1}, {}, {1}}}}, 10});
        VERIFY_CONTAINS(ofGru[0].text, "no backward direction");
        VERIFY_CONTAINS(ofGru[1].text, "no cell state");
        QVERIFY(!ofGru[1].figure);
        VERIFY_CONTAINS(networkSections({})[0].text, "no labelled event");
    }

    void filtersAreNormalisedAndSortedByPeak()
    {
        NetworkProbe probe{.sampleRate = 16000, .filters = {3, 128}};
        for (int tap = 0; tap < 128; ++tap) {
            probe.filters.at(0, tap) = static_cast<float>(9 * std::sin(2 * std::numbers::pi * 6000 * tap / 16000));
            probe.filters.at(1, tap) = static_cast<float>(std::cos(2 * std::numbers::pi * 2000 * tap / 16000));
        }
        const ReportSection section = networkSections(probe).at(2);
        QCOMPARE(section.table->rows, (std::vector<QVariantList>{{0, 2, 0}, {1, 1, 2000}, {2, 0, 6000}}));
        const auto& cells = section.figure->panels.at(0).cells;
        QCOMPARE(cells.at(64).at(1), 1.0);
        QCOMPARE(cells.at(192).at(2), 1.0);
        VERIFY_NEAR(cells[64][0] + cells[64][2], 0, 1e-3);
    }
};

QTEST_GUILESS_MAIN(SectionsTest)
#include "sections_test.moc"
