#include "runtime/player/content.h"

namespace kiln {

Result<std::unique_ptr<Content>> Content::open(const ContentRequest& request) {
    auto content = std::make_unique<Content>();
    content->stamp = request.stamp();
    Result<AssetFile> file = AssetFile::openVerified(
        request.path, request.mayChange ? MappedFile::Mode::Copy : MappedFile::Mode::Map);
    if (!file) return file.error();
    content->file_ = std::move(*file);
    content->shown = content->file_.chunks();
    content->title = request.path.filename();
    const FileKind kind = content->shown.kind();
    if (kind != FileKind::Model && kind != FileKind::Texture && kind != FileKind::Level && kind != FileKind::Effect)
        return Error{
            "it is not a model, texture or level, so there is nothing to see; list it with chunkdump"};
    return content;
}

} // namespace kiln
