#pragma once

#include <QMainWindow>

namespace earmark {

/// The keys of a window's named actions. A person's own choices are kept in the settings, by the action's name.
class KeyBindings : public QObject {
    Q_OBJECT

public:
    struct Binding {
        QAction* action;
        QString area; ///< The menus that lead to it
        QList<QKeySequence> defaults;
        const QWidget* window;

        QString title() const;

        /// Commands of different windows may have the same key.
        bool sharesWindowWith(const Binding& other) const;
    };

    /// Create it when all actions exist, with their default keys.
    explicit KeyBindings(QMainWindow* window, const QMap<QString, QWidget*>& sideWindowsByArea = {});

    const std::vector<Binding>& bindings() const { return m_bindings; }

    /// Takes the keys from any other action of its window that has them, and returns that one's title.
    QString bind(const Binding& binding, const QList<QKeySequence>& keys);
    void resetAll();

private:
    void collect(const QList<QAction*>& actions, const QString& area, const QWidget* window);
    void applySettings();
    static void applyEverywhere();

    std::vector<Binding> m_bindings;
};

} // namespace earmark
