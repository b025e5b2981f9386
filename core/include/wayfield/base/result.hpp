// What a reader returns. Errors are values, since exceptions lose their message on the way to JavaScript.
#pragma once

#include <string>
#include <variant>

namespace wayfield {

/// One sentence for the user that names the cause, and the line if there is one.
struct Error {
  std::string message;
};

template <class Value>
class [[nodiscard]] Result {
 public:
  Result(Value value) : outcome_(std::move(value)) {}  // NOLINT(google-explicit-constructor)
  Result(Error error) : outcome_(std::move(error)) {}  // NOLINT(google-explicit-constructor)

  explicit operator bool() const { return outcome_.index() == 0; }
  Value& operator*() { return std::get<Value>(outcome_); }
  const Value& operator*() const { return std::get<Value>(outcome_); }
  Value* operator->() { return &**this; }
  const Value* operator->() const { return &**this; }
  const Error& error() const { return std::get<Error>(outcome_); }

 private:
  std::variant<Value, Error> outcome_;
};

}  // namespace wayfield
