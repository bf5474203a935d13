#pragma once

#include <QWidget>

#include <functional>

namespace earmark {

/// A widget that holds one setting as the command line spells it, so that the settings' own reader checks it.
class SettingEditor : public QObject {
    Q_OBJECT

public:
    using Choices = QList<std::pair<QString, QString>>; ///< Each value, and its title

    static SettingEditor* choice(const Choices& choices);
    static SettingEditor* yesOrNo(const QString& title);

    /// With a lowest value of 0 and `hasAuto`, 0 stands for "auto".
    static SettingEditor* integer(int lowest, int highest, int step, bool hasAuto = false);
    static SettingEditor* number(double lowest, double highest, double step, int decimals, bool hasAuto = false);
    static SettingEditor* line(const QString& placeholder);

    /// `browse` gets the present path, and returns nothing if the person cancels.
    static SettingEditor* path(const QString& placeholder, const std::function<QString(const QString&)>& browse);

    /// It owns the editor.
    QWidget* widget() const { return qobject_cast<QWidget*>(parent()); }

    std::function<QString()> text;
    std::function<void(const QString&)> setText;

signals:
    void changed();

private:
    using QObject::QObject;

    template <typename SpinBox>
    static SettingEditor* spinning(SpinBox* box, bool hasAuto);
};

} // namespace earmark
