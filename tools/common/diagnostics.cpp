#include "tools/common/diagnostics.h"

#include <algorithm>
#include <filesystem>

#include "tools/common/text.h"

namespace kiln {

std::string Diagnostic::toString() const {
    const char* label = "warning";
    if (severity == Severity::Error) label = "error";
    if (severity == Severity::Changed) label = "note";
    const std::string line = place.line > 0 ? fmt::format(":{}", place.line) : "";
    return onOneLine(fmt::format("{}{}: {}: {}{}", place.file, line, label,
                                 severity == Severity::Dropped ? "dropped " : "", message));
}

void Diagnostics::add(Diagnostic diagnostic) {
    if (seen_.insert(diagnostic.toString()).second) all_.push_back(std::move(diagnostic));
}

size_t Diagnostics::errorCount() const {
    return std::ranges::count(all_, Severity::Error, &Diagnostic::severity);
}

size_t Diagnostics::warningCount() const {
    return all_.size() - errorCount() - std::ranges::count(all_, Severity::Changed, &Diagnostic::severity);
}

void Diagnostics::sortByPlace() {
    std::ranges::stable_sort(all_, {}, [](const Diagnostic& one) {
        return std::tuple(one.isEcho, std::string_view(one.place.file), one.place.line);
    });
}

void recordFailures(const std::string& input, Diagnostics& diagnostics, const std::function<void()>& step) {
    try {
        step();
    } catch (const InputError& error) {
        diagnostics.add(error);
    } catch (const ErrorsReported&) {
        return;
    } catch (const std::bad_alloc&) {
        diagnostics.add(Severity::Error, {input},
                        "memory ran out; check that the file is whole, or split it");
    } catch (const std::length_error& error) {
        diagnostics.add(Severity::Error, {input}, "{}; split the file", error.what());
    } catch (const std::filesystem::filesystem_error& error) {
        diagnostics.add(Severity::Error, {error.path1().empty() ? input : error.path1().native()},
                        "{}; check the path and its permissions", error.code().message());
    } catch (const std::exception& error) {
        diagnostics.add(Severity::Error, {input}, "{}; check that the file is whole, and export it again",
                        error.what());
    }
}

void Diagnostics::stopIfErrors() const {
    if (errorCount() > 0) throw ErrorsReported();
}

} // namespace kiln
