#pragma once

#include "plots/figure.h"
#include "runs/comparison_table.h"

namespace earmark {

/// Paths without their endings.
struct ComparisonReportFiles {
    explicit ComparisonReportFiles(const QString& folder)
        : table(QDir(folder).filePath("comparison")), figure(QDir(folder).filePath("convergence"))
    {
    }

    QString table;
    QString figure;
};

/// The first paper's table 1, with its caption. It is aligned, and so reads as plain text too.
QString toMarkdown(const ComparisonTable& table);

// Scores are fractions in these. The JSON also has the Markdown's `cells` and `caption`, as plain text.
QString toCsv(const ComparisonTable& table);
QJsonObject toJson(const ComparisonTable& table);

/// What toJson() wrote in English, to be shown in the present language. Its rows have no histories.
ComparisonTable comparisonFromJson(const QJsonObject& json);

/// The first paper's figure 4, of each recipe's last stage.
Figure convergenceFigure(const ComparisonTable& table);

} // namespace earmark
