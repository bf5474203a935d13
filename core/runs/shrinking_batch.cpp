#include "runs/shrinking_batch.h"

#include <QObject>

namespace earmark {

bool trainWithShrinkingBatch(RunState& state, const QString& checkpointPath, const std::function<bool()>& train,
                             Reporter& reporter)
{
    while (true) {
        try {
            return train();
        } catch (const OutOfMemory&) {
            const int size = state.settings.batchSize;
            if (size == 1)
                throw;
            state = readCheckpoint(checkpointPath);
            state.settings.batchSize = size / 2;
            reporter.note(QObject::tr("A batch of %1 does not fit the GPU's memory, so training goes on with %2.")
                              .arg(size)
                              .arg(size / 2));
        }
    }
}

} // namespace earmark
