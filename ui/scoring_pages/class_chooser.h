#pragma once

#include <QComboBox>

namespace earmark {

/// "All classes", or one of them.
class ClassChooser : public QComboBox {
    Q_OBJECT

public:
    ClassChooser()
    {
        setObjectName("class");
        setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
        setMinimumContentsLength(18);
        setNames({});
    }

    /// Keeps the choice by its name, and sends no signal.
    void setNames(const QStringList& names)
    {
        if (count() > 0 && names == m_names)
            return;
        const QSignalBlocker quiet(this);
        const auto chosen = names.indexOf(m_names.value(classIndex()));
        m_names = names;
        clear();
        addItems(QStringList{tr("All classes")} + names);
        setClassIndex(static_cast<int>(chosen));
    }

    /// -1 stands for all.
    int classIndex() const { return currentIndex() - 1; }
    void setClassIndex(int index) { setCurrentIndex(index + 1); }

private:
    QStringList m_names;
};

} // namespace earmark
