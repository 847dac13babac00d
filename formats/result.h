#pragma once

#include <cassert>
#include <optional>
#include <string>
#include <utility>
#include <variant>

namespace kiln {

/// Says what is wrong and what to do. The caller adds the file's name.
struct Error {
    std::string message;
};

/// A value, or the reason that there is none.
template <class T = std::monostate>
class [[nodiscard]] Result {
public:
    Result() : state_(T{}) {}
    Result(T value) : state_(std::move(value)) {}
    Result(Error error) : state_(std::move(error)) {}

    explicit operator bool() const { return state_.index() == 0; }
    T& operator*() { return std::get<0>(state_); }
    const T& operator*() const { return std::get<0>(state_); }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }
    const Error& error() const { return std::get<1>(state_); }

private:
    std::variant<T, Error> state_;
};

using Status = Result<>;

} // namespace kiln
