#include "jobs/messages.h"

#include <QMessageBox>

namespace earmark {

void showMessages(QWidget* parent, const QString& title, const QStringList& errors, const QStringList& notes)
{
    constexpr qsizetype mostShown = 4;
    const QStringList all = errors + notes;
    if (all.isEmpty())
        return;
    QMessageBox box(errors.isEmpty() ? QMessageBox::Information : QMessageBox::Warning, title,
                    all.mid(0, mostShown).join("\n\n"), QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    if (all.size() > mostShown) {
        box.setInformativeText(QObject::tr("The details list all %1 messages.").arg(all.size()));
        box.setDetailedText(all.join('\n'));
    }
    box.exec();
}

QLabel* makePlainLabel(const QString& text)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

QString asPlainToolTip(const QString& text)
{
    return "<p style='white-space:pre'>" + text.toHtmlEscaped() + "</p>";
}

} // namespace earmark
