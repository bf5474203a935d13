#include "base/error.h"
#include "metrics/psds.h"
#include "support/test_support.h"

#include <QRandomGenerator>

#include <cmath>
#include <set>

using namespace earmark;

namespace {

using Files = std::vector<ScoredFile>;

constexpr int classCount = 3;
constexpr int frameRate = 4;

/// The limit is high, because one false positive in these seconds of audio is over a hundred an hour.
constexpr double limit = 2000;
constexpr PsdsSettings strict{0.75, 0.75, 0, 0, 1, limit};
constexpr PsdsSettings lenient{0.25, 0.125, 0.25, 0.5, 0.5, limit};

/// On a grid of sixteenths, so that ties with the criteria are common and exact.
std::vector<SecondSpan> randomSpans(QRandomGenerator& random, double duration, int longest)
{
    std::vector<SecondSpan> spans(random.bounded(4));
    for (SecondSpan& span : spans) {
        span.start = random.bounded(static_cast<int>(16 * duration)) / 16.0;
        span.end = std::min(duration, span.start + random.bounded(longest) / 16.0);
    }
    return spans;
}

Files randomFiles(QRandomGenerator& random, int levels, int medianFrames)
{
    Files files(1 + random.bounded(3));
    for (ScoredFile& file : files) {
        file = {(1 + random.bounded(160)) / 16.0, frameRate, std::vector<ScoredClass>(classCount), medianFrames};
        for (ScoredClass& one : file.classes) {
            one.reference = randomSpans(random, file.duration, 32);
            if (random.bounded(3) == 0)
                one.known = SecondSpans(randomSpans(random, file.duration, 64));
            for (int frame = 0; frame < file.duration * frameRate; ++frame) {
                const double time = frame / file.frameRate;
                const bool isPresent = !SecondSpans(one.reference).within({time, time + 1.0 / frameRate}).isEmpty();
                const int level = random.bounded(levels) + (isPresent ? levels / 2 : 0);
                one.scores.push_back(random.bounded(50) == 0 ? std::nanf("") : static_cast<float>(level));
            }
        }
    }
    return files;
}

std::vector<SecondSpan> framesAt(const ScoredFile& file, const std::vector<float>& scores, float threshold)
{
    std::vector<SecondSpan> frames;
    const int half = file.medianFrames / 2;
    for (int frame = 0; frame < std::ssize(scores); ++frame) {
        int votes = 0;
        for (int other = std::max(0, frame - half); other <= frame + half && other < std::ssize(scores); ++other)
            votes += scores[other] >= threshold;
        if (votes > half)
            frames.push_back({frame / file.frameRate, std::min((frame + 1) / file.frameRate, file.duration)});
    }
    return frames;
}

std::vector<OperatingPoint> pointsAtEveryThreshold(const Files& files)
{
    std::set<float> thresholds;
    for (const ScoredFile& file : files) {
        for (const ScoredClass& one : file.classes)
            std::ranges::copy_if(one.scores, std::inserter(thresholds, thresholds.end()),
                                 [](float score) { return !std::isnan(score); });
    }
    std::vector<OperatingPoint> points;
    for (const float threshold : thresholds) {
        OperatingPoint& point = points.emplace_back();
        for (const ScoredFile& file : files) {
            FileComparison& compared = point.emplace_back();
            for (const ScoredClass& one : file.classes)
                compared.push_back({static_cast<int>(compared.size()), one.reference,
                                    framesAt(file, one.scores, threshold), one.known});
        }
    }
    return points;
}

/// The definition, with nothing kept from one threshold to the next.
PsdsPoint ratesByDefinition(const OperatingPoint& point, const std::vector<double>& durations, int classIndex,
                            const std::set<int>& classes, const PsdsSettings& settings)
{
    double events = 0;
    double found = 0;
    std::array<double, classCount> errors{}; // False positives at the class's own index, else cross-triggers
    std::array<double, classCount> seconds{};
    for (std::size_t file = 0; file < point.size(); ++file) {
        const ClassComparison& own = point[file][classIndex];
        const auto truthOf = [&](int index) { return SecondSpans(point[file][index].reference); };
        const SecondSpans known = own.known.value_or(SecondSpans({{0, durations[file]}})).united(truthOf(classIndex));
        for (const int index : classes)
            seconds[index] += (index == classIndex ? known : truthOf(index).intersected(known)).length();

        std::vector<SecondSpan> relevant;
        for (const SecondSpan& detection : SecondSpans(own.estimate).intersected(known)) {
            const auto share = [&](int index) {
                return truthOf(index).within(detection).length() / detection.length();
            };
            if (share(classIndex) >= settings.detectionTolerance) {
                relevant.push_back(detection);
                continue;
            }
            for (const int index : classes)
                errors[index] += index == classIndex || share(index) >= settings.crossTriggerTolerance;
        }
        for (const SecondSpan& event : truthOf(classIndex)) {
            ++events;
            found += SecondSpans(relevant).within(event).length() >= settings.groundTruthIntersection * event.length();
        }
    }
    double rate = 0;
    for (const int index : classes) {
        const double weight =
            index == classIndex ? 1 : settings.crossTriggerWeight / static_cast<double>(classes.size() - 1);
        rate += seconds[index] > 0 ? weight * 3600 * errors[index] / seconds[index] : 0;
    }
    return {rate, found / events};
}

double psdsByDefinition(const std::vector<OperatingPoint>& points, const std::vector<double>& durations,
                        const PsdsSettings& settings)
{
    std::set<int> classes;
    for (const FileComparison& file : points.front()) {
        for (const ClassComparison& one : file) {
            if (!SecondSpans(one.reference).isEmpty())
                classes.insert(one.classIndex);
        }
    }
    if (classes.empty())
        return -1;
    std::array<std::vector<PsdsPoint>, classCount> rates;
    std::set<double> edges{0, limit};
    for (const int index : classes) {
        for (const OperatingPoint& point : points) {
            rates[index].push_back(ratesByDefinition(point, durations, index, classes, settings));
            edges.insert(std::min(limit, rates[index].back().falsePositivesPerHour));
        }
    }
    double area = 0;
    for (auto edge = edges.begin(); *edge < limit; ++edge) {
        double mean = 0;
        double meanSquare = 0;
        for (const int index : classes) {
            double best = 0;
            for (const PsdsPoint& point : rates[index])
                best = std::max(best, point.falsePositivesPerHour <= *edge ? point.truePositiveRate : 0);
            mean += best / static_cast<double>(classes.size());
            meanSquare += best * best / static_cast<double>(classes.size());
        }
        const double deviation = std::sqrt(std::max(0.0, meanSquare - mean * mean));
        area += std::max(0.0, mean - settings.deviationWeight * deviation) * (*std::next(edge) - *edge);
    }
    return area / limit;
}

double scoreOf(const std::optional<Psds>& psds)
{
    return psds ? psds->score : -1;
}

/// 72 s, so that a false positive is 50 an hour. The second event scores below a false alarm.
ScoredFile twoEventsAndAFalseAlarm()
{
    ScoredClass one{{{10, 11}, {20, 21}}, std::vector<float>(72)};
    one.scores[10] = 0.9F;
    one.scores[30] = 0.8F;
    one.scores[20] = 0.7F;
    return {72, 1, {one}};
}

} // namespace

