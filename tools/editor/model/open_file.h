#pragma once

#include "tools/common/conversion.h"
#include "tools/common/process.h"
#include "tools/editor/model/companions.h"
#include "tools/editor/model/user_files.h"

namespace kiln {

/// The folder with project.xml above a file, or else its own.
std::filesystem::path projectFolderOf(const std::filesystem::path& file);

/// A document, and how it stands to its file.
class OpenFile {
public:
    /// Throws InputError if it cannot be read. One that is not well formed opens with no document.
    OpenFile(const std::filesystem::path& path, const std::string& program,
             std::unique_ptr<Companions> companions = nullptr);

    const std::filesystem::path& path() const { return path_; }
    /// For a title.
    std::string name() const;
    Companions* companions() const { return companions_.get(); }
    /// Null while the file is broken.
    Document* document() { return document_ ? &*document_ : nullptr; }
    /// Why it is broken.
    const std::vector<Diagnostic>& errors() const { return errors_; }
    /// As last read or written.
    const std::string& savedBytes() const { return savedBytes_; }
    std::filesystem::path projectFolder() const { return projectFolderOf(path_); }

    bool isDirty() const { return document_ && document_->state() != savedState_; }
    /// Whether another program has given the file other content, or removed it.
    bool changedOnDisk();
    /// Takes the file's new content, as a step that can be undone. Throws InputError.
    void reload();
    /// Keeps the document as it is, and counts that as unsaved.
    void ignoreDiskChange();
    /// Mends a broken file, or brings back recovered work, without saving. Returns false if that is broken
    /// too.
    bool replaceContent(std::string_view content, const std::function<void()>& inSameStep = {});
    /// Returns false if the copy is damaged.
    bool recover(const RecoveryCopy::Orphan& orphan);

    /// After a failure the old file and the edits are both whole.
    Status save() { return saveAs(path_); }
    /// Paths in the document are changed so that they lead to the same files.
    Status saveAs(const std::filesystem::path& path);

    /// Brings the copy for crashes up to date.
    Status protect();
    bool isProtected() const { return !document_ || protectedRevision_ == document_->revision(); }
    /// The user has chosen to lose the unsaved edits.
    void abandon() { recovery_.discard(); }

    /// Makes a converter read the document in place of the file.
    void standIn(Conversion& conversion);

    /// It is a copy of a sample, which must not be saved over. Its paths count from the sample's folder.
    bool isUntitled = false;

private:
    std::string readDisk();
    Status writeAll(const std::filesystem::path& target, std::string_view content);

    std::filesystem::path path_;
    std::optional<FileStamp> stamp_;
    std::string savedBytes_;
    std::unique_ptr<Companions> companions_;
    std::optional<Document> document_;
    std::vector<Diagnostic> errors_;
    std::optional<uint64_t> savedState_ = 0;
    uint64_t protectedRevision_ = 0;
    bool diskDiffers_ = false;
    RecoveryCopy recovery_;
    std::optional<TemporaryFolder> scratch_;
};

} // namespace kiln
