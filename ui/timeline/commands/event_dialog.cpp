#include "timeline/commands/event_dialog.h"

#include "document/class_appearance.h"
#include "jobs/messages.h"
#include "widgets/letter_width.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLineEdit>

#include <cmath>

namespace earmark {
namespace {

constexpr int allChannels = -1;

} // namespace

std::optional<double> EventDialog::NumberField::changed() const
{
    return box->value() != shown ? std::optional(box->value()) : std::nullopt;
}

EventDialog::NumberField EventDialog::makeField(const char* name, double value, double highest, int decimals,
                                                const QString& unit)
{
    auto* box = new QDoubleSpinBox;
    box->setObjectName(name);
    box->setDecimals(decimals);
    box->setRange(std::min(value, 0.0), std::max(value, highest));
    box->setSingleStep(std::pow(10, 3 - decimals));
    box->setSuffix(' ' + unit);
    box->setValue(value);
    return {box, box->value()};
}

EventDialog::EventDialog(const Document& document, const Event& event, QWidget* parent)
    : QDialog(parent),
      m_original(event),
      m_recording(*document.recording()),
      m_class(new QComboBox),
      m_hasBand(new QCheckBox(tr("Only a &band of frequencies"))),
      m_channel(new QComboBox),
      m_note(new QLineEdit),
      m_problem(makePlainLabel())
{
    setWindowTitle(tr("Edit Event"));
    const int decimals = static_cast<int>(std::log10(m_recording.sampleRate)) + 1; // Tells any two samples apart
    const SecondSpan time = m_recording.seconds(event.span);
    const double highest = m_recording.sampleRate / 2.0;
    const FrequencyBand band = event.band.value_or(FrequencyBand{0, highest});
    m_start = makeField("start", time.start, m_recording.duration(), decimals, tr("s"));
    m_end = makeField("end", time.end, m_recording.duration(), decimals, tr("s"));
    m_low = makeField("low", band.start, highest, 1, tr("Hz"));
    m_high = makeField("high", band.end, highest, 1, tr("Hz"));
    m_hasBand->setChecked(event.band.has_value());
    for (QWidget* box : {m_low.box, m_high.box}) {
        box->setEnabled(m_hasBand->isChecked());
        connect(m_hasBand, &QCheckBox::toggled, box, &QWidget::setEnabled);
    }
    fillChoices(document);
    m_note->setObjectName("note");
    m_note->setMaxLength(std::numeric_limits<int>::max());
    m_note->setText(event.note);
    m_note->setMinimumWidth(40 * letterWidth(this));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &EventDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &EventDialog::reject);

    auto* form = new QFormLayout(this);
    form->addRow(tr("&Class:"), m_class);
    form->addRow(tr("&Start:"), m_start.box);
    form->addRow(tr("&End:"), m_end.box);
    form->addRow(QString(), m_hasBand);
    form->addRow(tr("&Low:"), m_low.box);
    form->addRow(tr("&High:"), m_high.box);
    form->addRow(tr("Ch&annel:"), m_channel);
    form->addRow(tr("&Note:"), m_note);
    form->addRow(m_problem);
    form->addRow(buttons);
    m_problem->hide();
    m_note->setFocus();
}

void EventDialog::fillChoices(const Document& document)
{
    m_class->setObjectName("class");
    m_class->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    if (m_original.classId == 0)
        m_class->addItem(className(document, 0), qint64{0});
    for (const SoundClass& soundClass : document.classes())
        m_class->addItem(soundClass.name, qint64{soundClass.id});
    m_class->setCurrentIndex(m_class->findData(qint64{m_original.classId}));

    m_channel->setObjectName("channel");
    m_channel->addItem(tr("All"), allChannels);
    for (int channel = 0; channel < m_recording.channels; ++channel)
        m_channel->addItem(QString::number(channel + 1), channel);
    const int own = m_original.channel.value_or(allChannels);
    if (m_channel->findData(own) < 0)
        m_channel->addItem(QString::number(own + 1LL), own);
    m_channel->setCurrentIndex(m_channel->findData(own));
}

Event EventDialog::edited(Event event) const
{
    if (const Id classId = m_class->currentData().toLongLong(); classId != m_original.classId)
        event.classId = classId;
    const auto sampleAt = [this](double seconds) { return m_recording.samples({seconds, seconds}).start; };
    if (const auto seconds = m_start.changed())
        event.span.start = sampleAt(*seconds);
    if (const auto seconds = m_end.changed())
        event.span.end = sampleAt(*seconds);
    if (m_hasBand->isChecked() != m_original.band.has_value())
        event.band = m_hasBand->isChecked() ? std::optional(FrequencyBand{m_low.shown, m_high.shown}) : std::nullopt;
    if (event.band)
        event.band = {m_low.changed().value_or(event.band->start), m_high.changed().value_or(event.band->end)};
    if (const int channel = m_channel->currentData().toInt(); channel != m_original.channel.value_or(allChannels))
        event.channel = channel == allChannels ? std::nullopt : std::optional(channel);
    if (m_note->text() != m_original.note)
        event.note = m_note->text();
    return event;
}

void EventDialog::accept()
{
    const Event event = edited(m_original);
    if (event.span.end < event.span.start) {
        m_problem->setText(tr("The end must not lie before the start."));
    } else if (event.band && event.band != m_original.band && event.band->isEmpty()) {
        m_problem->setText(tr("The high frequency must lie above the low one."));
    } else {
        QDialog::accept();
        return;
    }
    m_problem->show();
}

} // namespace earmark
