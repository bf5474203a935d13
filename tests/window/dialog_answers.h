#pragma once

#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QTimer>

#include <functional>

namespace earmark::test {

/// Acts on the next modal dialog of that kind once it is open.
template <typename Dialog>
void answerNext(const std::function<void(Dialog&)>& answer)
{
    auto* timer = new QTimer(qApp);
    QObject::connect(timer, &QTimer::timeout, [timer, answer] {
        if (auto* dialog = qobject_cast<Dialog*>(QApplication::activeModalWidget())) {
            timer->stop();
            answer(*dialog);
        }
    });
    timer->start(10);
}

inline void chooseFiles(const QStringList& paths)
{
    answerNext<QFileDialog>([paths](QFileDialog& dialog) {
        auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
        name->setText(paths.size() == 1 ? paths.front() : '"' + paths.join("\" \"") + '"');
        static_cast<QDialog&>(dialog).accept();
    });
}

} // namespace earmark::test
