#include "fuzz/fuzzing.h"
#include "labels/label_files.h"
#include "labels/name_matching.h"
#include "labels/table_builder.h"

#include <cmath>

using namespace earmark;
using namespace earmark::test;

namespace {

bool isUnsound(const TimedLabel& label)
{
    const FrequencyBand band = label.band.value_or(FrequencyBand());
    const double score = label.score.value_or(0);
    const std::array rules{label.time.start >= 0,
                           label.time.start <= label.time.end,
                           label.time.end <= 1e7,
                           band.start >= 0,
                           band.start <= band.end,
                           std::isfinite(band.end),
                           score >= 0,
                           score <= 1,
                           label.channel.value_or(0) >= 0};
    return std::ranges::contains(rules, false);
}

} // namespace

int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    const QString path = scratchFile(QByteArray(data, size));
    isAccepted(path, [&] { readDurationFile(path); });
    LabelTable table;
    if (!isAccepted(path, [&] { table = readLabelFile(path); }))
        return 0;
    expect(countLabels(table, isUnsound) == 0, "times, bands, scores and channels are in range");

    QStringList names;
    for (const FileLabels& file : table.files)
        names.append(file.fileName);
    const NameMatcher matcher(names);
    for (const QString& name : names)
        expect(!matcher.candidates(name).empty(), "a recording's name finds it");

    const QStringList formats = labelFormatNames();
    QString text;
    try {
        QStringList losses;
        text = labelFileText(table, formats[size % formats.size()], losses);
    } catch (const Error&) {
        return 0;
    }
    // What Earmark writes, it must read without an Error.
    readLabelFile(scratchFile(text.toUtf8()));
    return 0;
}
