#include "labels/tiers.h"

#include "labels/losses.h"
#include "labels/table_builder.h"
#include "labels/text/name_fields.h"

#include <QObject>

#include <map>

namespace earmark {
namespace {

QString baseName(const QString& className)
{
    return className.isEmpty() ? unlabelledName.toString() : className;
}

} // namespace

std::vector<Tier> tiersOf(std::vector<TimedLabel> labels, QStringList& losses)
{
    std::ranges::stable_sort(labels, {}, &TimedLabel::time);
    std::map<std::pair<QString, bool>, std::vector<Tier>> groups;
    for (TimedLabel& label : labels) {
        label.className = writableName(label.className, losses);
        const bool isPoint = label.time.isEmpty();
        std::vector<Tier>& group = groups[{label.className, isPoint}];
        auto tier = std::ranges::find_if(group, [&](const Tier& candidate) {
            const double end = candidate.labels.back().time.end;
            return isPoint ? end < label.time.start : end <= label.time.start;
        });
        if (tier == group.end())
            tier = group.insert(group.end(), Tier{baseName(label.className) + (isPoint ? " (points)" : ""), isPoint});
        tier->labels.push_back(std::move(label));
    }

    std::vector<Tier> tiers;
    QSet<QString> taken;
    for (auto& [key, group] : groups) {
        if (group.size() > 1)
            addLoss(losses, QObject::tr("A tier cannot hold overlap, so classes that overlap themselves got several."));
        for (Tier& tier : group) {
            tier.name = takeTierName(tier.name, taken);
            tiers.push_back(std::move(tier));
        }
    }
    return tiers;
}

QString takeTierName(const QString& name, QSet<QString>& taken)
{
    QString free = name;
    for (int number = 2; taken.contains(free); ++number)
        free = name + " (" + QString::number(number) + u')';
    taken.insert(free);
    return free;
}

void noteTier(TimedLabel& label, const QString& tierName)
{
    const QString base = baseName(label.className);
    if (!tierName.isEmpty() && tierName != base && !tierName.startsWith(base + " ("))
        addToNote(label, "Tier: " + tierName); // Notes go into files, so it is not translated
}

} // namespace earmark
