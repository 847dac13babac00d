#pragma once

#include <type_traits>
#include <utility>

namespace kiln {

template <class Signature>
class FunctionRef;

/// A callback for the length of one call. Unlike std::function, it never allocates.
template <class Return, class... Args>
class FunctionRef<Return(Args...)> {
public:
    template <class Callable>
        requires std::is_invocable_r_v<Return, const Callable&, Args...>
    FunctionRef(const Callable& callable)
        : callable_(&callable), call_([](const void* stored, Args... args) -> Return {
              return (*static_cast<const Callable*>(stored))(std::forward<Args>(args)...);
          }) {}

    Return operator()(Args... args) const { return call_(callable_, std::forward<Args>(args)...); }

private:
    const void* callable_;
    Return (*call_)(const void*, Args...);
};

} // namespace kiln
