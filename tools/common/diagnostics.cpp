#include "tools/common/diagnostics.h"

#include <algorithm>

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

void Diagnostics::stopIfErrors() const {
    if (errorCount() > 0) throw ErrorsReported();
}

} // namespace kiln
