#pragma once

#include "labels/label_table.h"

#include <QStringList>

namespace earmark {

QStringList fileNames(const LabelTable& table);

/// An extension is two to five ASCII letters or digits, not all digits: the dot in "clip_30.000" does not start one.
bool hasExtension(QStringView name);
QString withoutExtension(const QString& name);

/// The name with forward slashes and without a root, "." or "..", so that it cannot lead out of a folder.
QString downwardPath(const QString& name);

/// The decoded path of a URL, without its host and query. Anything else is a path already.
QString pathFromUrl(const QString& url);

} // namespace earmark
