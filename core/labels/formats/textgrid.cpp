#include "labels/formats/label_format.h"
#include "labels/table_builder.h"
#include "labels/text/name_fields.h"
#include "labels/text/numbers.h"
#include "labels/text/rows.h"
#include "labels/tiers.h"

#include <QObject>
#include <QRegularExpression>

#include <cmath>

// To Praat, a file is a sequence of numbers and quoted strings. The long form adds words and [indices], which mean
// nothing, so one reader serves both forms.

namespace earmark {
namespace {

class ValueReader {
public:
    explicit ValueReader(QStringView text) : m_rest(text) {}

    bool atEnd()
    {
        skipToValue();
        return m_rest.isEmpty();
    }

    QString place() const { return QObject::tr("line %1").arg(m_line); }

    Error fault(const QString& cause) const
    {
        return faultAt(m_line, m_rest.left(m_rest.indexOf(u'\n')).trimmed(), cause);
    }

    QString string()
    {
        requireMore();
        if (!m_rest.startsWith(u'"'))
            throw fault(QObject::tr("is not the text in quotes that belongs here"));
        qsizetype end = m_rest.indexOf(u'"', 1);
        while (end >= 0 && m_rest.sliced(end).startsWith(u"\"\""))
            end = m_rest.indexOf(u'"', end + 2);
        if (end < 0)
            throw fault(QObject::tr("has a quote that does not close"));
        QString text = m_rest.sliced(1, end - 1).toString();
        advance(end + 1);
        return tidyName(text.replace("\"\"", "\""));
    }

    double number()
    {
        requireMore();
        const std::optional<double> value = parseNumber(word().toString());
        if (!value || !std::isfinite(*value))
            throw fault(QObject::tr("is not the number that belongs here"));
        advance(word().size());
        return *value;
    }

private:
    QStringView word() const
    {
        return {m_rest.begin(), std::ranges::find_if(m_rest, [](QChar c) { return c.isSpace() || c == u'='; })};
    }

    void advance(qsizetype count)
    {
        m_line += m_rest.left(count).count(u'\n');
        m_rest = m_rest.sliced(count);
    }

    void skipPast(QChar end)
    {
        const qsizetype index = m_rest.indexOf(end);
        advance(index < 0 ? m_rest.size() : index + 1);
    }

    void skipToValue()
    {
        for (bool followsEquals = false; !m_rest.isEmpty();) {
            const QChar next = m_rest.front();
            if (next.isSpace() || next == u'=') {
                followsEquals = followsEquals || next == u'=';
                advance(1);
            } else if (followsEquals || next.isDigit() || QStringView(u"\"+-.").contains(next)) {
                return;
            } else if (next == u'!' || next == u'[') {
                skipPast(next == u'!' ? u'\n' : u']');
            } else {
                advance(word().size());
            }
        }
    }

    void requireMore()
    {
        if (atEnd())
            throw Error(place(), QObject::tr("the file ends before all that its sizes announce; was it cut off?"));
    }

