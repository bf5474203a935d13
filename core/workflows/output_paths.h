#pragma once

#include <QString>

namespace earmark {

enum class FileKind { Project, Model, Other };

/// By the first bytes. Throws an Error if the file cannot be read.
FileKind kindOfFile(const QString& path);

/// By name or by content, so that a damaged project gets a project's error message.
bool isMeantAsProject(const QString& path);

// A slip of the hand must not cost a project, a recording or a model, nor show only after a long job.
// These throw an Error, and change nothing.

void requireModelOutput(const QString& path);
void requireLabelOutput(const QString& path);

} // namespace earmark
