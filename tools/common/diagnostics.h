#pragma once

#include <fmt/format.h>

#include <functional>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

#include "formats/result.h"

namespace kiln {

struct Place {
    std::string file;
    size_t line = 0; ///< 0 if the file has no lines.
};

enum class Severity {
    Changed, ///< A note of something converted on purpose.
    Dropped, ///< A warning: the output lacks something of the source's. The message names it.
    Missing, ///< A warning: the source names something that could not be found.
    Warning,
    Error,
};

struct Diagnostic {
    /// "file:line: error: what is wrong; what to do", on one line whatever the text holds.
    std::string toString() const;

    Severity severity{};
    Place place;
    std::string message;
    bool isEcho = false; ///< It only points at another file's error, so it sorts last.
};

/// Bad input that ends a conversion. The message says what is wrong, then after a semicolon what to do.
class InputError : public std::runtime_error {
public:
    template <class... Args>
    InputError(Place where, fmt::format_string<Args...> format, Args&&... args)
        : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)), place(std::move(where)) {}

    Place place;
};

template <class T>
T orThrow(Result<T> result, const std::string& file) {
    if (!result) throw InputError({file}, "{}", result.error().message);
    return std::move(*result);
}

/// Ends a conversion whose errors are already in its Diagnostics.
class ErrorsReported : public std::exception {};

/// Collects what a conversion has to say. A repeated message is kept once.
class Diagnostics {
public:
    template <class... Args>
    void add(Severity severity, Place place, fmt::format_string<Args...> format, Args&&... args) {
        add({severity, std::move(place), fmt::format(format, std::forward<Args>(args)...)});
    }
    void add(Diagnostic diagnostic);
    void add(const InputError& error) { add({Severity::Error, error.place, error.what()}); }

    const std::vector<Diagnostic>& all() const { return all_; }
    /// Whether there is so much to say that slow hints are no longer worth working out.
    bool flooded() const { return all_.size() > 100; }
    size_t errorCount() const;
    size_t warningCount() const;
    void sortByPlace();
    void stopIfErrors() const;

private:
    std::vector<Diagnostic> all_;
    std::set<std::string> seen_;
};

/// Runs `step`, and turns whatever it throws into an error. `input` is blamed for what names no file.
void recordFailures(const std::string& input, Diagnostics& diagnostics, const std::function<void()>& step);

} // namespace kiln
