#include "score_options.h"

#include "base/error.h"
#include "scoring/score_report.h"

namespace earmark {
namespace {

std::optional<AnnotatorChoice> annotatorsFrom(const Arguments& arguments)
{
    const QStringList authors = arguments.texts("author");
    if (authors.isEmpty() && !arguments.has("other-labels") && !arguments.has("whole-recordings"))
        return std::nullopt;
    AnnotatorChoice choice{.secondPath = arguments.text("other-labels"), .isWhole = arguments.has("whole-recordings")};
    if (choice.secondPath.isEmpty() ? authors.size() != 2 : authors.size() > 1)
        throw Error(
            QObject::tr("to compare annotators, give --author twice, or --other-labels and at most one --author"));
    if (!authors.isEmpty())
        choice.firstAuthor = authors[0];
    if (authors.size() > 1)
        choice.secondAuthor = authors[1];
    return choice;
}

} // namespace

QList<QCommandLineOption> scoreOptions()
{
    return {
        segmentOption(),
        {"resamples", QObject::tr("For confidence intervals; 0 for none. The default is %1.").arg(defaultResamples),
         "N", QString::number(defaultResamples)},
        {"versus", QObject::tr("A second model to score beside the first."), "MODEL"},
        {"author", QObject::tr("Give two, to score the second author's events against the first's."), "NAME"},
        {"other-labels", QObject::tr("Another project or label file to score against this project's labels."), "PATH"},
        {"whole-recordings",
         QObject::tr("An annotator without checked time has looked at all of each recording that they labelled.")}};
}

std::vector<ReportSection> scoreSections(const Arguments& arguments, const Project& project, const QString& modelPath,
                                         Split split, Reporter& reporter)
{
    const ScoreSettings settings{
        arguments.segmentSeconds(),
        {arguments.integer("resamples", 0, 10'000), arguments.integer("seed", 0, Arguments::unlimited)}};
    const FrameScoreCache model(modelPath, arguments.compute());
    std::optional<FrameScoreCache> second;
    if (arguments.has("versus"))
        second.emplace(arguments.text("versus"), arguments.compute());
    std::optional<AnnotatorComparison> annotators;
    if (const auto choice = annotatorsFrom(arguments))
        annotators = compareAnnotators(project, *choice, reporter);

    std::vector<ReportSection> sections = modelSections(project, model, split, settings, reporter);
    if (second)
        std::ranges::move(pairSections(project, model, *second, split, settings, reporter),
                          std::back_inserter(sections));
    if (annotators)
        std::ranges::move(annotatorSections(*annotators, settings, reporter), std::back_inserter(sections));
    return sections;
}

} // namespace earmark
