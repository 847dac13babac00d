#include <unistd.h>

#include <iostream>

#include "runtime/core/command_line.h"
#include "tools/attribconv/arithmetic.h"
#include "tools/attribconv/class_table.h"
#include "tools/attribconv/generated_code.h"
#include "tools/common/converter_program.h"
#include "tools/common/supervisor.h"
#include "tools/common/text.h"
#include "tools/levelconv/migration.h"

namespace kiln {
namespace {

struct AttribCommand {
    std::vector<std::string> inputs;
    ConverterOptions converter;
    std::string header;
    std::string lua;
    std::string cppNamespace = "game";
    bool migrate = false;
    bool dryRun = false;
    bool agreed = false;
};

void describeOptions(CLI::App& app, AttribCommand& command) {
    app.footer(
        "Examples:\n  attribconv classes.xml -o classes.kclass --header classes.h --lua classes.lua\n"
        "  attribconv --migrate levels/");
    app.add_option("IN", command.inputs, "Descriptions; with --migrate, levels, prefab files or folders")
        ->required();
    command.converter.addTo(app);
    app.add_option("--header", command.header, "Write a C++ struct for each class")->type_name("FILE");
    app.add_option("--namespace", command.cppNamespace, "Of the structs (default: game)")
        ->type_name("NAME")
        ->check([](const std::string& name) {
            return isPlainName(name) && cppName(name) == name ? "" : "it is not a free C++ name";
        });
    app.add_option("--lua", command.lua, "Write annotations for the Lua language server")->type_name("FILE");
    auto* migrate =
        app.add_flag("--migrate", command.migrate, "Show the old names in levels, then rewrite them");
    for (const char* other : {"--output", "--header", "--lua", "--depfile", "--report"})
        migrate->excludes(other);
    app.add_flag("--dry-run", command.dryRun, "Only show the changes")->needs(migrate);
    app.add_flag("-y,--yes", command.agreed, "Do not ask first on a terminal")->needs(migrate);
    app.get_option("--output")->required(false);
    app.callback([&] {
        if (!command.migrate && command.converter.output.empty()) throw CLI::RequiredError("--output");
    });
}

ConverterResult bake(const AttribCommand& command, Conversion& conversion) {
    EmbeddingBaker namesOnly(std::filesystem::path(command.inputs[0]).parent_path(), nullptr);
    ConvertedClasses converted = convertClasses(command.inputs, namesOnly, conversion);
    ConverterResult result{std::move(converted.baked)};
    const ClassSet& classes = converted.classes;
    if (!command.header.empty())
        result.otherOutputs.emplace_back(command.header, writeCppHeader(classes, command.cppNamespace));
    if (!command.lua.empty()) result.otherOutputs.emplace_back(command.lua, writeLuaAnnotations(classes));
    const auto count = [&](TypeKind kind) { return classes.typeNames(kind).size(); };
    result.facts = {{"bytes", result.baked.size()},
                    {"classes", classes.typeNames(TypeKind::Class)},
                    {"structs", classes.typeNames(TypeKind::Struct)},
                    {"enums", classes.typeNames(TypeKind::Enum)},
                    {"flags", classes.typeNames(TypeKind::Flags)}};
    result.summary = fmt::format("{}, {} and {}, with the built-in ones\n",
                                 counted(count(TypeKind::Class), "class", "classes"),
                                 counted(count(TypeKind::Struct), "struct"),
                                 counted(count(TypeKind::Enum) + count(TypeKind::Flags), "enum"));
    return result;
}

bool userAgrees(size_t fileCount) {
    if (isatty(STDIN_FILENO) == 0 || isatty(STDOUT_FILENO) == 0) return true;
    fmt::print("Rewrite {}? [y/N] ", counted(fileCount, "file"));
    std::fflush(stdout);
    std::string answer;
    std::getline(std::cin, answer);
    return equalsIgnoringCase(trim(answer), "y") || equalsIgnoringCase(trim(answer), "yes");
}

int migrate(const AttribCommand& command) {
    Diagnostics diagnostics;
    const Migration migration = planMigration(command.inputs, diagnostics);
    for (const std::string& change : migration.changes) fmt::print("{}\n", change);
    std::fflush(stdout);
    bool failed =
        diagnostics.errorCount() > 0 || (command.converter.strict && diagnostics.warningCount() > 0);
    const bool writes = !failed && !command.dryRun && !migration.files.empty() &&
                        (command.agreed || userAgrees(migration.files.size()));
    try {
        if (writes) migration.apply();
    } catch (const InputError& error) {
        diagnostics.add(error);
        failed = true;
    }
    for (const Diagnostic& diagnostic : diagnostics.all()) fmt::print(stderr, "{}\n", diagnostic.toString());
    if (failed || command.converter.quiet) return int(failed);
    fmt::print("{} in {} {}\n", counted(migration.changes.size(), "old name"),
               counted(migration.files.size(), "file"), writes ? "rewritten" : "found; nothing was written");
    return 0;
}

} // namespace
} // namespace kiln

int main(int argc, char** argv) {
    using namespace kiln;
    AttribCommand command;
    CLI::App app("Bakes descriptions of classes, and makes C++ structs and Lua annotations from them.",
                 "attribconv");
    describeOptions(app, command);
    if (const std::optional<int> exitCode = parseCommandLine(app, argc, argv)) return *exitCode;
    if (command.migrate) return runSupervised(command.inputs[0], [&] { return migrate(command); });
    return runConverter(command.converter, command.inputs[0],
                        [&](Conversion& conversion) { return bake(command, conversion); });
}