    QStringView m_rest;
    qint64 m_line = 1;
};

void readTier(ValueReader& values, bool isOneOfSeveral, TableBuilder& builder)
{
    const QString kind = values.string();
    const bool hasPoints = kind == u"TextTier";
    if (!hasPoints && kind != u"IntervalTier")
        throw Error(values.place(), QObject::tr("\"%1\" is neither IntervalTier nor TextTier").arg(kind));
    const QString name = values.string();
    values.number(); // The tier's start and end
    values.number();
    const double size = values.number();
    for (qint64 index = 0; index < size; ++index) {
        const double start = values.number();
        const double end = hasPoints ? start : values.number();
        const QString place = values.place();
        const QString className = values.string();
        if (!hasPoints && className.isEmpty()) {
            builder.passOver(QObject::tr("blank intervals, which are the gaps between events"));
            continue;
        }
        TimedLabel label{requireTimes(start, end, place), className};
        if (isOneOfSeveral)
            noteTier(label, name);
        builder.file({}).labels.push_back(std::move(label));
    }
}

std::optional<LabelTable> read(const QString& text)
{
    static const QRegularExpression signature(R"(^\s*(File type\s*=\s*)?"ooTextFile)");
    if (!text.left(200).contains(signature))
        return std::nullopt;
    // Old Macs end their lines in CR alone.
    const QString lines = text.contains(u'\n') ? text : QString(text).replace(u'\r', u'\n');
    ValueReader values(lines);
    values.string();
    if (const QString object = values.string(); object != u"TextGrid")
        throw Error(values.place(), QObject::tr("this Praat file holds a %1, not a TextGrid").arg(object));
    TableBuilder builder;
    values.number(); // The start
    builder.file({}).duration = asDuration(values.number());
    const double tiers = values.atEnd() && text.contains(u"<absent>") ? 0 : values.number();
    for (qint64 index = 0; index < tiers; ++index)
        readTier(values, tiers > 1, builder);
    if (!values.atEnd())
        throw values.fault(QObject::tr("follows the last tier; a size above it is too small"));
    return builder.finish();
}

QString line(int depth, const QString& content)
{
    return QString(4 * depth, u' ') + content + u'\n';
}

QString extent(int depth, SecondSpan time)
{
    return line(depth, "xmin = " + formatNumber(time.start) + u' ') +
           line(depth, "xmax = " + formatNumber(time.end) + u' ');
}

QStringList pointsOf(const Tier& tier)
{
    QStringList items;
    for (const TimedLabel& label : tier.labels) {
        items.append(line(3, "number = " + formatNumber(label.time.start) + u' ') +
                     line(3, "mark = " + inQuotes(label.className) + u' '));
    }
    return items;
}

/// Intervals must cover the tier from end to end.
QStringList intervalsOf(const Tier& tier, double duration, QStringList& losses)
{
    QStringList items;
    double reached = 0;
    const auto extendTo = [&](double end, const QString& content) {
        if (end > reached)
            items.append(extent(3, {std::exchange(reached, end), end}) + line(3, "text = " + inQuotes(content) + u' '));
    };
    for (const TimedLabel& label : tier.labels) {
        if (label.className.isEmpty()) {
            addLoss(losses,
                    QObject::tr("Events without a class got the text \"%1\", because a blank interval is a gap.")
                        .arg(unlabelledName));
        }
        extendTo(label.time.start, {});
        extendTo(label.time.end, label.className.isEmpty() ? unlabelledName.toString() : label.className);
    }
    extendTo(duration, {});
    return items;
}

QString write(const LabelTable& table, QStringList& losses)
{
    // Rounded as they are written, so that no interval comes out with no length.
    const auto rounded = [](double seconds) { return formatNumber(seconds).toDouble(); };
    FileLabels file = table.files.front();
    for (TimedLabel& label : file.labels)
        label.time = {rounded(label.time.start), rounded(label.time.end)};
    double duration = std::max(rounded(assumedDuration(file, losses)), lastEventEnd(file));
    // Praat takes neither a grid without length nor one without tiers.
    if (duration <= 0)
        duration = 1;
    std::vector<Tier> tiers = tiersOf(std::move(file.labels), losses);
    if (tiers.empty())
        tiers.push_back({"events"});

    QString text = "File type = \"ooTextFile\"\nObject class = \"TextGrid\"\n\n" + extent(0, {0, duration}) +
                   QString("tiers? <exists> \nsize = %1 \nitem []: \n").arg(tiers.size());
    for (int number = 1; const Tier& tier : tiers) {
        const QString kind = tier.hasPoints ? "points" : "intervals";
        const QStringList items = tier.hasPoints ? pointsOf(tier) : intervalsOf(tier, duration, losses);
        text += line(1, QString("item [%1]:").arg(number++)) +
                line(2, tier.hasPoints ? "class = \"TextTier\" " : "class = \"IntervalTier\" ") +
                line(2, "name = " + inQuotes(tier.name) + u' ') + extent(2, {0, duration}) +
                line(2, kind + QString(": size = %1 ").arg(items.size()));
        for (qsizetype index = 0; index < items.size(); ++index)
            text += line(2, kind + QString(" [%1]:").arg(index + 1)) + items[index];
    }
    return text;
}

} // namespace

extern const LabelFormat textGridFormat{
    .name = "textgrid", .read = read, .write = write, .perRecordingExtension = "TextGrid", .hasSignature = true};

} // namespace earmark