class PsdsTest : public QObject {
    Q_OBJECT

private slots:
    void theScoreIsTheAreaOfTheStaircase()
    {
        const Psds psds = psdsOfScores(Files{twoEventsAndAFalseAlarm()}, psds1).value();
        QCOMPARE(psds.score, 0.75);
        QVERIFY(std::ranges::equal(psds.curve, std::array{0, 50, 100}, {}, &PsdsPoint::falsePositivesPerHour));
        QVERIFY(std::ranges::equal(psds.curve, std::array{0.5, 1.0, 1.0}, {}, &PsdsPoint::truePositiveRate));
    }

    void unknownTimeHasNoFalsePositives()
    {
        ScoredFile file = twoEventsAndAFalseAlarm();
        file.classes.front().known = SecondSpans({{0, 30}, {31, 72}});
        QCOMPARE(scoreOf(psdsOfScores(Files{file}, psds1)), 1.0);
        file.classes.front().known = SecondSpans({{0, 45}});
        QCOMPARE(scoreOf(psdsOfScores(Files{file}, psds1)), 0.8 * 0.5 + 0.2);
    }

    void onlyClassesWithAnEventCount()
    {
        ScoredFile file = twoEventsAndAFalseAlarm();
        file.classes.push_back({{{5, 5}}, std::vector<float>(72, 1)});
        QCOMPARE(scoreOf(psdsOfScores(Files{file}, psds2)), 0.75);
        file.classes.push_back({{{5, 6}}, {}});
        QCOMPARE(scoreOf(psdsOfScores(Files{file}, {0.7, 0.7, 0, 0, 0})), 0.375);
        QVERIFY(!psdsOfScores(Files{{72, 1, {file.classes[1]}}}, psds1));
        QVERIFY(!psdsOfScores({}, psds1));
        QVERIFY(!psdsOfOperatingPoints({}, {}, psds1));
    }

