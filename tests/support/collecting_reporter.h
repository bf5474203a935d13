#pragma once

#include "base/reporter.h"

#include <QStringList>

namespace earmark::test {

struct CollectingReporter : Reporter {
    void note(const QString& text) override { notes += text + '\n'; }
    void failure(const QString& message) override { failures.append(message); }

    QString notes;
    QStringList failures;
};

} // namespace earmark::test
