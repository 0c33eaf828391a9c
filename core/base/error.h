#pragma once

#include "core/base/tr.h"

#include <QString>

#include <exception>
#include <functional>
#include <optional>

namespace ductus {

/// An expected failure. Its message names the cause in words fit for a user.
class Error : public std::exception {
public:
    explicit Error(const QString& message) : utf8_(message.toUtf8()) {}
    QString message() const { return QString::fromUtf8(utf8_); }
    const char* what() const noexcept override { return utf8_.constData(); }

private:
    QByteArray utf8_;
};

/// Unwinds cancelled work. It is no Error, so that code which skips bad input lets it pass.
class Cancelled : public std::exception {};

/// How an action ended. Core code throws; jobs and commands turn that into this value with `attempt`.
struct Outcome {
    enum class Status { Done, Failed, Cancelled };
    Status status = Status::Done;
    QString message;
};

Outcome attempt(const std::function<void()>& action);

} // namespace ductus
