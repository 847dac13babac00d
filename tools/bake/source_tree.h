#pragma once

#include "tools/bake/project.h"

namespace kiln {

/// What is known of a file for as long as its stamp holds.
struct FileState {
    static auto members(auto& self) { return std::tie(self.path, self.stamp, self.content, self.xmlRoot); }

    std::string path;
    FileStamp stamp; ///< Zero if there is no such file.
    Digest content;  ///< Zero until it has been read.
    std::string xmlRoot;
};

/// The files of a project at one moment, and any outside it that conversions read.
class SourceTree {
public:
    /// Lists the project, leaving out hidden and ignored folders and the absolute paths `excluded`.
    SourceTree(const Project& project, const std::vector<std::string>& excluded);

    /// Of the names and stamps of all listed files.
    const Digest& fingerprint() const { return fingerprint_; }
    /// Of their names alone.
    const Digest& nameFingerprint() const { return nameFingerprint_; }
    /// A file that changed just before it was listed could change again without getting a new stamp.
    bool isSettled() const { return settled_; }
    const std::vector<std::string>& folders() const { return folders_; }
    /// Folders and files that could not be listed.
    const std::vector<Diagnostic>& problems() const { return problems_; }

    /// Sorts the files, and takes over the hashes of those that have not changed. The rest needs this first.
    void recall(const std::vector<FileState>& remembered);
    std::span<const FileState> listed() const { return listed_; }
    /// What is worth remembering.
    std::vector<FileState> known() const;
    std::vector<FileState> outsideFiles() const;

    /// Reads it if its hash is not known.
    const FileState& stateOf(const std::string& path);
    /// The same for many listed files, on every processor.
    void hashAll(std::span<const std::string_view> paths);

    bool stillFinds(const FileSearch& search);
    /// Whether the listed names alone decide what a search finds.
    bool covers(const FileSearch& search) const;

private:
    void list(int descriptor, const std::string& prefix, std::vector<std::pair<dev_t, ino_t>>& above);
    void addFile(std::string path, const FileStamp& stamp);
    bool isSettled(const FileStamp& stamp) const;
    void read(FileState& state) const;
    FileState* findListed(std::string_view path);

    const Project& project_;
    std::set<std::string, std::less<>> excluded_;
    int64_t startNanoseconds_;
    std::vector<FileState> listed_;
    std::unordered_map<std::string_view, FileState*> byPath_;
    std::map<std::string, FileState> outside_;
    std::map<std::string, FileState> rememberedOutside_;
    std::vector<std::string> folders_;
    std::vector<std::string> skipped_; ///< In lower case.
    std::vector<Diagnostic> problems_;
    Digest fingerprint_;
    Digest nameFingerprint_;
    bool settled_ = true;
    FileFinder finder_;
};

} // namespace kiln
