#pragma once

#include <QByteArray>
#include <QString>
#include <QTest>

#include <functional>

namespace earmark::test {

/// A path inside the folder that EARMARK_REFERENCE_DATA names, or an empty string without that folder.
QString referencePath(const QString& relativePath);

/// Creates the file and its folders, and returns its path.
QString writeFile(const QString& path, const QByteArray& content);

/// The message of the Error that the action throws, or an empty string if it throws none.
QString errorFrom(const std::function<void()>& action);

} // namespace earmark::test

#define SKIP_WITHOUT_REFERENCE_DATA()                                                                                  \
    if (earmark::test::referencePath(".").isEmpty())                                                                   \
    QSKIP("EARMARK_REFERENCE_DATA does not name a folder")

#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const QString wholeText = QString() + (text);                                                                  \
        QVERIFY2(wholeText.contains(part), qPrintable('"' + wholeText + "\" lacks \"" + (part) + '"'));                \
    } while (false)

#define VERIFY_NEAR(actual, expected, tolerance)                                                                       \
    do {                                                                                                               \
        const double actualValue = (actual);                                                                           \
        const double expectedValue = (expected);                                                                       \
        QVERIFY2(                                                                                                      \
            qAbs(actualValue - expectedValue) <= (tolerance),                                                          \
            qPrintable(QString("%1 is not near %2").arg(actualValue, 0, 'g', 12).arg(expectedValue, 0, 'g', 12)));     \
    } while (false)
