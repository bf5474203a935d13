#include "scoring_pages/curves_page.h"

#include "figures/figure_view.h"
#include "jobs/messages.h"
#include "scoring_pages/class_chooser.h"
#include "widgets/buttons.h"

#include <QDoubleSpinBox>
#include <QVBoxLayout>

namespace earmark {
namespace {

constexpr double thresholdStep = 1.0 / highestScoreLevel;

QString describe(const ClassCurve& curve)
{
    if (curve.points.empty())
        return {};
    const auto percent = [](double share) { return QLocale().toString(100 * share, 'f', 1); };
    const auto number = [](double value) { return QLocale().toString(value, 'f', 3); };
    if (curve.atThreshold.recall == 0 && curve.atThreshold.falsePositiveRate == 0)
        return CurvesPage::tr("AUC %1, average precision %2. No frame reaches the threshold.")
            .arg(number(*curve.areas.auc), number(*curve.areas.averagePrecision));
    return CurvesPage::tr("AUC %1, average precision %2. At the dot, %3, recall is %4%, precision %5% and the false "
                          "positive rate %6%, over frames and before the median filter.")
        .arg(number(*curve.areas.auc), number(*curve.areas.averagePrecision),
             curve.threshold->isChosen ? CurvesPage::tr("the chosen threshold")
                                       : CurvesPage::tr("the model's own threshold"),
             percent(curve.atThreshold.recall), percent(curve.atThreshold.precision),
             percent(curve.atThreshold.falsePositiveRate));
}

} // namespace

CurvesPage::CurvesPage(AnalysisSubject& subject)
    : ModelPage(subject),
      m_classes(new ClassChooser),
      m_threshold(new QDoubleSpinBox),
      m_reset(makeButton("resetThreshold", tr("Use the Model's &Own"), [this] { setThreshold({}); })),
      m_figure(new FigureView),
      m_text(makePlainLabel()),
      m_places(new PlaceList(subject))
{
    m_threshold->setObjectName("threshold");
    m_threshold->setDecimals(3);
    m_threshold->setSingleStep(thresholdStep);
    m_threshold->setKeyboardTracking(false);
    m_text->setObjectName("curveText");
    m_figure->setExportName("curves");

    auto* curves = new QWidget;
    auto* column = new QVBoxLayout(curves);
    column->setContentsMargins({});
    column->addWidget(m_figure, 1);
    column->addWidget(m_text);
    addControl(tr("&Class:"), m_classes);
    addControl(tr("T&hreshold:"), m_threshold);
    addControl({}, m_reset);
    setContent(joinWithPlaces(curves, m_places));
    showThreshold();

    connect(m_classes, &QComboBox::currentIndexChanged, this, [this] { showCurves(false); });
    connect(m_threshold, &QDoubleSpinBox::valueChanged, this, [this](double value) { setThreshold(value); });
    connect(m_figure, &FigureView::pointClicked, this, &CurvesPage::choosePoint);
    // Nothing may be set for a model or split that is no longer the one shown.
    connect(&subject, &AnalysisSubject::changed, this, [this] {
        m_result.reset();
        showThreshold();
    });
}

void CurvesPage::compute()
{
    score({subject().modelPath()}, [this](const ScoringInput& input, Reporter& reporter) {
        const ScoredSplit scored = input.scoreFirst(reporter);
        const auto result = std::make_shared<const Result>(Result{
            input.reference.split, input.models[0].model().checksum, classCurves(scored, reporter), placesOf(scored)});
        return [this, result] {
            const bool wasShown = std::exchange(m_result, result) != nullptr;
            m_classes->setNames(result->found->comparison.classNames);
            showCurves(wasShown);
        };
    });
}

const ClassCurve* CurvesPage::chosenCurve() const
{
    return m_result && m_classes->classIndex() >= 0 ? &m_result->curves[m_classes->classIndex()] : nullptr;
}

void CurvesPage::showCurves(bool keepsZoom)
{
    if (!m_result)
        return;
    const ClassCurve* chosen = chosenCurve();
    const auto shown = chosen ? std::span(chosen, 1) : std::span(m_result->curves);
    Figure figure{{curvePanel(shown, CurveKind::Roc), curvePanel(shown, CurveKind::PrecisionRecall)}};
    const bool hasCurves = figure.panels[0].explanation.isEmpty();
    if (!hasCurves)
        figure.panels = {{.explanation = figure.panels[0].explanation}};
    if (keepsZoom)
        m_figure->updateFigure(std::move(figure));
    else
        m_figure->setFigure(std::move(figure));

    QString hint = whyNoThresholdsOn(m_result->split);
    if (!chosen)
        hint.prepend(tr("A dot marks each class's threshold. Click a curve to see that class alone.") + ' ');
    else if (hint.isEmpty())
        hint = tr("Click a point to make its score the threshold.");
    m_text->setText(hasCurves ? ((chosen ? describe(*chosen) : QString()) + ' ' + hint).trimmed() : QString());
    m_places->setClass(*m_result->found, m_classes->classIndex());
    showThreshold();
}

void CurvesPage::showThreshold()
{
    const ClassCurve* curve = chosenCurve();
    const bool hasThreshold = curve != nullptr && curve->threshold;
    const QString refusal = whyNoThresholdsOn(subject().split());
    const QSignalBlocker quiet(m_threshold);
    m_threshold->setRange(thresholdStep, 1);
    m_threshold->setSpecialValueText(hasThreshold ? QString() : "–");
    m_threshold->setValue(hasThreshold ? curve->threshold->value : 0);
    m_threshold->setEnabled(hasThreshold && refusal.isEmpty());
    m_threshold->setToolTip(asPlainToolTip(refusal.isEmpty() ? tr("Of the chosen class, for this model.") : refusal));
    m_reset->setEnabled(m_threshold->isEnabled() && curve != nullptr && curve->threshold->isChosen);
}

void CurvesPage::choosePoint(PointIndex point)
{
    if (!m_result)
        return;
    if (const ClassCurve* curve = chosenCurve()) {
        if (point.series == 0)
            setThreshold(thresholdReaching(curve->points[point.index].threshold));
        return;
    }
    // Among all classes, a click may well hit another curve than was meant, so it changes nothing yet.
    const Series& series = m_figure->figure().panels[point.panel].series[point.series];
    if (series.role != Series::Role::Faint)
        m_classes->setClassIndex(static_cast<int>(m_result->found->comparison.classNames.indexOf(series.name)));
}

void CurvesPage::setThreshold(std::optional<double> threshold)
{
    if (const ClassCurve* curve = chosenCurve(); curve != nullptr && whyNoThresholdsOn(m_result->split).isEmpty())
        subject().document().setThreshold(curve->classId, threshold, m_result->modelChecksum);
}

} // namespace earmark
