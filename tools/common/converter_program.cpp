#include "tools/common/converter_program.h"

#include <list>

#include "runtime/core/staged_file.h"
#include "tools/common/depfile.h"
#include "tools/common/supervisor.h"
#include "tools/common/text.h"

namespace kiln {
namespace {

Json messagesAsJson(const Diagnostics& diagnostics, Severity severity) {
    Json messages = Json::array();
    for (const Diagnostic& diagnostic : diagnostics.all()) {
        if (diagnostic.severity != severity) continue;
        messages.push_back({{"file", diagnostic.place.file},
                            {"line", diagnostic.place.line},
                            {"message", diagnostic.message}});
    }
    return messages;
}

std::string reportText(const ConverterOptions& options, const Conversion& conversion, const Json& facts) {
    Json report{{"ok", conversion.diagnostics.errorCount() == 0}, {"output", options.output}};
    report.update(facts);
    report.update(describeMessages(conversion.diagnostics));
    report["filesRead"] = conversion.files.filesRead();
    report["filesNotFound"] = conversion.files.filesNotFound();
    return toJsonText(report);
}

bool isSameFile(const std::filesystem::path& a, const std::filesystem::path& b) {
    std::error_code absent;
    return a.lexically_normal() == b.lexically_normal() || std::filesystem::equivalent(a, b, absent);
}

void refuseOverwritingInputs(const Conversion& conversion, const std::string& output) {
    for (const std::filesystem::path& input : conversion.files.filesRead()) {
        if (isSameFile(input, output)) {
            throw InputError({output}, "this output is also an input; choose another name for it");
        }
    }
}

void checkBeforeWriting(const ConverterOptions& options, const std::string& input, Conversion& conversion,
                        const ConverterResult& result) {
    conversion.diagnostics.stopIfErrors();
    if (const size_t warnings = conversion.diagnostics.warningCount(); options.strict && warnings > 0) {
        throw InputError({input}, "{} with --strict; fix what is listed above", counted(warnings, "warning"));
    }
    requireUsable(result.baked, input);
}

void writeOutputs(const ConverterOptions& options, const Conversion& conversion,
                  const ConverterResult& result) {
    std::list<std::pair<std::string, StagedFile>> staged;
    const auto stage = [&](const std::string& path, Bytes content) {
        refuseOverwritingInputs(conversion, path);
        if (std::ranges::any_of(staged, [&](const auto& other) { return isSameFile(path, other.first); })) {
            throw InputError({path}, "two outputs have this name; give each its own");
        }
        staged.emplace_front(path, orThrow(StagedFile::write(path, content), path));
    };
    stage(options.output, result.baked);
    for (const auto& [path, content] : result.otherOutputs) stage(path, asBytes(content));
    if (!options.depfile.empty())
        stage(options.depfile, asBytes(writeDepfile(options.output, conversion.files.filesRead())));
    if (!options.report.empty())
        stage(options.report, asBytes(reportText(options, conversion, result.facts)));
    // The baked file goes last, so that it is never newer than its depfile.
    for (auto& [path, file] : staged) orThrow(file.commit(), path);
}

void writeFailureReport(const ConverterOptions& options, const Conversion& conversion) {
    if (options.report.empty() || isSameFile(options.report, options.output)) return;
    refuseOverwritingInputs(conversion, options.report);
    orThrow(writeFileAtomically(options.report, asBytes(reportText(options, conversion, Json::object()))),
            options.report);
}

} // namespace

Json describeMessages(const Diagnostics& diagnostics) {
    Json report;
    report["changed"] = messagesAsJson(diagnostics, Severity::Changed);
    report["dropped"] = messagesAsJson(diagnostics, Severity::Dropped);
    report["missing"] = messagesAsJson(diagnostics, Severity::Missing);
    report["warnings"] = messagesAsJson(diagnostics, Severity::Warning);
    report["errors"] = messagesAsJson(diagnostics, Severity::Error);
    return report;
}

std::string toJsonText(const Json& json) {
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

int runConverter(const ConverterOptions& options, const std::string& input,
                 const std::function<ConverterResult(Conversion&)>& convert) {
    return runSupervised(input, [&] {
        Conversion conversion;
        if (!options.quiet) conversion.progress.enableOnTerminal();
        ConverterResult result;
        recordFailures(input, conversion.diagnostics, [&] {
            result = convert(conversion);
            checkBeforeWriting(options, input, conversion, result);
            writeOutputs(options, conversion, result);
        });
        const bool failed = conversion.diagnostics.errorCount() > 0;
        if (failed)
            recordFailures(input, conversion.diagnostics, [&] { writeFailureReport(options, conversion); });

        conversion.progress.clear();
        for (const Diagnostic& diagnostic : conversion.diagnostics.all()) {
            if (diagnostic.severity != Severity::Changed) fmt::print(stderr, "{}\n", diagnostic.toString());
        }
        if (failed || options.quiet) return int(failed);
        fmt::print("{}: {}", onOneLine(options.output), result.summary);
        for (const Diagnostic& diagnostic : conversion.diagnostics.all()) {
            constexpr const char* kLabels[] = {"changed", "dropped", "missing", "warning"};
            // The cure is on stderr already.
            const std::string what = diagnostic.message.substr(0, diagnostic.message.rfind("; "));
            fmt::print("  {:<9} {}\n", kLabels[int(diagnostic.severity)], onOneLine(what));
        }
        return 0;
    });
}

} // namespace kiln
