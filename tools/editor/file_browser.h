#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <vector>

namespace kiln {

/// A dialog that picks one file.
class FileBrowser {
public:
    struct Request {
        std::string title;
        std::filesystem::path start; ///< A folder, or a file to suggest.
        std::string extension;       ///< With its dot. Other files are not listed.
        bool saves = false;
        std::function<void(const std::filesystem::path&)> onChosen;
    };

    void open(Request request);
    void draw();

private:
    void enter(const std::filesystem::path& folder);
    bool drawContent();
    /// Returns whether a file has been chosen.
    bool submit();

    std::optional<Request> request_;
    std::filesystem::path folder_;
    std::vector<std::string> entries_; ///< Folders end in a slash.
    std::string name_;
    std::string notice_;
    std::filesystem::path mayReplace_;
    std::optional<std::filesystem::path> chosen_;
    bool wantsFocus_ = false;
};

} // namespace kiln
