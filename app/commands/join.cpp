#include "delivery_options.h"

namespace earmark {
namespace {

void run(const Arguments& arguments, Reporter& reporter)
{
    const QStringList shards = arguments.positional(1, Arguments::unlimited);
    const Delivery delivery = deliveryFrom(arguments);
    BatchResults results = joinShards(shards);
    for (const BatchFile& file : results.files) {
        if (!file.error.isEmpty())
            reporter.failure(file.error);
    }
    print(deliver(std::move(results), delivery, reporter).join('\n'));
}

} // namespace

Command joinCommand()
{
    return {
        "join", "SHARD... -o PATH [options]",
        QObject::tr("Put the shards of a detection together.\nEach SHARD is what detect --shard was given as -o. The "
                    "result is that of one run on all files."),
        deliveryOptions(), run};
}

} // namespace earmark
