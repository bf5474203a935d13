#pragma once

#include "workspace/analysis_page.h"

namespace earmark {

/// A page that starts from what `earmark probe` writes.
class ProbePage : public AnalysisPage {
    Q_OBJECT

public:
    using AnalysisPage::AnalysisPage;

protected:
    /// Runs the command with these options, then `use` on its file off the GUI thread, and `then` with the result.
    template <typename Use, typename Then>
    void runProbe(const QStringList& options, Use use, Then then)
    {
        const auto result = std::make_shared<std::invoke_result_t<Use, QString, Reporter&>>();
        probeToFile(
            options, [result, use](const QString& path, Reporter& reporter) { *result = use(path, reporter); },
            [result, then] { then(std::move(*result)); });
    }

private:
    void probeToFile(const QStringList& options, const std::function<void(const QString&, Reporter&)>& use,
                     const std::function<void()>& then);
};

} // namespace earmark
