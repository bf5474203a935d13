#include "probing_pages/probe_controls.h"

#include "base/error.h"
#include "embedding/tsne.h"
#include "probing/frame_sample.h"
#include "widgets/buttons.h"
#include "widgets/letter_width.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QSpinBox>
#include <QWidgetAction>

namespace earmark {
namespace {

/// Before the stretch that ends the row.
void addTo(QHBoxLayout* row, const QString& label, QWidget* control)
{
    auto* name = new QLabel(label);
    name->setBuddy(control);
    row->insertWidget(row->count() - 1, name);
    row->insertWidget(row->count() - 1, control);
    row->insertSpacing(row->count() - 1, letterWidth(control));
}

} // namespace

QSpinBox* makeNumberBox(const QString& name, Span<int> range, int value, int step)
{
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(range.start, range.end);
    box->setValue(value);
    box->setSingleStep(step);
    box->setKeyboardTracking(false);
    return box;
}

ProbeControls::ProbeControls(Document& document, Classes classes, int mostPoints)
    : m_document(document),
      m_secondRow(new QHBoxLayout),
      m_overlaps(new QComboBox),
      m_points(makeNumberBox("points", {fewestTsnePoints, mostPoints}, SampleSettings().points, 1000)),
      m_seed(makeNumberBox("seed", {0, 9999}, 0, 1))
{
    m_overlaps->setObjectName("overlaps");
    m_overlaps->addItems({tr("Leave out"), tr("Rarest class")});
    m_overlaps->setToolTip(tr("What becomes of a frame in which several classes are labelled"));

    auto* firstRow = new QHBoxLayout;
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    for (QHBoxLayout* row : {firstRow, m_secondRow}) {
        row->addStretch();
        rows->addLayout(row);
    }
    if (classes == Classes::Chosen)
        addTo(firstRow, tr("&Classes:"), makeClassChoice());
    addTo(firstRow, tr("O&verlaps:"), m_overlaps);
    addTo(firstRow, tr("&Frames:"), m_points);
    addTo(firstRow, tr("See&d:"), m_seed);
    connect(m_overlaps, &QComboBox::currentIndexChanged, this, &ProbeControls::changed);
    for (const QSpinBox* box : {m_points, m_seed})
        connect(box, &QSpinBox::valueChanged, this, &ProbeControls::changed);
}

QWidget* ProbeControls::makeClassChoice()
{
    m_classButton = new QPushButton;
    m_classButton->setObjectName("classes");
    m_classList = new QListWidget;
    m_classList->setObjectName("classList");
    m_classList->setAccessibleName(tr("Classes"));
    const auto tickAll = [this](Qt::CheckState state) {
        for (int row = 0; row < m_classList->count(); ++row)
            m_classList->item(row)->setCheckState(state);
    };
    auto* panel = new QWidget;
    auto* grid = new QGridLayout(panel);
    grid->addWidget(m_classList, 0, 0, 1, 2);
    grid->addWidget(makeButton("allClasses", tr("&All"), [=] { tickAll(Qt::Checked); }), 1, 0);
    grid->addWidget(makeButton("noClasses", tr("&None"), [=] { tickAll(Qt::Unchecked); }), 1, 1);

    // In a menu that stays open, so that several ticks cost one computation.
    auto* menu = new QMenu(m_classButton);
    auto* action = new QWidgetAction(menu);
    action->setDefaultWidget(panel);
    menu->addAction(action);
    m_classButton->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, &ProbeControls::listClasses);
    connect(menu, &QMenu::aboutToHide, this, &ProbeControls::takeClasses);
    connect(&m_document, &Document::classesChanged, this, &ProbeControls::showClassCount);
    showClassCount();
    return m_classButton;
}

void ProbeControls::listClasses()
{
    m_classList->clear();
    auto classes = m_document.classes();
    classes.push_back({0, tr("No event")});
    for (const SoundClass& one : classes) {
        auto* item = new QListWidgetItem(one.name, m_classList);
        item->setData(Qt::UserRole, qint64{one.id});
        item->setCheckState(m_leftOut.contains(one.id) ? Qt::Unchecked : Qt::Checked);
    }
    m_classList->setCurrentRow(0);
    m_classList->setFocus();
}

void ProbeControls::takeClasses()
{
    std::set<Id> leftOut;
    for (int row = 0; row < m_classList->count(); ++row) {
        if (m_classList->item(row)->checkState() == Qt::Unchecked)
            leftOut.insert(m_classList->item(row)->data(Qt::UserRole).toLongLong());
    }
    if (std::exchange(m_leftOut, leftOut) == leftOut)
        return;
    showClassCount();
    emit changed();
}

void ProbeControls::showClassCount()
{
    const auto& classes = m_document.classes();
    const auto count =
        std::ranges::count_if(classes, [&](const SoundClass& one) { return !m_leftOut.contains(one.id); });
    const QString text = m_leftOut.contains(0) ? tr("%1 of %2") : tr("%1 of %2, and no event");
    m_classButton->setText(text.arg(count).arg(classes.size()));
}

QStringList ProbeControls::options() const
{
    QStringList options{"--overlaps", overlapRuleNames().at(m_overlaps->currentIndex()),
                        "--points",   QString::number(m_points->value()),
                        "--seed",     QString::number(seed())};
    if (m_classButton == nullptr)
        return options << "--best-and-worst";
    if (!m_leftOut.contains(0))
        options << "--background";
    QStringList classes;
    for (const SoundClass& one : m_document.classes()) {
        if (!m_leftOut.contains(one.id))
            classes << "--class=" + one.name;
    }
    if (classes.isEmpty())
        throw Error(tr("No class is chosen, so there are no frames to show."));
    return options + classes;
}

int ProbeControls::seed() const
{
    return m_seed->value();
}

void ProbeControls::addToSecondRow(const QString& label, QWidget* control)
{
    addTo(m_secondRow, label, control);
}

} // namespace earmark
