#include "workspace/model_chooser.h"

#include "jobs/file_dialogs.h"
#include "jobs/messages.h"
#include "runs/loss_section.h"

namespace earmark {
namespace {

/// Network drives report no changes.
constexpr int pollMilliseconds = 2000;

QString stampOf(const QString& path)
{
    const QFileInfo file(path);
    return file.exists() ? QString("%1 %2").arg(file.size()).arg(file.lastModified().toMSecsSinceEpoch()) : QString();
}

} // namespace

ModelChooser::ModelChooser(const Document& document, QWidget* parent) : QComboBox(parent), m_document(document)
{
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(24);
    setPlaceholderText(tr("No model"));
    connect(this, &QComboBox::activated, this, &ModelChooser::followActivation);
    connect(&document, &Document::projectChangedOutside, this, &ModelChooser::fill);
    auto* poll = new QTimer(this);
    connect(poll, &QTimer::timeout, this, [this] {
        if (isVisible() && !m_reader.isRunning())
            refresh();
    });
    poll->start(pollMilliseconds);
    fill();
}

void ModelChooser::showEvent(QShowEvent* event)
{
    QComboBox::showEvent(event);
    refresh();
}

void ModelChooser::choose(const QString& path)
{
    if (path.isEmpty() || normalisedPath(path) == m_path) {
        fill();
        return;
    }
    m_path = normalisedPath(path);
    m_stamp = stampOf(m_path);
    m_otherPaths.append(m_path);
    m_otherPaths.removeDuplicates();
    fill();
    refresh();
    emit modelChanged();
}

void ModelChooser::refresh()
{
    QStringList others = m_otherPaths + QStringList(m_document.activeModelPath());
    others.removeAll(QString());
    m_reader.start([this, folder = modelFolder(m_document.project().path()), others,
                    known = m_entries](Reporter&, const BackgroundTask::Post& post) {
        std::vector<RunEntry> entries = listRuns(folder, others, known);
        std::erase_if(entries, [](const RunEntry& entry) { return !entry.hasModel; });
        for (RunEntry& entry : entries)
            entry.modelPath = normalisedPath(entry.modelPath);
        post([this, entries] { setEntries(entries); });
    });
}

void ModelChooser::setEntries(std::vector<RunEntry> entries)
{
    const auto identity = [](const RunEntry& entry) { return entry.modelPath + entry.stamp; };
    if (!std::ranges::equal(entries, m_entries, {}, identity, identity)) {
        m_entries = std::move(entries);
        fill();
        emit entriesChanged();
    }
    if (const QString stamp = stampOf(m_path); std::exchange(m_stamp, stamp) != stamp)
        emit modelChanged();
}

void ModelChooser::fill()
{
    QStringList paths;
    for (const RunEntry& entry : m_entries)
        paths.append(entry.modelPath);
    if (!m_path.isEmpty() && !paths.contains(m_path))
        paths.prepend(m_path);
    const QStringList names = runNames(paths);
    const QString active = normalisedPath(m_document.activeModelPath());
    clear();
    for (int row = 0; row < paths.size(); ++row) {
        addItem(paths[row] == active ? tr("%1 (active)").arg(names[row]) : names[row], paths[row]);
        setItemData(row, asPlainToolTip(paths[row]), Qt::ToolTipRole);
    }
    addItem(tr("Other File…"));
    setCurrentIndex(static_cast<int>(paths.indexOf(m_path)));
}

void ModelChooser::followActivation(int row)
{
    const QString listed = itemData(row).toString();
    choose(listed.isEmpty() ? askForModel(this, QFileInfo(m_document.project().path()).absolutePath()) : listed);
}

} // namespace earmark
