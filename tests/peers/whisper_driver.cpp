// whisper_driver ENCODER all|first < SAMPLES > EMBEDDINGS, both as raw floats.

#include "workflows/embedder.h"
#include "workflows/pretrained_weights.h"

#include <QCoreApplication>
#include <QFile>

#include <iostream>

using namespace earmark;

int main(int count, char** values)
try {
    const QCoreApplication application(count, values);
    const QStringList arguments = QCoreApplication::arguments();
    QFile input;
    if (arguments.size() != 3 || !input.open(stdin, QIODevice::ReadOnly))
        return 2;
    const QByteArray bytes = input.readAll();
    Reporter quiet;
    const Embedder embedder(
        readPretrainedEncoder(arguments[1], quiet, arguments[2] == "all" ? Blocks::All : Blocks::FirstQuarter),
        {DeviceChoice::Cpu, true}, Embedder::Cache::None);
    const auto rows = embedder.embed({reinterpret_cast<const float*>(bytes.constData()), bytes.size() / sizeof(float)});
    std::cout.write(reinterpret_cast<const char*>(rows.values.data()),
                    std::ssize(std::as_bytes(std::span(rows.values))));
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
