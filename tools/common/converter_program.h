#pragma once

#include <functional>
#include <nlohmann/json.hpp>

#include "tools/common/chunk_writer.h"
#include "tools/common/conversion.h"

namespace kiln {

using Json = nlohmann::ordered_json;

/// Indented, and valid whatever bytes its strings hold.
std::string toJsonText(const Json& json);

/// A list for each severity.
Json describeMessages(const Diagnostics& diagnostics);

/// The options that every converter has.
struct ConverterOptions {
    /// `App` is CLI::App, whose header is too slow to include here.
    template <class App>
    void addTo(App& app) {
        app.add_option("-o,--output", output, "The baked file to write")->required()->type_name("OUT");
        app.add_option("--depfile", depfile, "Write a Make or Ninja rule that lists the files read")
            ->type_name("FILE");
        app.add_option("--report", report, "Write the summary and all messages as JSON")->type_name("FILE");
        app.add_flag("--strict", strict, "Fail on any warning");
        app.add_flag("-q,--quiet", quiet, "Print only warnings and errors");
    }

    std::string output;
    std::string depfile;
    std::string report;
    bool strict = false;
    bool quiet = false;
};

struct ConverterResult {
    ByteVector baked;
    std::string summary;         ///< For people; starts without the file's name and ends with a line break.
    Json facts = Json::object(); ///< The same for scripts.
    std::vector<std::pair<std::string, std::string>> otherOutputs; ///< Paths and their content.
};

/// Runs a conversion in a supervised process, writes its outputs together, prints its messages and
/// returns the exit code. A failure writes nothing but the report.
int runConverter(const ConverterOptions& options, const std::string& input,
                 const std::function<ConverterResult(Conversion&)>& convert);

} // namespace kiln
