#pragma once

namespace earmark {

// Slaney's mel scale.
double hertzToMel(double hertz);
double melToHertz(double mel);

} // namespace earmark
