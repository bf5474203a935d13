#include "scoring_pages/score_pages.h"

#include "jobs/messages.h"
#include "scoring/class_curves.h"
#include "scoring/score_report.h"
#include "scoring_pages/class_chooser.h"
#include "workspace/model_chooser.h"
#include "workspace/section_view.h"

#include <QVBoxLayout>

namespace earmark {

ScoresPage::ScoresPage(AnalysisSubject& subject)
    : ModelPage(subject), m_view(new ClassTableView(subject, "classes", tr("Errors")))
{
    addControl(tr("Se&gments:"), makeSegmentChooser(*this));
    setContent(m_view);
}

void ScoresPage::compute()
{
    score({subject().modelPath()}, [view = m_view](const ScoringInput& input, Reporter& reporter) {
        const ScoredSplit scored = input.scoreFirst(reporter);
        return [view, section = classSection(scoreModel(scored, input.settings, reporter)), found = placesOf(scored)] {
            view->setResult(section, found);
        };
    });
}

PsdsPage::PsdsPage(AnalysisSubject& subject)
    : ModelPage(subject), m_view(new SectionView("psds", Qt::Horizontal)), m_places(new PlaceList(subject))
{
    m_view->setFigureShare(0.75);
    setContent(joinWithPlaces(m_view, m_places));
}

void PsdsPage::compute()
{
    score({subject().modelPath()}, [this](const ScoringInput& input, Reporter& reporter) {
        const ScoredSplit scored = input.scoreFirst(reporter);
        return [this, section = psdsSection(psdsOf(scored, reporter)), found = placesOf(scored)] {
            m_view->setSection(section);
            m_places->setPlaces(tr("Errors at the present thresholds, the worst first"), found->comparison,
                                found->places, &Place::isError);
        };
    });
}

ConfusionPage::ConfusionPage(AnalysisSubject& subject) : ModelPage(subject), m_view(new ConfusionView(subject))
{
    addControl(tr("Se&gments:"), makeSegmentChooser(*this));
    setContent(m_view);
}

void ConfusionPage::compute()
{
    score({subject().modelPath()}, [view = m_view](const ScoringInput& input, Reporter& reporter) {
        const auto result =
            std::make_shared<const ConfusionResult>(input.scoreFirst(reporter).comparison(),
                                                    input.settings.segmentSeconds, SideNames(), PlaceWords::forModel());
        return [view, result] { view->setResult(result); };
    });
}

MistakesPage::MistakesPage(AnalysisSubject& subject)
    : ModelPage(subject),
      m_classes(new ClassChooser),
      m_misses(new PlaceList(subject)),
      m_falseAlarms(new PlaceList(subject))
{
    m_misses->setObjectName("misses");
    m_falseAlarms->setObjectName("falseAlarms");
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->addWidget(m_misses, 1);
    column->addWidget(m_falseAlarms, 1);
    column->addWidget(makePlainLabel(describeMistakes()));
    addControl(tr("&Class:"), m_classes);
    setContent(content);
    connect(m_classes, &QComboBox::currentIndexChanged, this, &MistakesPage::showPlaces);
}

void MistakesPage::compute()
{
    score({subject().modelPath()}, [this](const ScoringInput& input, Reporter& reporter) {
        return [this, found = placesOf(input.scoreFirst(reporter))] {
            m_found = found;
            m_classes->setNames(found->comparison.classNames);
            showPlaces();
        };
    });
}

void MistakesPage::showPlaces()
{
    const int chosen = m_classes->classIndex();
    const auto list = [&](PlaceList* places, const QString& title, bool Place::* isOfKind) {
        places->setPlaces(
            title + ": " + m_classes->currentText(), m_found->comparison, m_found->places,
            [&](const Place& place) { return place.*isOfKind && (chosen < 0 || place.classIndex == chosen); });
    };
    list(m_misses, tr("The worst misses"), &Place::isMiss);
    list(m_falseAlarms, tr("The worst false alarms"), &Place::isFalseAlarm);
}

TwoModelsPage::TwoModelsPage(AnalysisSubject& subject)
    : ModelPage(subject),
      m_second(new ModelChooser(subject.document())),
      m_measures(new QComboBox),
      m_view(new ClassTableView(subject, "two-models", tr("Errors of only one model")))
{
    m_second->setObjectName("secondModel");
    m_measures->setObjectName("measure");
    for (const ScoreMeasure measure : allScoreMeasures)
        m_measures->addItem(columnOf(measure).title);
    m_measures->setCurrentIndex(static_cast<int>(ScoreMeasure::SegmentF1));
    addControl(tr("Compare &with:"), m_second);
    addControl(tr("S&core:"), m_measures);
    addControl(tr("Se&gments:"), makeSegmentChooser(*this));
    setContent(m_view);
    connect(m_second, &ModelChooser::modelChanged, this, &AnalysisPage::invalidate);
    connect(m_measures, &QComboBox::currentIndexChanged, this, &TwoModelsPage::showMeasure);
}

bool TwoModelsPage::hasSecond() const
{
    return !m_second->path().isEmpty() && m_second->path() != subject().modelPath();
}

QStringList TwoModelsPage::reportOptions() const
{
    return hasSecond() ? QStringList{"--versus", m_second->path()} : QStringList();
}

void TwoModelsPage::compute()
{
    if (!hasSecond()) {
        explain(tr("Choose a second model above, to see both on the same audio."));
        return;
    }
    score({subject().modelPath(), m_second->path()}, [this](const ScoringInput& input, Reporter& reporter) {
        const auto pair = std::make_shared<const ModelPair>(
            scorePair(input.reference, input.models[0], input.models[1], input.settings, reporter));
        return [this, pair] {
            m_pair = pair;
            showMeasure();
        };
    });
}

void TwoModelsPage::showMeasure()
{
    if (m_pair)
        m_view->setResult(pairSection(*m_pair, std::span(allScoreMeasures).subspan(m_measures->currentIndex(), 1)),
                          {m_pair, &m_pair->differences});
}

} // namespace earmark
