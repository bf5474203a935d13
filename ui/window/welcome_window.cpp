#include "window/welcome_window.h"

#include "jobs/messages.h"
#include "window/launcher.h"

#include <QCommandLinkButton>
#include <QFileInfo>
#include <QListWidget>
#include <QVBoxLayout>

namespace earmark {

WelcomeWindow::WelcomeWindow(QWidget* parent) : QWidget(parent)
{
    setWindowTitle(tr("Earmark"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(28, 24, 28, 24);

    QLabel* title = makePlainLabel(tr("Earmark"));
    QFont large = title->font();
    large.setPointSizeF(large.pointSizeF() * 2.2);
    title->setFont(large);
    column->addWidget(title);
    column->addWidget(makePlainLabel(tr("Label a little, train a model, correct what it proposes, and train again.")));
    column->addSpacing(14);

    addChoice("demo", tr("Try the &Demo"), tr("Go round the whole loop in a few minutes, on synthetic sounds."),
              openDemo);
    addChoice("openRecordings", tr("Open &Recordings…"),
              tr("Start labelling your own audio. Every edit is saved at once."), askToOpenRecordings);
    addChoice("openProject", tr("Open a &Project…"), tr("Go on where you or someone else left off."), askToOpenProject);
    addChoice("newProject", tr("&New Project…"), tr("Choose where the project is kept, then add files or folders."),
              askToCreateProject);
    addRecentProjects();
    column->addStretch();
    resize(560, column->totalHeightForWidth(560));
}

void WelcomeWindow::addChoice(const char* name, const QString& title, const QString& description,
                              const std::function<ProjectWindow*(QWidget*)>& open)
{
    auto* button = new QCommandLinkButton(title, description);
    button->setObjectName(name);
    layout()->addWidget(button);
    connect(button, &QPushButton::clicked, this, [this, open] {
        if (open(this) != nullptr)
            close();
    });
}

void WelcomeWindow::addRecentProjects()
{
    const QStringList paths = recentProjects();
    if (paths.isEmpty())
        return;
    auto* list = new QListWidget;
    list->addItems(paths);
    list->setTextElideMode(Qt::ElideLeft);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setFixedHeight(list->sizeHintForRow(0) * list->count() + 4 * list->frameWidth());
    layout()->addWidget(makePlainLabel(tr("Recent projects (double-click to open)")));
    layout()->addWidget(list);
    connect(list, &QListWidget::itemActivated, this, [this](const QListWidgetItem* item) {
        if (openPaths({item->text()}, this) != nullptr)
            close();
    });
}

} // namespace earmark
