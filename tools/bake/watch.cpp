#include "tools/bake/watch.h"

#include <poll.h>
#include <sys/inotify.h>

namespace kiln {
namespace {

namespace fs = std::filesystem;

/// A network folder sends no notices, so stamps are looked at this often too.
constexpr int kLookMilliseconds = 2000;
/// Programs save in several steps.
constexpr int kQuietMilliseconds = 60;

class ChangeWatcher {
public:
    /// A file is watched through its folder, since saving often replaces it.
    void watch(const std::set<fs::path>& inputs) {
        std::set<fs::path> folders;
        std::error_code error;
        for (const fs::path& input : inputs)
            folders.insert(fs::is_directory(input, error) ? input : input.parent_path() / "");
        for (const fs::path& folder : folders)
            inotify_add_watch(notices_, folder.empty() ? "." : folder.c_str(),
                              IN_CLOSE_WRITE | IN_MOVE | IN_CREATE | IN_DELETE | IN_ATTRIB);
    }

    /// Returns whether there was any notice.
    bool takeNotices(int milliseconds) const {
        pollfd watched{notices_, POLLIN, 0};
        std::array<char, 1 << 16> ignored{};
        return poll(&watched, 1, milliseconds) > 0 && read(notices_, ignored.data(), ignored.size()) > 0;
    }

private:
    Descriptor notices_{inotify_init1(IN_CLOEXEC | IN_NONBLOCK)};
};

} // namespace

void watchProject(BakeOptions options, const std::function<void(const BakeResult&)>& show) {
    options.announcesLiveAssets = true;
    options.wantsDetails = true;
    ChangeWatcher watcher;
    watcher.watch({options.project});
    std::optional<std::string> lastMessages;
    for (std::set<fs::path> inputs{options.project};;) {
        const Digest before = stampSources(options, inputs);
        const BakeResult result = bake(options);
        const std::string messages = toArchive(result.diagnostics.all());
        if (std::exchange(lastMessages, messages) != messages || result.wrotePack || result.converted > 0)
            show(result);
        // Which outside files count is known only now, so a change in that set is no change of a source.
        const Digest seen =
            inputs == result.inputs || result.inputs.empty() || before != stampSources(options, inputs)
                ? before
                : stampSources(options, result.inputs);
        if (!result.inputs.empty()) inputs = result.inputs;
        watcher.watch(inputs);
        while (stampSources(options, inputs) == seen) {
            watcher.takeNotices(kLookMilliseconds);
            for (int round = 0; round < 50 && watcher.takeNotices(kQuietMilliseconds); ++round) continue;
        }
    }
}

} // namespace kiln
