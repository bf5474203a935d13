#include "base/error.h"
#include "figures/figure_pictures.h"
#include "language/languages.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QDir>

#include <cstdio>

using namespace earmark;

/// Draws for the commands, which have no widgets. It needs no display.
int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // The pictures are to be the same everywhere, but the language picks the font, and a hash orders a PDF's fonts.
    qputenv("FC_LANG", "en");
    QHashSeed::setDeterministicGlobalSeed();
    const QApplication application(argc, argv);
    startSpeaking();
    QLocale::setDefault(QLocale::c());
    QCommandLineParser parser;
    parser.setApplicationDescription(QObject::tr("Draws each NAME.json that Earmark wrote as NAME.png and NAME.pdf."));
    parser.addPositionalArgument("FIGURE...", QObject::tr("A figure's JSON file."));
    parser.addHelpOption();
    parser.process(application);
    if (parser.positionalArguments().isEmpty())
        parser.showHelp(EXIT_FAILURE);

    int status = EXIT_SUCCESS;
    for (const QString& path : parser.positionalArguments()) {
        try {
            const QFileInfo file(path);
            saveFigurePictures(readFigure(path), file.dir().filePath(file.completeBaseName()));
        } catch (const Error& error) {
            std::fprintf(stderr, "earmark-figures: %s\n", error.what());
            status = EXIT_FAILURE;
        }
    }
    return status;
}
