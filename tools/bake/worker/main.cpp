#include <fcntl.h>
#include <link.h>

#include <algorithm>

#include "tools/bake/worker/run_order.h"
#include "tools/common/supervisor.h"

namespace kiln {
namespace {

/// The libraries whose version can show in a baked file.
constexpr std::string_view kShapingLibraries[] = {
    "libassimp", "libdraco",  "libtinygltf", "libtinyxml", "libmeshopt",    "libstb",
    "libtiff",   "libRecast", "libDetour",   "libsndfile", "libFLAC",       "libvorbis",
    "libmpg123", "libopus",   "libsoxr",     "libopenmpt", "libfluidsynth", "libm."};

ConverterIdentity identify() {
    ConverterIdentity identity{{}, {std::filesystem::read_symlink("/proc/self/exe")}};
    dl_iterate_phdr(
        [](dl_phdr_info* library, size_t, void* files) {
            const std::string name = std::filesystem::path(library->dlpi_name).filename();
            if (std::ranges::any_of(kShapingLibraries,
                                    [&](std::string_view prefix) { return name.starts_with(prefix); }))
                static_cast<std::vector<std::string>*>(files)->emplace_back(library->dlpi_name);
            return 0;
        },
        &identity.files);
    std::vector<Digest> digests;
    digests.reserve(identity.files.size());
    for (const std::string& file : identity.files)
        digests.push_back(Digest::of(orThrow(MappedFile::open(file), file).bytes()));
    identity.digest = Digest::of(toArchive(digests));
    return identity;
}

} // namespace
} // namespace kiln

int main(int argc, char** argv) {
    using namespace kiln;
    if (argc == 1 && isatty(STDOUT_FILENO) == 0) {
        const std::string identity = toArchive(identify());
        return std::fwrite(identity.data(), 1, identity.size(), stdout) == identity.size() ? 0 : 1;
    }
    if (argc != 2 || argv[1][0] != '/') {
        fmt::print(stderr, "kiln-bake-worker: error: only kiln-bake runs this; see kiln-bake --help\n");
        return 2;
    }
    WorkerChannel channel{Descriptor(STDIN_FILENO)};
    const auto serve = [&] {
        const Cache cache(argv[1]);
        const auto finder = std::make_shared<FileFinder>();
        while (const std::optional<Order> order = channel.receive<Order>())
            channel.send(Report{Report::Kind::Finished, runOrder(*order, cache, channel, finder)});
        return 0;
    };
    return runSupervised("", serve, [&](const Diagnostic& death) {
        channel.send(Report{Report::Kind::Died, {.messages = {death}}});
    });
}