    void roundingErrorDecidesNoTie()
    {
        const std::vector<OperatingPoint> points{{{{0, {{0.1, 1.1}}, {{0.1 + 0.3, 1.1}}}}}, {{{0, {{0.1, 1.1}}, {}}}}};
        QCOMPARE(scoreOf(psdsOfOperatingPoints(points, std::array{10.0}, psds1)), 1.0);
        const std::vector<OperatingPoint> tooShort{{{{0, {{0.1, 1.1}}, {{0.40001, 1.1}}}}}};
        QCOMPARE(scoreOf(psdsOfOperatingPoints(tooShort, std::array{10.0}, psds1)), 0.0);
    }

    void agreesWithTryingEveryThreshold()
    {
        QRandomGenerator random(1);
        int between = 0;
        for (int round = 0; round < 120; ++round) {
            const Files files = randomFiles(random, std::array{2, 6, 40}[round % 3], std::array{1, 1, 3, 7}[round % 4]);
            const std::vector<OperatingPoint> points = pointsAtEveryThreshold(files);
            std::vector<double> durations(files.size());
            std::ranges::transform(files, durations.begin(), &ScoredFile::duration);
            for (const PsdsSettings& settings : {strict, lenient}) {
                const double expected = psdsByDefinition(points, durations, settings);
                VERIFY_NEAR(scoreOf(psdsOfScores(files, settings)), expected, 1e-7);
                VERIFY_NEAR(scoreOf(psdsOfOperatingPoints(points, durations, settings)), expected, 1e-7);
                between += expected > 0.05 && expected < 0.95;
            }
        }
        QVERIFY(between > 120);
    }

    void knownPartsScoreTheSameInLessMemory()
    {
        QRandomGenerator random(3);
        std::int64_t framesSaved = 0;
        for (int round = 0; round < 200; ++round) {
            Files files = randomFiles(random, 6, 1 + 2 * (round % 3));
            Files parts;
            for (ScoredFile& file : files) {
                for (ScoredClass& one : file.classes)
                    one.known = SecondSpans(randomSpans(random, file.duration, 16));
                framesSaved += std::ssize(file.classes.front().scores);
                for (const ScoredFile& part : knownParts(file)) {
                    framesSaved -= std::ssize(part.classes.front().scores);
                    parts.push_back(part);
                }
            }
            VERIFY_NEAR(scoreOf(psdsOfScores(parts, lenient)), scoreOf(psdsOfScores(files, lenient)), 1e-12);
        }
        QVERIFY(framesSaved > 500);
    }

    void canBeCancelled()
    {
        struct Cancelling : Reporter {
            void progress(const QString& /*stage*/, double /*fractionDone*/) override { throw Cancelled(); }
        } reporter;
        QRandomGenerator random(2);
        QVERIFY_THROWS_EXCEPTION(Cancelled, psdsOfScores(randomFiles(random, 6, 1), psds1, reporter));
    }
};

QTEST_GUILESS_MAIN(PsdsTest)
#include "psds_test.moc"
