#include "../window/dialog_answers.h"
#include "base/files.h"
#include "figures/figure_style.h"
#include "figures/figure_view.h"
#include "support/test_support.h"

#include <QLabel>
#include <QPushButton>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QWheelEvent>

using namespace earmark;
using namespace earmark::test;

namespace {

using Points = std::vector<PointIndex>;

Figure twoPanels()
{
    return {{{.kind = Panel::Kind::Lines,
              .series = {{"chance", {}, {{0, 1}, {5, 10}, {10, 100}}, Series::Role::Faint},
                         {"curve", {}, {{0, 1}, {10, 100}}}},
              .hasLogY = true},
             {.kind = Panel::Kind::Scatter,
              .series = {{"<b>dog", {}, {{0, 0}, {1, 1}, {qQNaN(), 0}}},
                         {"errors", {}, {{2, 1}, {9, 9}}, Series::Role::Wrong}}}}};
}

} // namespace

class FigureViewTest : public QObject {
    Q_OBJECT

    void move(QPoint to, Qt::MouseButtons buttons = {}) const
    {
        QMouseEvent event(QEvent::MouseMove, to, m_view->canvas()->mapToGlobal(to), Qt::NoButton, buttons, {});
        QApplication::sendEvent(m_view->canvas(), &event);
    }

    void click(QPoint at) const { QTest::mouseClick(m_view->canvas(), Qt::LeftButton, {}, at); }
    void press(Qt::Key key) const { QTest::keyClick(m_view->canvas(), key); }

    void drag(const QList<QPoint>& path) const
    {
        QTest::mousePress(m_view->canvas(), Qt::LeftButton, {}, path.front());
        for (const QPoint point : path)
            move(point, Qt::LeftButton);
        QTest::mouseRelease(m_view->canvas(), Qt::LeftButton, {}, path.back());
    }

    QColor colourAt(QPoint at) const { return m_view->canvas()->grab().toImage().pixelColor(at); }

    std::unique_ptr<FigureView> m_view;
    Points m_clicks;

private slots:
    void init()
    {
        m_view = std::make_unique<FigureView>();
        m_view->resize(900, 500);
        m_view->show();
        m_view->setFigure(twoPanels());
        m_clicks.clear();
        connect(m_view.get(), &FigureView::pointClicked, this, [this](PointIndex point) { m_clicks.push_back(point); });
    }

    void cleanup() { m_view.reset(); }

    void pointsAnswerThePointer()
    {
        Points hovers;
        connect(m_view.get(), &FigureView::pointHovered, this, [&](PointIndex point) { hovers.push_back(point); });
        const QPoint dog = m_view->positionOf({1, 0, 1});
        move(dog + QPoint(3, 2));
        move(dog);
        VERIFY_CONTAINS(m_view->findChild<QLabel*>("readout")->text(), "<b>dog");
        move(dog - QPoint(0, 100));
        QVERIFY(hovers == (Points{{1, 0, 1}, {}}));

        click(dog);
        click((2 * m_view->positionOf({0, 1, 0}) + 3 * m_view->positionOf({0, 1, 1})) / 5);
        QVERIFY(m_clicks == (Points{{1, 0, 1}, {0, 1, 1}}));
    }

