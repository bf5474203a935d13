#pragma once

#include "plots/figure.h"

#include <QVariant>

namespace earmark {

struct ReportColumn {
    enum class Kind { Text, Count, Number, Percent }; ///< A percentage is held as a fraction

    QString key; ///< In snake_case, for CSV and JSON
    QString title;
    Kind kind = Kind::Number;
    bool isRange = false; ///< Its cells are QPointF(low, high), and files give them two columns
};

/// A cell that is not valid has no value, and is shown as a dash.
struct ReportTable {
    std::vector<ReportColumn> columns;
    std::vector<QVariantList> rows;
    bool endsInTotal = false; ///< The last row then stays last in any order
};

/// One finding of an analysis. The window shows it, and `analyze` writes it.
struct ReportSection {
    QString name; ///< The stem of its files, such as "roc"
    QString title;
    QString text; ///< Plain text: how to read it, or why there is nothing to show
    std::optional<ReportTable> table;
    std::optional<Figure> figure;
};

} // namespace earmark
