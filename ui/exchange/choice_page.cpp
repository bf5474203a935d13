#include "exchange/choice_page.h"

#include "jobs/messages.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCompleter>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListView>
#include <QPushButton>
#include <QSortFilterProxyModel>
#include <QTableView>
#include <QVBoxLayout>

namespace earmark {

class RowFilter : public QSortFilterProxyModel {
public:
    RowFilter(ColumnModel* model, QObject* parent) : QSortFilterProxyModel(parent), m_model(model)
    {
        setSourceModel(model);
        setFilterKeyColumn(-1);
        setFilterCaseSensitivity(Qt::CaseInsensitive);
    }

    void showOnlyFaults(bool onlyFaults)
    {
        m_onlyFaults = onlyFaults;
        invalidate();
    }

protected:
    bool filterAcceptsRow(int row, const QModelIndex& parent) const override
    {
        return (!m_onlyFaults || m_model->state(row) == RowState::Faulty) &&
               QSortFilterProxyModel::filterAcceptsRow(row, parent);
    }

private:
    ColumnModel* m_model;
    bool m_onlyFaults = false;
};

namespace {

QPushButton* makeButton(const QString& text, const char* name)
{
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    return button;
}

} // namespace

ChoicePage::ChoicePage(ColumnModel* model, const Targets& targets, const QString& emptyHint)
    : m_model(model),
      m_filter(new RowFilter(model, this)),
      m_view(makeRowView(m_filter)),
      m_hint(makePlainLabel()),
      m_problem(makePlainLabel()),
      m_emptyHint(emptyHint),
      m_target(new QComboBox),
      m_assign(makeButton(tr("&Assign"), "assign")),
      m_skip(makeButton(tr("&Skip"), "skip")),
      m_restore(makeButton(tr("Rese&t"), "restore")),
      m_allowsNewNames(targets.allowsNewNames)
{
    m_hint->setAlignment(Qt::AlignCenter);
    (new QVBoxLayout(m_view->viewport()))->addWidget(m_hint);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(makeFilterRow());
    layout->addWidget(m_view, 1);
    layout->addWidget(m_problem);
    layout->addLayout(makeActionRow(targets));

    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, &ChoicePage::refresh);
    connect(m_target, &QComboBox::editTextChanged, this, &ChoicePage::refresh);
    connect(m_assign, &QPushButton::clicked, this,
            [this] { emit assigned(selectedRows(), m_target->currentText().trimmed()); });
    connect(m_target, &QComboBox::activated, m_assign, &QPushButton::click);
    connect(m_skip, &QPushButton::clicked, this, [this] { emit skipped(selectedRows()); });
    connect(m_restore, &QPushButton::clicked, this, [this] { emit restored(selectedRows()); });

    int first = 0;
    while (first < model->rowCount() && model->state(first) != RowState::Faulty)
        ++first;
    m_view->selectRow(first < model->rowCount() ? first : 0);
    refresh();
}

QLayout* ChoicePage::makeFilterRow()
{
    auto* text = new QLineEdit;
    text->setObjectName("filter");
    text->setPlaceholderText(tr("Filter"));
    text->setClearButtonEnabled(true);
    connect(text, &QLineEdit::textChanged, this, [this](const QString& wanted) {
        m_filter->setFilterFixedString(wanted);
        refresh();
    });
    auto* onlyFaults = new QCheckBox(tr("Only &problems"), this);
    onlyFaults->setObjectName("onlyFaults");
    onlyFaults->setVisible(m_model->count(RowState::Faulty) > 0);
    connect(onlyFaults, &QCheckBox::toggled, this, [this](bool isOn) {
        m_filter->showOnlyFaults(isOn);
        refresh();
    });
    auto* row = new QHBoxLayout;
    row->addWidget(text);
    row->addWidget(onlyFaults);
    return row;
}

QLayout* ChoicePage::makeActionRow(const Targets& targets)
{
    m_target->setObjectName("target");
    m_target->setEditable(true);
    m_target->setInsertPolicy(QComboBox::NoInsert);
    // Neither the box nor its list may measure thousands of names.
    m_target->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    if (auto* list = qobject_cast<QListView*>(m_target->view()))
        list->setUniformItemSizes(true);
    m_target->addItems(targets.names);
    m_target->completer()->setCompletionMode(QCompleter::PopupCompletion);
    m_target->completer()->setFilterMode(Qt::MatchContains);
    m_target->setCurrentIndex(m_target->findText(targets.suggestion));
    m_target->lineEdit()->setPlaceholderText(targets.allowsNewNames ? tr("Choose a class, or type a new name")
                                                                    : tr("Type a part of its name"));

    const bool hasTargets = !targets.caption.isEmpty();
    auto* caption = new QLabel(hasTargets ? targets.caption : tr("Selected rows:"));
    auto* row = new QHBoxLayout;
    row->addWidget(caption);
    row->addWidget(m_target, 1);
    for (QPushButton* button : {m_assign, m_skip, m_restore})
        row->addWidget(button);
    if (hasTargets) {
        caption->setBuddy(m_target);
    } else {
        m_target->hide();
        m_assign->hide();
        row->addStretch();
    }
    return row;
}

QList<int> ChoicePage::selectedRows() const
{
    QList<int> rows;
    for (const QItemSelectionRange& range : m_view->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            rows.append(m_filter->mapToSource(m_filter->index(row, 0)).row());
    }
    return rows;
}

void ChoicePage::refresh()
{
    const bool hasSelection = m_view->selectionModel()->hasSelection();
    const QString target = m_target->currentText().trimmed();
    m_assign->setEnabled(hasSelection && !target.isEmpty() && (m_allowsNewNames || m_target->findText(target) >= 0));
    m_skip->setEnabled(hasSelection);
    m_restore->setEnabled(hasSelection);
    m_hint->setText(m_model->rowCount() == 0 ? m_emptyHint : tr("Nothing fits the filter."));
    m_hint->setVisible(m_filter->rowCount() == 0);

    // The table has room for only a part of a problem.
    const QList<int> rows = selectedRows();
    const bool isProblem = rows.size() == 1 && m_model->state(rows.front()) == RowState::Faulty;
    m_problem->setText(isProblem ? m_model->index(rows.front(), m_model->columnCount() - 1).data().toString()
                                 : QString());
    m_problem->setVisible(isProblem);
}

// Enter in a text field ends the typing. It must not start the import.
void ChoicePage::keyPressEvent(QKeyEvent* event)
{
    if ((event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) || focusWidget() == m_view)
        QWidget::keyPressEvent(event);
    else if (focusWidget() == m_target)
        m_assign->click();
}

} // namespace earmark
