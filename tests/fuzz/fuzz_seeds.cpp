#include "base/files.h"
#include "labels/label_files.h"
#include "project/database.h"
#include "support/format_one.h"

#include <QDir>

using namespace earmark;
using namespace earmark::test;

// fuzz_seeds FOLDER writes the first inputs of each fuzzer into FOLDER/NAME.
int main(int argc, char** argv)
{
    if (argc != 2)
        return EXIT_FAILURE;
    const QDir folder(QFile::decodeName(argv[1]));
    for (const char* name : {"labels", "model", "project"})
        folder.mkpath(name);

    const TimedLabel box{{1.5, 2.25}, "owl", FrequencyBand{300, 900}, 1, "far, \"away\"", 0.75};
    const FileLabels file{"pond/a.wav", {box, {{2, 2}, "개구리"}, {{2, 3}}}, {"rain"}, 10, 8000};
    for (const QString& format : labelFormatNames()) {
        LabelTable table{{file}};
        if (!holdsOneRecording(format))
            table.files.push_back({"b.wav", {box}});
        writeLabelFile(table, format, folder.filePath("labels/" + format));
    }
    writeAtomically(folder.filePath("labels/durations"), "filename\tduration\na.wav\t10\n");
    writeAtomically(folder.filePath("labels/lengths"), "Dawn\r\nstart;duration;label\r\n9000000,5;12;owl\r\n");

    writeAtomically(folder.filePath("model/whole"), safetensorsBytes(modelHeaderOfFormatOne, modelDataOfFormatOne));
    writeAtomically(folder.filePath("model/header"), modelHeaderOfFormatOne);

    const QString project = folder.filePath("project/whole");
    QFile::remove(project);
    Database(project, true).runScript(QByteArray("PRAGMA page_size = 512;") + projectOfFormatOne);
    writeAtomically(folder.filePath("project/values"), "a1\nb0.5\nc1099511627776\n");
}
