// Times a FigureView with a large scatter, from each input to the finished paint.
//   figure_bench [POINTS]    prints milliseconds: median, 95th percentile and longest

#include "figures/figure_view.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QWheelEvent>

#include <cstdio>
#include <numbers>
#include <random>

using namespace earmark;

namespace {

constexpr int classCount = 16;

Figure clusters(int points)
{
    std::mt19937 random(1);
    std::normal_distribution<double> normal;
    Panel panel{.kind = Panel::Kind::Scatter};
    for (int number = 0; number < classCount; ++number) {
        Series& series = panel.series.emplace_back(Series{QString("class %1").arg(number)});
        const FigurePoint centre{3 * normal(random), 3 * normal(random)};
        for (int index = 0; index < points / classCount; ++index)
            series.points.push_back({centre.x + normal(random), centre.y + normal(random)});
    }
    return {{panel}};
}

void measure(const char* name, int times, const std::function<void(int)>& act)
{
    std::vector<double> milliseconds;
    for (int time = 0; time < times; ++time) {
        QElapsedTimer clock;
        clock.start();
        act(time);
        // A queued replot, then the paint that it asks for.
        for (int round = 0; round < 3; ++round)
            QCoreApplication::processEvents();
        milliseconds.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(milliseconds);
    std::printf("%-16s %6.1f %6.1f %6.1f\n", name, milliseconds[times / 2], milliseconds[times * 95 / 100],
                milliseconds.back());
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    const Figure figure = clusters(QApplication::arguments().value(1, "200000").toInt());
    FigureView view;
    view.resize(1200, 800);
    view.show();
    measure("show", 20, [&](int) { view.setFigure(figure); });

    const QPointF middle = view.canvas()->rect().center();
    const auto mouse = [&](QEvent::Type type, int step, Qt::MouseButtons buttons) {
        const double angle = step * std::numbers::pi / 100;
        const QPointF at = middle + 220 * QPointF(std::cos(angle), std::sin(angle));
        QMouseEvent event(type, at, at, type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton, buttons, {});
        QApplication::sendEvent(view.canvas(), &event);
    };
    measure("hover", 200, [&](int step) { mouse(QEvent::MouseMove, step, {}); });
    measure("live points", 40, [&](int) {
        for (int series = 0; series < classCount; ++series)
            view.movePoints(0, series, figure.panels[0].series[series].points);
    });
    measure("zoom", 80, [&](int step) {
        QWheelEvent wheel(middle, middle, {}, {0, step % 20 < 10 ? 120 : -120}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(view.canvas(), &wheel);
    });
    mouse(QEvent::MouseButtonPress, 0, Qt::LeftButton);
    measure("pan", 100, [&](int step) { mouse(QEvent::MouseMove, 5 + step % 20, Qt::LeftButton); });

    view.setFigure(figure);
    view.setLassoEnabled(true);
    mouse(QEvent::MouseButtonPress, 0, Qt::LeftButton);
    measure("draw a lasso", 200, [&](int step) { mouse(QEvent::MouseMove, step, Qt::LeftButton); });
    measure("close it", 1, [&](int) { mouse(QEvent::MouseButtonRelease, 0, {}); });
    std::printf("%zu points were in the lasso\n", view.highlighted().size());
}
