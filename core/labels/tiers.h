#pragma once

#include "labels/label_table.h"

#include <QSet>

namespace earmark {

/// A row of events that do not overlap, as Praat and ELAN need them.
struct Tier {
    QString name;
    bool hasPoints = false;
    std::vector<TimedLabel> labels; ///< In order of time
};

/// What stands for the class of an event without one.
inline constexpr QStringView unlabelledName = u"unlabelled";

/// A tier for each class, one for its points, and more where it overlaps itself. Each name is used once.
std::vector<Tier> tiersOf(std::vector<TimedLabel> labels, QStringList& losses);

/// The name, or else "name (2)", "name (3)" and so on. Adds it to those that are taken.
QString takeTierName(const QString& name, QSet<QString>& taken);

/// Keeps the name of an event's tier in its note, unless that name only repeats the class.
void noteTier(TimedLabel& label, const QString& tierName);

} // namespace earmark
