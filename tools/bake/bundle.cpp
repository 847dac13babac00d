#include "tools/bake/bundle.h"

#include <sstream>

#include "runtime/core/mapped_file.h"
#include "runtime/core/staged_file.h"
#include "tools/common/diagnostics.h"
#include "tools/common/process.h"
#include "tools/common/text.h"

namespace kiln {
namespace {

namespace fs = std::filesystem;

/// These belong to the system or its graphics driver. A copy would clash with the player's own.
constexpr std::string_view kDesktopLibraries[] = {
    "libc.",  "libm.", "libdl.",    "libpthread.", "librt.", "libstdc++.", "libgcc_s.",
    "libEGL", "libGL", "libOpenGL", "libX",        "libxcb", "libbsd.",    "libmd."};

void makeFolder(const fs::path& folder) {
    std::error_code error;
    fs::create_directories(folder, error);
    if (error)
        throw InputError({folder}, "cannot make this folder: {}; choose a place that you may write to",
                         error.message());
}

void copyFile(const fs::path& from, const fs::path& to) {
    std::error_code absent;
    if (!fs::equivalent(from, to, absent))
        orThrow(writeFileAtomically(to, orThrow(MappedFile::open(from), from).bytes()), to);
}

/// Each one's name and path, as the dynamic linker finds them.
std::map<std::string, fs::path> librariesToCarry(const fs::path& program) {
    std::map<std::string, fs::path> libraries;
    std::istringstream lines(runProgram({{program}, {}, {"LD_TRACE_LOADED_OBJECTS=1"}}, 60).output);
    for (std::string line; std::getline(lines, line);) {
        const size_t arrow = line.find(" => ");
        const std::string name(trim(std::string_view(line).substr(0, arrow)));
        if (arrow == std::string::npos ||
            std::ranges::any_of(kDesktopLibraries, [&](auto prefix) { return name.starts_with(prefix); }))
            continue;
        if (line.ends_with("not found"))
            throw InputError({program}, "it needs {}, which this machine lacks; install it", name);
        libraries[name] = line.substr(arrow + 4, line.rfind(" (") - arrow - 4);
    }
    return libraries;
}

/// From the Debian package that holds the file.
std::string licenceOf(const std::string& name, const fs::path& file, const std::string& pattern) {
    const ProgramResult owner = runProgram({{"dpkg-query", "--search", pattern}}, 60);
    const Result<MappedFile> text = MappedFile::open(
        fmt::format("/usr/share/doc/{}/copyright", owner.output.substr(0, owner.output.find(':'))));
    if (owner.failure.empty() && text)
        return fmt::format("\n==== {} ====\n\n{}", name, asText(text->bytes()));
    fmt::print(
        stderr, "{}\n",
        Diagnostic{Severity::Warning, {file}, "its licence was not found; add it to the bundle yourself"}
            .toString());
    return {};
}

/// Of the system's fonts and sound fonts that went into the pack.
std::string licencesOfSources(const std::set<fs::path>& inputs) {
    std::string licences;
    for (const fs::path& input : inputs) {
        std::error_code absent;
        const std::string path = fs::canonical(input, absent);
        const bool isShared = path.starts_with("/usr/share/fonts/") || path.starts_with("/usr/share/sounds/");
        if (isShared && fs::is_regular_file(path)) licences += licenceOf(input.filename(), input, path);
    }
    return licences;
}

/// "Guardians of Neverwood" gives "guardians-of-neverwood".
std::string programName(const std::string& title) {
    std::string name;
    for (const char letter : lowercase(title)) {
        const bool isPlain =
            (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') || uint8_t(letter) > 127;
        if (isPlain || (!name.empty() && name.back() != '-')) name += isPlain ? letter : '-';
    }
    if (name.ends_with('-')) name.pop_back();
    return name.empty() || name == "lib" || name.size() > 200 ? "game" : name;
}

} // namespace

std::string writeBundle(const std::string& folder, const std::string& pack, const BakeResult& baked) {
    const fs::path player = findInstalled({"kiln-play"});
    const fs::path program = fs::path(folder) / programName(baked.title);
    makeFolder(fs::path(folder) / "lib");
    std::string licences = runProgram({{player, "--licences"}}, 60).output;
    for (const auto& [name, path] : librariesToCarry(player)) {
        copyFile(path, fs::path(folder) / "lib" / name);
        licences += licenceOf("lib/" + name, path, "*/" + fs::canonical(path).filename().native());
    }
    licences += licencesOfSources(baked.inputs);
    orThrow(writeFileAtomically(fs::path(folder) / "licences.txt", asBytes(licences)), folder);
    copyFile(pack, program.native() + ".kpack");
    copyFile(player, program);
    fs::permissions(program, fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec,
                    fs::perm_options::add);
    return program;
}

} // namespace kiln
