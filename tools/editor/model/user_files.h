#pragma once

#include <filesystem>
#include <vector>

#include "formats/result.h"
#include "runtime/core/descriptor.h"

// What an editor keeps in the user's own folders.
namespace kiln {

struct Preferences {
    static Preferences load(const std::string& program);
    /// A failure costs only convenience, so it is ignored.
    void save(const std::string& program) const;
    void noteOpened(const std::string& path);

    std::vector<std::string> recentFiles; ///< Newest first.
    float zoom = 1;
};

/// Where `program` keeps how the user last looked at `file`.
std::filesystem::path viewSettingsPath(const std::string& program, const std::filesystem::path& file);

/// A copy of unsaved work, which outlives a crash or kill. It is locked for as long as its editor runs.
class RecoveryCopy {
public:
    struct Orphan {
        void discard() const;

        std::filesystem::path copy;
        std::string path; ///< Of the file that was being edited.
        std::string content;
        std::string companions;
    };

    explicit RecoveryCopy(std::string program) : program_(std::move(program)) {}

    Status write(const std::string& path, std::string_view content, std::string_view companions);
    void discard();

    /// Those that editors left when they died.
    static std::vector<Orphan> findOrphans(const std::string& program);

private:
    std::string program_;
    std::filesystem::path lockPath_;
    Descriptor lock_;
};

} // namespace kiln
