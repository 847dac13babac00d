#include "tools/editor/model/open_file.h"

#include "runtime/core/staged_file.h"

namespace kiln {
namespace {

namespace fs = std::filesystem;

void rebasePaths(Document& document, const fs::path& from, const fs::path& to) {
    FileFinder finder;
    for (const auto& [node, line] : document.tree().elements()) {
        for (const XmlNode::Attribute& attribute : std::vector(node->text.attributes)) {
            const std::string value = attribute.value();
            const bool mayBePath = value.find('.') != std::string::npos && !value.starts_with('/') &&
                                   attribute.name() != "name" && attribute.name() != "id";
            if (const auto found = mayBePath ? finder.find(from, value) : std::nullopt)
                document.set(*node, attribute.name(),
                             found->lexically_normal().lexically_relative(to).native());
        }
    }
}

} // namespace

fs::path projectFolderOf(const fs::path& file) {
    std::error_code absent;
    for (fs::path folder = file.parent_path(); folder != folder.parent_path();
         folder = folder.parent_path()) {
        if (fs::exists(folder / "project.xml", absent)) return folder;
    }
    return file.parent_path();
}

OpenFile::OpenFile(const fs::path& path, const std::string& program, std::unique_ptr<Companions> companions)
    : path_(fs::weakly_canonical(fs::absolute(path))),
      companions_(std::move(companions)),
      recovery_(program) {
    reload();
}

std::string OpenFile::name() const {
    return isUntitled ? fmt::format("Untitled ({})", toUtf8(path_.stem().native()))
                      : toUtf8(path_.filename().native());
}

std::string OpenFile::readDisk() {
    stamp_ = FileStamp::of(path_);
    return std::string(asText(orThrow(MappedFile::open(path_, MappedFile::Mode::Copy), path_).bytes()));
}

bool OpenFile::changedOnDisk() {
    if (isUntitled) return false;
    if (companions_ && companions_->changedOnDisk()) return true;
    if (FileStamp::of(path_) == stamp_) return diskDiffers_;
    try {
        return diskDiffers_ = readDisk() != savedBytes_;
    } catch (const InputError&) {
        return diskDiffers_ = true;
    }
}

void OpenFile::reload() {
    std::string content = readDisk();
    const auto reloadCompanions = [&] {
        if (companions_) companions_->reload(*document_);
    };
    if (!replaceContent(content, reloadCompanions) && document_)
        throw InputError(errors_[0].place, "{}", errors_[0].message);
    savedBytes_ = std::move(content);
    diskDiffers_ = false;
    if (document_) savedState_ = document_->state();
}

void OpenFile::ignoreDiskChange() {
    if (companions_) companions_->ignoreDiskChange();
    diskDiffers_ = false;
    savedState_.reset();
    protectedRevision_ = UINT64_MAX;
}

bool OpenFile::recover(const RecoveryCopy::Orphan& orphan) {
    // A file that is broken now has no document for the step to be in.
    if (!document_ && !replaceContent(orphan.content)) return false;
    return replaceContent(orphan.content, [&] {
        if (companions_) companions_->recover(orphan.companions, *document_);
    });
}

bool OpenFile::replaceContent(std::string_view content, const std::function<void()>& inSameStep) {
    Diagnostics diagnostics;
    recordFailures(path_, diagnostics, [&] {
        if (document_) {
            document_->finishStep();
            document_->nameStep("replacing the content");
            document_->replaceAll(asBytes(content), path_);
            if (inSameStep) inSameStep();
            return document_->finishStep();
        }
        document_.emplace(asBytes(content), path_);
        savedState_.reset();
        protectedRevision_ = UINT64_MAX;
    });
    errors_ = diagnostics.all();
    return errors_.empty();
}

/// No file is replaced until all are on the disk. If the editor dies between two, the copy for crashes mends
/// that.
Status OpenFile::writeAll(const fs::path& target, std::string_view content) {
    Companions::Files files =
        companions_ ? companions_->unsavedFiles(*document_, target.parent_path()) : Companions::Files();
    if (!files.empty()) (void)protect();
    files.emplace_back(target, ByteVector(asBytes(content).begin(), asBytes(content).end()));
    std::vector<StagedFile> staged;
    for (const auto& [path, bytes] : files) {
        // Renaming over a file would get round its being read-only.
        const bool isReadOnly = access(path.c_str(), F_OK) == 0 && access(path.c_str(), W_OK) != 0;
        Result<StagedFile> file = isReadOnly ? Error{"it is read-only; make it writable, or use Save as"}
                                             : StagedFile::write(path, bytes);
        if (!file) return Error{(path == target ? "" : path.native() + ": ") + file.error().message};
        staged.push_back(std::move(*file));
    }
    for (size_t index = 0; index < files.size(); ++index) {
        if (Status committed = staged[index].commit(); !committed) return committed;
        if (index + 1 < files.size()) companions_->noteSaved(files[index].first);
    }
    return {};
}

Status OpenFile::saveAs(const fs::path& path) {
    const fs::path target = fs::weakly_canonical(fs::absolute(path));
    document_->finishStep();
    const uint64_t before = document_->state();
    document_->nameStep("changing paths for the new file");
    if (companions_) companions_->prepareToSave(*document_, path_, target);
    if (target.parent_path() != path_.parent_path())
        rebasePaths(*document_, path_.parent_path(), target.parent_path());
    document_->finishStep();
    document_->nameStep("");
    std::string content = document_->tree().bytes();
    if (Status written = writeAll(target, content); !written) {
        if (document_->state() != before) document_->undo();
        return written;
    }
    path_ = target;
    isUntitled = false;
    savedBytes_ = std::move(content);
    savedState_ = document_->state();
    stamp_.reset();
    recovery_.discard();
    return {};
}

Status OpenFile::protect() {
    if (isProtected()) return {};
    protectedRevision_ = document_->revision();
    if (isDirty())
        return recovery_.write(path_, document_->tree().bytes(), companions_ ? companions_->changes() : "");
    recovery_.discard();
    return {};
}

void OpenFile::standIn(Conversion& conversion) {
    if (!scratch_) scratch_.emplace(fs::temp_directory_path());
    const fs::path copy = scratch_->path() / "unsaved.xml";
    StagedFile file = orThrow(StagedFile::create(copy), copy);
    orThrow(file.append(asBytes(document_->tree().bytes())), copy);
    orThrow(file.commit(), copy);
    conversion.files.standIns[path_] = copy;
}

} // namespace kiln
