#include "base/span.h"

#include <QTest>

#include <bitset>
#include <random>

using namespace earmark;

namespace {

using Bits = std::bitset<64>;

Bits bitsOf(const std::vector<SampleSpan>& spans)
{
    Bits bits;
    for (const SampleSpan& span : spans)
        for (auto sample = span.start; sample < span.end; ++sample)
            bits.set(sample);
    return bits;
}

std::vector<SampleSpan> randomSpans(std::mt19937& random, int count)
{
    std::vector<SampleSpan> spans(count);
    for (SampleSpan& span : spans) {
        span.start = random() % 50;
        span.end = span.start + random() % 12;
    }
    return spans;
}

} // namespace

class SpanTest : public QObject {
    Q_OBJECT

private slots:
    void touchingSpansMerge()
    {
        const SampleSpans set({{5, 9}, {0, 5}, {12, 12}, {20, 22}});
        QVERIFY((set.spans() == std::vector<SampleSpan>{{0, 9}, {20, 22}}));
    }

    void operationsAgreeWithBitSets()
    {
        std::mt19937 random(1);
        for (int round = 0; round < 500; ++round) {
            const auto first = randomSpans(random, round % 7);
            const auto second = randomSpans(random, round % 5);
            const SampleSpan window = randomSpans(random, 1).front();
            const SampleSpans a(first);
            const SampleSpans b(second);
            QCOMPARE(bitsOf(a.united(b).spans()), bitsOf(first) | bitsOf(second));
            QCOMPARE(bitsOf(a.intersected(b).spans()), bitsOf(first) & bitsOf(second));
            QCOMPARE(bitsOf(a.without(b).spans()), bitsOf(first) & ~bitsOf(second));
            QCOMPARE(bitsOf(a.within(window).spans()), bitsOf(first) & bitsOf({window}));
            QCOMPARE(a.length(), static_cast<std::int64_t>(bitsOf(first).count()));
        }
    }
};

QTEST_GUILESS_MAIN(SpanTest)
#include "span_test.moc"
