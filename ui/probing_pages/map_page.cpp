#include "probing_pages/map_page.h"

#include "figures/figure_view.h"
#include "jobs/messages.h"
#include "probing/probe_files.h"
#include "probing_pages/frame_preview.h"
#include "probing_pages/source_panel.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDeadlineTimer>
#include <QSpinBox>
#include <QSplitter>

#include <atomic>

namespace earmark {
namespace {

constexpr std::chrono::milliseconds pauseBetweenPictures{100};

/// What is played on each side of a frame that has no event.
constexpr double contextSeconds = 0.5;

} // namespace

MapPage::MapPage(AnalysisSubject& subject, ProbeControls::Classes classes)
    : ProbePage(subject),
      m_controls(new ProbeControls(subject.document(), classes, mostSampledFrames)),
      m_layers(new QComboBox),
      m_perplexity(makeNumberBox("perplexity", {lowestPerplexity, highestPerplexity},
                                 static_cast<int>(TsneSettings().perplexity), 5)),
      m_view(new FigureView),
      m_text(makePlainLabel()),
      m_preview(new FramePreview),
      m_sources(new SourcePanel(subject))
{
    m_layers->setObjectName("layer");
    listLayers(1);
    m_controls->addToSecondRow(tr("&Layer:"), m_layers);
    m_controls->addToSecondRow(tr("Perple&xity:"), m_perplexity);
    addControl({}, m_controls);
    setContent(makeContent());

    connect(m_controls, &ProbeControls::changed, this, &MapPage::invalidate);
    connect(m_layers, &QComboBox::currentIndexChanged, this, &MapPage::invalidate);
    connect(m_perplexity, &QSpinBox::valueChanged, this, &MapPage::invalidate);
    connect(&subject, &AnalysisSubject::changed, this, [this] {
        m_probedWith.clear();
        // Another model may have fewer layers.
        m_layers->setCurrentIndex(m_layers->count() - 1);
    });
    connect(m_view, &FigureView::pointHovered, this, [this](PointIndex point) { preview(frameOf(point)); });
    connect(m_view, &FigureView::pointClicked, this, [this](PointIndex point) { open(frameOf(point)); });
    connect(m_view, &FigureView::lassoed, this, [this](const std::vector<PointIndex>& points) {
        std::vector<int> frames(points.size());
        std::ranges::transform(points, frames.begin(), [this](PointIndex point) { return frameOf(point); });
        std::erase(frames, -1);
        m_sources->choose(std::move(frames), true);
        highlightChosen();
    });
    connect(m_sources, &SourcePanel::frameWanted, this, &MapPage::preview);
    connect(m_sources, &SourcePanel::disagreementsWanted, this, &MapPage::chooseDisagreements);
    connect(&m_labelReading, &BackgroundTask::finished, this, [this](const QString& error) {
        if (!error.isEmpty())
            m_text->setText(error);
    });
}

QWidget* MapPage::makeContent()
{
    m_view->setLassoEnabled(true);
    m_text->setObjectName("text");
    const auto stacked = [](QWidget* upper, QWidget* lower, int upperShare, int lowerShare) {
        auto* pane = new QWidget;
        auto* column = new QVBoxLayout(pane);
        column->setContentsMargins({});
        column->addWidget(upper, upperShare);
        column->addWidget(lower, lowerShare);
        return pane;
    };
    auto* splitter = new QSplitter;
    splitter->addWidget(stacked(m_view, m_text, 1, 0));
    splitter->addWidget(stacked(m_preview, m_sources, 0, 1));
    splitter->setStretchFactor(0, 1);
    splitter->setChildrenCollapsible(false);
    return splitter;
}

void MapPage::listLayers(int count)
{
    if (count == m_layers->count())
        return;
    const QSignalBlocker unchanged(m_layers);
    m_layers->clear();
    for (int number = 1; number < count; ++number)
        m_layers->addItem(QString::number(number), QString::number(number));
    m_layers->addItem(tr("Last"), "last");
    m_layers->setCurrentIndex(count - 1);
}

QStringList MapPage::probeOptions() const
{
    return m_controls->options() << "--layer" << m_layers->currentData().toString();
}

QStringList MapPage::choices() const
{
    return probeOptions() << "--perplexity" << QString::number(m_perplexity->value());
}

void MapPage::compute()
{
    m_positions = {};
    m_frames.clear();
    const QStringList options = probeOptions();
    if (m_probe != nullptr && options == m_probedWith) {
        layOut();
        return;
    }
    forgetProbe();
    m_probedWith = options;
    runProbe(
        options, [](const QString& path, Reporter&) { return readFrameProbe(path); },
        [this](FrameProbe probe) { takeProbe(std::move(probe)); });
}

void MapPage::forgetProbe()
{
    m_labelReading.cancel();
    m_map.reset();
    m_labels.reset();
    m_probe.reset();
    m_sources->setLabels(nullptr);
    m_sources->choose({}, false);
    m_preview->setPlace({});
}

void MapPage::takeProbe(FrameProbe probe)
{
    m_probe = std::make_shared<const FrameProbe>(std::move(probe));
    m_sampledClasses = FrameClasses::asSampled(m_probe->sample);
    listLayers(m_probe->layerCount);
    readLabels();
    layOut();
}

// The points stay where they are, and take the colours of their new labels.
void MapPage::followEdit()
{
    ProbePage::followEdit();
    m_probedWith.clear();
    if (m_probe != nullptr)
        readLabels();
}

void MapPage::readLabels()
{
    m_sources->setLabels(nullptr);
    m_labelReading.start([this, probe = m_probe, path = subject().document().project().path()](
                             Reporter& reporter, const BackgroundTask::Post& post) {
        post([this, labels = std::make_shared<const FrameLabels>(Project::open(path), probe, reporter)] {
            m_labels = labels;
            m_sources->setLabels(labels);
            redraw();
        });
    });
}

void MapPage::layOut()
{
    m_map = makeMap(*m_probe, {.perplexity = static_cast<double>(m_perplexity->value()),
                               .seed = static_cast<std::uint64_t>(m_controls->seed())});
    if (const QString obstacle = m_map->obstacle(); !obstacle.isEmpty()) {
        explain(obstacle);
        return;
    }
    m_text->setText(m_map->heading().text);
    m_view->setExportName(m_map->heading().name);
    // The map needs the probe to stay.
    runInBackground([this, map = m_map, probe = m_probe](Reporter& reporter, const BackgroundTask::Post& post) {
        const auto isOnItsWay = std::make_shared<std::atomic<bool>>(false);
        QDeadlineTimer pause;
        const auto positions = map->layOut(reporter, [&](const FrameMatrix<float>& forming) {
            if (!pause.hasExpired() || isOnItsWay->exchange(true))
                return;
            pause.setRemainingTime(pauseBetweenPictures);
            post([this, forming, isOnItsWay] {
                showPositions(forming);
                *isOnItsWay = false;
            });
        });
        post([this, positions] { showPositions(positions); });
    });
}

void MapPage::showPositions(FrameMatrix<float> positions)
{
    if (m_positions.frames() == 0)
        m_view->setFigure({});
    m_positions = std::move(positions);
    redraw();
    showContent();
}

void MapPage::redraw()
{
    if (m_positions.frames() == 0)
        return;
    FramePlot plot = m_map->plot(m_positions, classes(), colouring());
    m_frames = std::move(plot.frames);
    m_view->updateFigure(std::move(plot.figure));
    highlightChosen();
}

/// In every panel that shows them.
void MapPage::highlightChosen()
{
    if (m_sources->chosenFrames().empty() && m_view->highlighted().empty())
        return;
    std::vector<bool> isChosen(classes().labels.size());
    for (const int frame : m_sources->chosenFrames())
        isChosen[frame] = true;
    std::vector<PointIndex> points;
    for (int panel = 0; panel < std::ssize(m_frames); ++panel) {
        for (int series = 0; series < std::ssize(m_frames[panel]); ++series) {
            for (int index = 0; index < std::ssize(m_frames[panel][series]); ++index) {
                if (isChosen[m_frames[panel][series][index]])
                    points.push_back({panel, series, index});
            }
        }
    }
    m_view->setHighlighted(std::move(points));
}

int MapPage::frameOf(PointIndex point) const
{
    const bool isThere = point.isValid() && point.panel < std::ssize(m_frames) &&
                         point.series < std::ssize(m_frames[point.panel]) &&
                         point.index < std::ssize(m_frames[point.panel][point.series]);
    return isThere ? m_frames[point.panel][point.series][point.index] : -1;
}

// The last picture stays when the pointer leaves, so that it can be looked at.
void MapPage::preview(int frame)
{
    if (frame < 0 || m_labels == nullptr)
        return;
    const QStringList& names = classes().names;
    m_preview->setPlace(
        m_labels->placeOf(frame),
        tr("Label: %1. Model finds: %2.").arg(names[classes().labels[frame]], names[m_probe->found[frame]]));
}

void MapPage::open(int frame)
{
    const auto place = frame < 0 || m_labels == nullptr ? std::nullopt : m_labels->placeOf(frame);
    if (!place)
        return;
    preview(frame);
    const Recording& recording = place->recording;
    const SecondSpan time = recording.seconds(place->frame);
    const auto around = [&](double seconds) {
        return recording.samples({std::max(0.0, time.start - seconds), time.end + seconds});
    };
    // Of a long event, the part that holds the frame.
    subject().openPlace(recording.id, place->event.isEmpty() ? around(contextSeconds)
                                                             : place->event.intersected(around(4 * contextSeconds)));
}

void MapPage::chooseDisagreements()
{
    std::vector<int> frames;
    for (int frame = 0; frame < std::ssize(m_probe->found); ++frame) {
        const int found = m_probe->found[frame];
        if (found != classes().labels[frame] && found != m_probe->sample.background())
            frames.push_back(frame);
    }
    m_sources->choose(std::move(frames), false);
    highlightChosen();
}

} // namespace earmark
