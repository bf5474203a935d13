#pragma once

#include "base/reporter.h"
#include "learning/data.h"

namespace earmark {

/// An encoder is given as the absolute path of a folder, or as OWNER/NAME on Hugging Face.
bool isHubName(const QString& encoder);

/// The file of the weights. Those of a name lie in the user's cache folder once they have been fetched.
QString pretrainedFile(const QString& encoder);

enum class Blocks {
    FirstQuarter, ///< The later ones know more about speech and less about other sounds
    All
};

/// The encoder of a Whisper model. This alone uses the network, and only for a name that has not been fetched yet.
/// Throws an Error that names the encoder and the cause.
Weights readPretrainedEncoder(const QString& encoder, Reporter& reporter, Blocks blocks = Blocks::FirstQuarter);

} // namespace earmark
