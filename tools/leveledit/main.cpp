#include "runtime/core/command_line.h"
#include "tools/bake/git_setup.h"
#include "tools/editor/shell.h"
#include "tools/leveledit/level_editor.h"
#include "tools/leveledit/model/merge.h"

int main(int argc, char** argv) {
    std::string path;
    std::vector<std::string> merged;
    bool setsUpGit = false;
    CLI::App app("Lays out a level's entities, patrols and terrain, and plays it.", "leveledit");
    app.footer("Examples:\n  leveledit game/level1.xml\n  leveledit --set-up-git game");
    CLI::Option* pathOption = app.add_option("PATH", path, "A level, or a folder to choose one in");
    CLI::Option* setUp = app.add_flag("--set-up-git", setsUpGit,
                                      "Make git merge the levels in the folder PATH by entity and field");
    app.add_option("--merge", merged, "Work as that merge driver: the result replaces OURS")
        ->expected(4)
        ->type_name("BASE OURS THEIRS NAME")
        ->excludes(pathOption, setUp);
    if (const std::optional<int> exitCode = kiln::parseCommandLine(app, argc, argv)) return *exitCode;
    if (!merged.empty())
        return kiln::leveledit::runMergeDriver(merged[0], merged[1], merged[2],
                                               std::filesystem::path(merged[3]).lexically_normal());
    if (!setsUpGit) return kiln::runEditor(kiln::leveledit::levelEditorKind(), path);
    const kiln::Status done = kiln::setUpGit(path.empty() ? "." : path);
    if (!done) fmt::print(stderr, "{}: error: {}\n", path.empty() ? "." : path, done.error().message);
    return done ? 0 : kiln::kExitFailure;
}
