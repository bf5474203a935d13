#include "review/learning_curve_dialog.h"

#include "figures/figure_view.h"
#include "jobs/messages.h"
#include "workspace/analysis_page.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QVBoxLayout>

namespace earmark {
namespace {

Figure curveOf(const QJsonArray& points)
{
    Series line{.name = LearningCurveDialog::tr("Validation F1")};
    for (const auto point : points)
        line.points.push_back({point.toObject()["minutes"].toDouble(), 100 * point.toObject()["f1"].toDouble()});
    Series dots = line;
    dots.role = Series::Role::Marker;
    const double mostMinutes = line.points.empty() ? 1 : line.points.back().x;
    // From zero, because an axis that fits the points would make a flat curve look steep.
    return {{{.xLabel = LearningCurveDialog::tr("Minutes of labelled audio"),
              .yLabel = LearningCurveDialog::tr("F1 (%)"),
              .series = {line, dots},
              .xRange = Span<double>{0, 1.05 * mostMinutes},
              .yRange = Span<double>{0, 105}}}};
}

class LearningCurvePage : public AnalysisPage {
public:
    explicit LearningCurvePage(AnalysisSubject& subject)
        : AnalysisPage(subject), m_verdict(makePlainLabel()), m_figure(new FigureView)
    {
        m_verdict->setObjectName("verdict");
        m_figure->setExportName("learning-curve");
        auto* content = new QWidget;
        auto* column = new QVBoxLayout(content);
        column->setContentsMargins({});
        column->addWidget(m_verdict);
        column->addWidget(m_figure, 1);
        setContent(content);
    }

protected:
    bool needsModel() const override { return false; }

    void compute() override
    {
        explain(
            LearningCurveDialog::tr("Does more labelling still help? Models are being trained on growing parts of "
                                    "your labels to find out.\n\nThat takes minutes, and you can go on labelling."));
        runCommand({"learning-curve", subject().document().project().path(), "--json", "--translated"},
                   [this](const QByteArray& output) {
                       const QJsonObject result = QJsonDocument::fromJson(output).object();
                       m_verdict->setText(result["verdict"].toString());
                       m_figure->setFigure(curveOf(result["points"].toArray()));
                       showContent();
                   });
    }

private:
    QLabel* m_verdict;
    FigureView* m_figure;
};

} // namespace

LearningCurveDialog::LearningCurveDialog(Document& document)
    : m_subject(document), m_page(new LearningCurvePage(m_subject))
{
    setWindowTitle(tr("Learning Curve – Earmark"));
    (new QVBoxLayout(this))->addWidget(m_page);
    resize(640, 460);
}

// The page refers to the subject, which as a member would go before it.
LearningCurveDialog::~LearningCurveDialog()
{
    delete m_page;
}

void LearningCurveDialog::done(int result)
{
    m_page->interrupt();
    QDialog::done(result);
}

} // namespace earmark
