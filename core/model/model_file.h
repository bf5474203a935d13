#pragma once

#include "learning/architectures.h"
#include "model/post_processor.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QMap>
#include <QStringList>

namespace earmark {

constexpr int modelFormatVersion = 1;

/// A class that a network heard somewhere in a stretch of unlabelled audio, and was then trained on.
/// It stays in the model, and is never a label of the project.
struct PseudoLabel {
    QByteArray fingerprint;
    SampleSpan span;
    QString className;
    double score = 0;

    bool operator==(const PseudoLabel&) const = default;
};

/// All that a model file holds but the weights.
struct ModelInfo {
    Architecture architecture = architectures.front();
    QStringList classes;
    PostProcessing postProcessing;
    QMap<QByteArray, SampleSpans> learnedFrom; ///< By fingerprint: the audio of training and validation
    QJsonObject training;                      ///< Settings, amounts and scores, for people to read
    QJsonArray history;                        ///< The curves of each stage
    std::vector<PseudoLabel> pseudoLabels;
    QByteArray checksum;        ///< Of the weights, in hexadecimal digits; set by reading
    QByteArray encoderChecksum; ///< Likewise, of the front end and the layers before the recurrent ones
    QString updatedFrom; ///< The model that a quick update made this one from; set by reading, as an absolute path
    std::vector<std::uint32_t> labelDigests; ///< Sorted. They tell the labels that it has learned from newer ones.
};

struct Model {
    ModelInfo info;
    Weights weights;
    Weights pretrained; ///< Of the front end's encoder, if it has one
};

/// In hexadecimal digits.
QByteArray checksumOf(const Weights& weights);

// Each of these throws an Error that names the file and the cause.

/// Reads the header alone.
ModelInfo readModelInfo(const QString& path);
Model readModel(const QString& path);

/// Atomic. The same model gives the same bytes.
void writeModel(const Model& model, const QString& path);

/// As the file holds it, without the list of audio.
QJsonObject toJson(const ModelInfo& info);

} // namespace earmark
