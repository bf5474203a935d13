#include "batch/shard.h"
#include "support/test_support.h"

#include <numeric>
#include <random>

using namespace earmark;

class ShardTest : public QObject {
    Q_OBJECT

private slots:
    void shardsFollowEachOtherAndShareTheBytes()
    {
        std::mt19937 random(1);
        for (int round = 0; round < 300; ++round) {
            std::vector<qint64> sizes(1 + random() % 60);
            const int scale = static_cast<int>(random() % 3) * 20;
            std::ranges::generate(sizes, [&] { return static_cast<qint64>(random() % 5) << scale; });
            const qint64 total = std::reduce(sizes.begin(), sizes.end(), qint64{std::ssize(sizes)});
            std::int64_t next = 0;
            for (Shard shard{1, 1 + static_cast<int>(random() % 80)}; shard.number <= shard.count; ++shard.number) {
                const auto own = shard.among(sizes);
                QCOMPARE(own.start, std::exchange(next, own.end));
                QVERIFY(std::reduce(sizes.begin() + own.start, sizes.begin() + own.end) <=
                        total / shard.count + std::ranges::max(sizes) + 1);
            }
            QCOMPARE(next, std::ssize(sizes));
        }
    }

    void onlyAPartOfTheWholeIsAShard()
    {
        QCOMPARE(shardFrom("2/8"), (Shard{2, 8}));
        for (const char* text : {"0/8", "9/8", "1", "1/0", "-1/-1", "1/2/3", "a/b", "", "1/100001"})
            QVERIFY2(!shardFrom(text), text);
    }
};

QTEST_GUILESS_MAIN(ShardTest)
#include "shard_test.moc"
