#include "language/english.h"

#include "base/error.h"
#include "language/late_translation.h"

#include <QCoreApplication>
#include <QScopedValueRollback>
#include <QSet>
#include <QTranslator>

#include <mutex>

namespace earmark {
namespace {

thread_local bool isAskingOthers = false;

/// Qt asks the newest translator first. This one answers with the source, and remembers it.
class Withholder : public QTranslator {
public:
    Withholder() { QCoreApplication::installTranslator(this); }
    ~Withholder() override { QCoreApplication::removeTranslator(this); }

    bool isEmpty() const override { return false; }

    QString translate(const char* /*context*/, const char* source, const char* /*disambiguation*/,
                      int /*count*/) const override
    {
        if (isAskingOthers)
            return {};
        const std::scoped_lock lock(m_mutex);
        m_sources.insert(source);
        return QString::fromUtf8(source);
    }

    QString forPerson(const QString& english) const
    {
        const QScopedValueRollback asking(isAskingOthers, true);
        return translateLate(english, sources());
    }

private:
    QByteArrayList sources() const
    {
        const std::scoped_lock lock(m_mutex);
        return m_sources.values();
    }

    mutable std::mutex m_mutex;
    mutable QSet<QByteArray> m_sources;
};

class TranslatingReporter : public Reporter {
public:
    TranslatingReporter(Reporter& reporter, const Withholder& withholder)
        : m_reporter(reporter), m_withholder(withholder)
    {
    }

    void progress(const QString& stage, double fractionDone) override
    {
        if (std::exchange(m_stage, stage) != stage)
            m_shownStage = m_withholder.forPerson(stage);
        const QScopedValueRollback asking(isAskingOthers, true);
        m_reporter.progress(m_shownStage, fractionDone);
    }

    void note(const QString& text) override { tell(&Reporter::note, text); }
    void failure(const QString& message) override { tell(&Reporter::failure, message); }
    bool wantsStop() const override { return m_reporter.wantsStop(); }

private:
    /// The reporter adds words of its own, which are for the person too.
    void tell(void (Reporter::*say)(const QString&), const QString& english)
    {
        const QScopedValueRollback asking(isAskingOthers, true);
        (m_reporter.*say)(m_withholder.forPerson(english));
    }

    Reporter& m_reporter;
    const Withholder& m_withholder;
    QString m_stage;
    QString m_shownStage;
};

} // namespace

void workInEnglish(Reporter& reporter, const std::function<void(Reporter&)>& work)
{
    const Withholder withholder;
    TranslatingReporter translating(reporter, withholder);
    try {
        work(translating);
    } catch (const Error& error) {
        throw Error(withholder.forPerson(error.message()));
    }
}

} // namespace earmark
