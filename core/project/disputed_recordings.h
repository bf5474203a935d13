#pragma once

#include "project/project.h"

namespace earmark {

/// The recordings of which a merge holds labels back until someone settles them.
std::set<Id> disputedRecordings(const Project& project);

} // namespace earmark
