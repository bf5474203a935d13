#include "language/late_translation.h"

#include <QCoreApplication>
#include <QMap>
#include <QRegularExpression>

#include <optional>

namespace earmark {
namespace {

constexpr qsizetype shortestCause = 15;

const QRegularExpression& placeholder()
{
    static const QRegularExpression pattern(R"(%L?(\d+))");
    return pattern;
}

QString filled(const QString& text, const QMap<QString, QString>& values)
{
    const QStringList words = text.split(placeholder());
    QString whole = words.front();
    qsizetype index = 0;
    for (const QRegularExpressionMatch& one : placeholder().globalMatch(text))
        whole += values[one.captured(1)] + words[++index];
    return whole;
}

std::optional<QString> translateAs(const QString& english, const QString& source, QByteArrayList others)
{
    QStringList words = source.split(placeholder());
    // This spares nearly all sources the compiling of a pattern.
    if (!english.endsWith(words.back()) || !english.contains(words.front()))
        return std::nullopt;
    std::ranges::transform(words, words.begin(), [](const QString& one) { return QRegularExpression::escape(one); });
    const QRegularExpression pattern(QRegularExpression::anchoredPattern("(.*: )??" + words.join("(.*?)")),
                                     QRegularExpression::DotMatchesEverythingOption);
    const QRegularExpressionMatch match = pattern.match(english);
    if (!match.hasMatch())
        return std::nullopt;

    QMap<QString, QString> values;
    // A cause may end the message. Short sources would fit names too.
    others.removeIf([&](const QByteArray& other) { return other.size() < shortestCause || other == source; });
    int group = 1;
    for (const QRegularExpressionMatch& one : placeholder().globalMatch(source)) {
        const QString value = match.captured(++group);
        values[one.captured(1)] = one.capturedEnd() == source.size() ? translateLate(value, others) : value;
    }
    return match.captured(1) + filled(translateStored(source), values);
}

} // namespace

QString translateLate(const QString& english, const QByteArrayList& sources)
{
    QString best = english;
    qsizetype longest = 0;
    for (const QByteArray& source : sources) {
        if (const auto text = source.size() > longest ? translateAs(english, source, sources) : std::nullopt) {
            best = *text;
            longest = source.size();
        }
    }
    return best;
}

QString translateStored(const QString& english)
{
    return QCoreApplication::translate("QObject", qUtf8Printable(english));
}

QString translateEngineText(const QString& english)
{
    return translateLate(
        english, {QT_TRANSLATE_NOOP("QObject", "the computer is out of memory"),
                  QT_TRANSLATE_NOOP("QObject", "the GPU is out of memory"),
                  QT_TRANSLATE_NOOP("QObject", "%1 is missing"), QT_TRANSLATE_NOOP("QObject", "%1 has the wrong shape"),
                  QT_TRANSLATE_NOOP("QObject", "%1 is missing, or has the wrong shape"),
                  QT_TRANSLATE_NOOP("QObject", "%1 has no place in this network"),
                  QT_TRANSLATE_NOOP("QObject", "the pretrained encoder is missing, or has the wrong width"),
                  QT_TRANSLATE_NOOP("QObject", "MPS cannot be used: it needs macOS and a GPU from Apple"),
                  QT_TRANSLATE_NOOP("QObject", "CUDA cannot be used: %1"),
                  QT_TRANSLATE_NOOP("QObject", "no NVIDIA driver is installed"),
                  QT_TRANSLATE_NOOP("QObject", "the NVIDIA driver offers no GPU that this LibTorch can use"),
                  QT_TRANSLATE_NOOP("QObject", "%1, since the GPU cannot be used: %2")});
}

} // namespace earmark
