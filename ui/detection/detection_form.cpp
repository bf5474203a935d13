#include "detection/detection_form.h"

#include "base/error.h"
#include "jobs/messages.h"
#include "labels/label_files.h"
#include "widgets/buttons.h"
#include "workflows/export_formats.h"
#include "workflows/model_classes.h"
#include "workspace/model_chooser.h"

#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QSettings>

namespace earmark {
namespace {

QStringList thresholdOptions(const QString& modelPath, const std::vector<SoundClass>& classes)
{
    const ModelInfo model = readModelInfo(modelPath);
    const std::vector<double> chosen = adjustedPostProcessing(model, classes).thresholds;
    QStringList options;
    for (qsizetype index = 0; index < model.classes.size(); ++index) {
        if (chosen[index] != model.postProcessing.thresholds[index])
            options.append("--threshold=" + model.classes[index] + '=' +
                           QString::number(chosen[index], 'g', QLocale::FloatingPointShortest));
    }
    return options;
}

} // namespace

DetectionForm::DetectionForm(const Document& document, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_model(new ModelChooser(document)),
      m_folders(new QListWidget),
      m_results(new QLineEdit),
      m_format(new QComboBox),
      m_clockOffset(new QDoubleSpinBox)
{
    m_model->setToolTip(tr("The thresholds that you have chosen for it in this project apply."));
    m_format->setObjectName("format");
    for (const QString& format : labelFormatNames()) {
        m_format->addItem(format);
        m_format->setItemData(m_format->count() - 1, asPlainToolTip(describeLabelFormat(format)), Qt::ToolTipRole);
    }
    constexpr double largestOffset = 24;
    m_clockOffset->setRange(-largestOffset, largestOffset);
    m_clockOffset->setToolTip(tr("An AudioMoth's clock usually shows UTC. This turns it into local time."));

    auto* layout = new QFormLayout(this);
    layout->setContentsMargins({});
    const auto addRow = [&](const QString& text, QWidget* buddy, QLayout* row) {
        auto* label = new QLabel(text);
        label->setBuddy(buddy);
        layout->addRow(label, row);
    };
    auto* offsetLabel = new QLabel(tr("&Hours to add to the clock:"));
    offsetLabel->setBuddy(m_clockOffset);
    auto* formatRow = new QHBoxLayout;
    formatRow->addWidget(m_format, 1);
    formatRow->addWidget(offsetLabel);
    formatRow->addWidget(m_clockOffset);

    layout->addRow(tr("&Model:"), m_model);
    addRow(tr("F&olders:"), m_folders, makeFolderList());
    addRow(tr("Results &in:"), m_results, makeResultsRow());
    addRow(tr("Forma&t:"), m_format, formatRow);
    layout->addRow(tr("Also write:"), makeExtras());
    restore();
}

QLayout* DetectionForm::makeFolderList()
{
    m_folders->setObjectName("folders");
    m_folders->setTextElideMode(Qt::ElideLeft);
    m_folders->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    QLabel* hint = makePlainLabel(tr("Add a folder of recordings. All folders below it are searched too."));
    hint->setAlignment(Qt::AlignCenter);
    (new QVBoxLayout(m_folders->viewport()))->addWidget(hint);

    QPushButton* add = makeButton("addFolder", tr("&Add…"), [this] {
        addFolder(QFileDialog::getExistingDirectory(this, tr("Choose a Folder of Recordings")));
    });
    QPushButton* remove = makeButton("removeFolder", tr("&Remove"), [this] { delete m_folders->currentItem(); });
    const auto follow = [=, this] {
        hint->setVisible(m_folders->count() == 0);
        remove->setEnabled(m_folders->count() > 0);
    };
    connect(m_folders->model(), &QAbstractItemModel::rowsInserted, hint, follow);
    connect(m_folders->model(), &QAbstractItemModel::rowsRemoved, hint, follow);
    follow();

    auto* row = new QGridLayout;
    row->addWidget(m_folders, 0, 0, 2, 1);
    row->addWidget(add, 0, 1);
    row->addWidget(remove, 1, 1);
    return row;
}

QLayout* DetectionForm::makeResultsRow()
{
    m_results->setObjectName("results");
    auto* row = new QHBoxLayout;
    row->addWidget(m_results);
    row->addWidget(makeButton("browse", tr("&Browse…"), [this] {
        const QString folder =
            QFileDialog::getExistingDirectory(this, tr("Choose a Folder for the Results"), resultsFolder());
        if (!folder.isEmpty())
            m_results->setText(folder);
    }));
    return row;
}

QLayout* DetectionForm::makeExtras()
{
    const std::initializer_list<std::pair<const char*, QString>> extras = {{"activity", tr("Activit&y report")},
                                                                           {"clips", tr("A c&lip of each event")},
                                                                           {"scores", tr("Frame scor&es")},
                                                                           {"embeddings", tr("Embeddin&gs")}};
    auto* row = new QHBoxLayout;
    for (const auto& [name, text] : extras) {
        m_extras.append(new QCheckBox(text));
        m_extras.back()->setObjectName(name);
        row->addWidget(m_extras.back());
    }
    row->addStretch();
    return row;
}

void DetectionForm::addFolder(const QString& folder)
{
    if (folder.isEmpty() || folders().contains(folder))
        return;
    m_folders->addItem(folder);
    m_folders->setCurrentRow(m_folders->count() - 1);
}

QStringList DetectionForm::folders() const
{
    QStringList paths;
    for (int row = 0; row < m_folders->count(); ++row)
        paths.append(m_folders->item(row)->text());
    return paths;
}

QString DetectionForm::resultsFolder() const
{
    return QFileInfo(m_document.project().path()).absoluteDir().absoluteFilePath(m_results->text());
}

QString DetectionForm::labelPath() const
{
    const QString format = m_format->currentText();
    return QDir(resultsFolder())
        .filePath(holdsOneRecording(format) ? "detections/" : "detections." + labelFormatExtension(format));
}

double DetectionForm::clockOffsetHours() const
{
    return m_clockOffset->value();
}

QStringList DetectionForm::arguments() const
{
    if (m_model->path().isEmpty())
        throw Error(tr("Choose a model, or train one first."));
    if (folders().isEmpty())
        throw Error(tr("Add a folder of recordings."));
    if (m_results->text().trimmed().isEmpty())
        throw Error(tr("Choose a folder for the results."));
    QStringList words = QStringList{"detect", m_model->path()} + folders();
    words << "--output=" + labelPath() << "--format=" + m_format->currentText();
    for (const QCheckBox* extra : m_extras) {
        const QString name = extra->objectName();
        // A folder of arrays belongs to one model.
        const QString folder = name == "scores" || name == "embeddings"
                                   ? name + '-' + QFileInfo(m_model->path()).completeBaseName()
                                   : name;
        if (extra->isChecked())
            words.append("--" + name + '=' + QDir(resultsFolder()).filePath(folder));
        if (extra->isChecked() && name == "activity")
            words.append("--clock-offset=" + QString::number(clockOffsetHours()));
    }
    return words + thresholdOptions(m_model->path(), m_document.classes());
}

QString DetectionForm::settingsKey() const
{
    return "detection/" + QString::fromLatin1(QUrl::toPercentEncoding(m_document.project().path()));
}

void DetectionForm::remember(Batch batch) const
{
    QVariantMap values{{"unfinishedModel", batch == Batch::Unfinished ? m_model->path() : QString()},
                       {"folders", folders()},
                       {"results", m_results->text()},
                       {"format", m_format->currentText()},
                       {"clockOffset", clockOffsetHours()}};
    for (const QCheckBox* extra : m_extras)
        values[extra->objectName()] = extra->isChecked();
    QSettings().setValue(settingsKey(), values);
}

// Another model would start an unfinished batch afresh.
void DetectionForm::chooseModel()
{
    const QString unfinished = QSettings().value(settingsKey()).toMap().value("unfinishedModel").toString();
    m_model->choose(QFileInfo::exists(unfinished) ? unfinished : m_document.activeModelPath());
}

void DetectionForm::restore()
{
    const QVariantMap values = QSettings().value(settingsKey()).toMap();
    for (const QString& folder : values["folders"].toStringList())
        addFolder(folder);
    const QFileInfo project(m_document.project().path());
    m_results->setText(
        values.value("results", project.absoluteDir().filePath(project.completeBaseName() + "-detections")).toString());
    m_format->setCurrentText(values.value("format", "csv").toString());
    m_clockOffset->setValue(values["clockOffset"].toDouble());
    for (QCheckBox* extra : std::as_const(m_extras))
        extra->setChecked(values[extra->objectName()].toBool());
}

} // namespace earmark
