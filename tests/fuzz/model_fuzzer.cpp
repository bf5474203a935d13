#include "fuzz/fuzzing.h"
#include "model/model_file.h"
#include "support/format_one.h"

using namespace earmark;
using namespace earmark::test;

// An input that starts with a brace is a header alone, so that it can grow without its size going wrong.
int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    const QByteArray input(data, size);
    const QString path = scratchFile(input.startsWith('{') ? safetensorsBytes(input, modelDataOfFormatOne) : input);
    Model model;
    if (!isAccepted(path, [&] { model = readModel(path); }))
        return 0;

    for (const auto& [name, array] : model.weights) {
        expect(std::ranges::all_of(array.shape, [](std::int64_t extent) { return extent >= 0; }) &&
                   std::ranges::fold_left(array.shape, std::int64_t{1}, std::multiplies()) == std::ssize(array.values),
               "a tensor fills its shape");
    }
    for (const SampleSpans& spans : std::as_const(model.info.learnedFrom))
        expect(spans.length() >= 0, "audio has a length");
    FrameMatrix<ScoreLevel> levels(150, model.info.classes.size());
    std::ranges::generate(levels.values, [next = 0]() mutable { return next++ % highestScoreLevel; });
    findEvents(levels, model.info.postProcessing);

    writeModel(model, path);
    const ModelInfo again = readModel(path).info;
    expect(again.architecture == model.info.architecture && again.postProcessing == model.info.postProcessing &&
               again.learnedFrom == model.info.learnedFrom,
           "a model reads back");
    return 0;
}