    void keysReachEveryPoint()
    {
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Return, Qt::Key_PageDown, Qt::Key_Down,
                                  Qt::Key_Right, Qt::Key_Right, Qt::Key_Return})
            press(key);
        QVERIFY(m_clicks == (Points{{0, 1, 1}, {1, 1, 1}}));
    }

    void aLassoSelectsAndFadesTheRest()
    {
        m_view->setLassoEnabled(true);
        const QSignalSpy lassoes(m_view.get(), &FigureView::lassoed);
        const QPoint outside = m_view->positionOf({1, 1, 1});
        const QColor red = colourAt(outside);
        QVERIFY(red.red() > 200 && red.green() < 40);

        const QPoint left = m_view->positionOf({1, 0, 1});
        const QPoint right = m_view->positionOf({1, 1, 0});
        drag({left - QPoint(9, 9), right + QPoint(9, -9), right + QPoint(9, 9), left + QPoint(-9, 9)});
        QVERIFY(lassoes.at(0).at(0).value<Points>() == (Points{{1, 0, 1}, {1, 1, 0}}));
        QVERIFY(colourAt(outside).green() > 150);
        QVERIFY(m_clicks.empty());

        press(Qt::Key_Escape);
        QVERIFY(lassoes.at(1).at(0).value<Points>().empty());
        QCOMPARE(colourAt(outside), red);
    }

    void zoomKeepsThePointUnderThePointer()
    {
        const QPoint centre = m_view->positionOf({1, 0, 1});
        const QPoint other = m_view->positionOf({1, 1, 0});
        QWheelEvent wheel(centre, centre, {}, {0, 360}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(m_view->canvas(), &wheel);
        QVERIFY((m_view->positionOf({1, 0, 1}) - centre).manhattanLength() <= 2);
        VERIFY_NEAR(m_view->positionOf({1, 1, 0}).x() - centre.x(), 1.953 * (other.x() - centre.x()), 3);

        // Longer tick labels may have taken some of the width by now.
        QTest::qWait(1);
        const QPoint zoomed = m_view->positionOf({1, 0, 1});
        drag({centre, centre + QPoint(40, -30)});
        VERIFY_NEAR(m_view->positionOf({1, 0, 1}).y(), zoomed.y() - 30, 1);
        VERIFY_NEAR(m_view->positionOf({1, 0, 1}).x(), zoomed.x() + 40, 15);
        m_view->updateFigure(twoPanels());
        QVERIFY(m_view->positionOf({1, 1, 0}) != other);
        m_view->findChild<QPushButton*>("resetZoom")->click();
        QCOMPARE(m_view->positionOf({1, 1, 0}), other);
    }

    void axesFollowMovedPoints()
    {
        const QPoint corner = m_view->positionOf({1, 1, 1});
        m_view->setHighlighted({{1, 1, 1}, {1, 1, 0}, {7, 0, 0}});
        m_view->movePoints(1, 1, {{2, 2}});
        QVERIFY(m_view->highlighted() == (Points{{1, 1, 0}}));
        QTRY_VERIFY(std::abs(m_view->positionOf({1, 1, 0}).y() - corner.y()) <= 1);
    }

    void namedRowsRunDownAndOthersUp()
    {
        const Panel image{.kind = Panel::Kind::Matrix, .xRange = Span<double>{0, 8000}, .cells = {{0, 1}, {9, 2}}};
        Panel named = image;
        named.categories = named.columnNames = {"cat", "dog"};
        m_view->setFigure({{named, image}});
        QVERIFY(m_view->positionOfCell(0, 1, 0).y() > m_view->positionOfCell(0, 0, 0).y());
        QVERIFY(m_view->positionOfCell(1, 1, 0).y() < m_view->positionOfCell(1, 0, 0).y());
        QVERIFY(colourAt(m_view->positionOfCell(1, 1, 0)).lightness() > 200);
        QVERIFY(colourAt(m_view->positionOfCell(1, 0, 0)).lightness() < 30);

        const QSignalSpy cells(m_view.get(), &FigureView::cellClicked);
        click(m_view->positionOfCell(0, 1, 0));
        QCOMPARE(cells.at(0), (QVariantList{0, 1, 0}));
    }

    void panelsWithNothingToDrawHaveNothingToClick()
    {
        Figure figure{{{.explanation = "Too few points."}}, 3};
        for (const auto kind : {Panel::Kind::Lines, Panel::Kind::Bars, Panel::Kind::Scatter, Panel::Kind::Matrix})
            figure.panels.push_back({.kind = kind, .series = {{"empty"}}, .hasLogY = true});
        m_view->setFigure(figure);
        const QSignalSpy cells(m_view.get(), &FigureView::cellClicked);
        for (int x = 10; x < 900; x += 70)
            click({x, x / 2});
        press(Qt::Key_Right);
        press(Qt::Key_Return);
        QVERIFY(m_clicks.empty() && cells.isEmpty());
    }

    void sixteenNamesLookDifferentAndNoneIsRed()
    {
        Panel panel{.series = {{"errors", {}, {}, Series::Role::Wrong}}};
        for (int number = 0; number < 16; ++number)
            panel.series.push_back({QString::number(number)});
        for (const FigureStyle& style : {FigureStyle{Qt::black, Qt::white}, FigureStyle{Qt::white, Qt::black}}) {
            const FigureLooks looks({{panel}}, style);
            QSet<QRgb> colours;
            for (const Series& series : panel.series) {
                const QColor colour = looks.of(series).colour;
                colours.insert(colour.rgb());
                QCOMPARE(colour.hue() > 340 || colour.hue() < 25, series.role == Series::Role::Wrong);
            }
            QCOMPARE(colours.size(), 17);
        }
    }

    void exportWritesTheChosenFile()
    {
        const QTemporaryDir folder;
        for (const char* name : {"a.png", "a.pdf", "a.csv"}) {
            chooseFiles({folder.filePath(name)});
            m_view->findChild<QPushButton*>("exportFigure")->click();
        }
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files).size(), 3);
        VERIFY_NEAR(QImage(folder.filePath("a.png")).dotsPerMeterX() * 0.0254, 300, 0.1);
        const QByteArray pdf = readWholeFile(folder.filePath("a.pdf"), 1 << 20);
        QVERIFY(pdf.startsWith("%PDF") && !pdf.contains("/Subtype /Image"));
        QVERIFY(readWholeFile(folder.filePath("a.csv"), 1 << 20).contains(",errors,,9,9,,wrong,"));
    }
};

QTEST_MAIN(FigureViewTest)
#include "figure_view_test.moc"
