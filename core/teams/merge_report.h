#pragma once

#include "plots/report_section.h"
#include "teams/merge.h"

#include <QJsonObject>

namespace earmark {

/// A line for each thing that happened.
QStringList describe(const MergeResult& result);
QJsonObject toJson(const MergeResult& result);

/// Words for the disagreements of one project.
class DisagreementText {
public:
    DisagreementText(const std::vector<Recording>& recordings, const std::vector<SoundClass>& classes);

    /// A few words, such as "Different classes: dog, cat".
    QString title(const Disagreement& disagreement) const;

    /// What one of its sides says, with the authors. Past that many events, it only counts them.
    QString opinion(const Disagreement& disagreement, const Opinion& side, std::size_t mostEvents) const;

    /// A row for each.
    ReportTable table(const std::vector<Disagreement>& disagreements) const;

private:
    QString subject(const Disagreement& disagreement) const;
    QString eventText(const Event& event, const Recording& recording) const;

    std::map<Id, Recording> m_recordings;
    QHash<Id, QString> m_classNames;
};

} // namespace earmark
