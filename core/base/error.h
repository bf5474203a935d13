#pragma once

#include <QString>

#include <stdexcept>

namespace earmark {

/// A failure that a person can act on. The message is one line.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& message) : std::runtime_error(message.toStdString()) {}
    Error(const QString& path, const QString& cause) : Error(path + ": " + cause) {}

    QString message() const { return QString::fromUtf8(what()); }
};

/// Unwinds a job that a person has stopped.
class Cancelled : public std::exception {
public:
    const char* what() const noexcept override { return "cancelled"; }
};

} // namespace earmark
