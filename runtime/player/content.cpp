#include "runtime/player/content.h"

namespace kiln {

Result<ChunkFile> Content::openAlone(const ContentRequest& request) {
    Result<AssetFile> file = AssetFile::openVerified(
        request.path, request.mayChange ? MappedFile::Mode::Copy : MappedFile::Mode::Map);
    if (!file) return file.error();
    if (!request.level.empty() || !request.asset.empty())
        return Error{"it is not a pack; leave out --level and --asset"};
    file_ = std::move(*file);
    title = request.path.filename();
    return file_.chunks();
}

Result<ChunkFile> Content::openInPack(const ContentRequest& request) {
    Result<Pack> opened = Pack::open(request.path);
    if (!opened) return opened.error();
    pack_ = std::move(*opened);
    finder = &pack_;
    if (request.mayChange) pack_.addLiveAssets(request.path);
    const PackView& view = pack_.view();
    title = request.asset.empty() ? view.text(view.info.title) : request.asset;
    if (!request.asset.empty()) return pack_.find(request.asset);
    if (!request.level.empty() || view.info.startLevel == kNone) return pack_.findLevel(request.level);
    return pack_.find(view.assets[view.levels[view.info.startLevel].asset].name.hash);
}

Result<std::unique_ptr<Content>> Content::open(const ContentRequest& request) {
    auto content = std::make_unique<Content>();
    content->stamp = request.stamp();
    const Result<AssetFile> peeked = AssetFile::open(request.path);
    const Result<ChunkFile> shown = peeked && peeked->chunks().kind() == FileKind::Pack
                                        ? content->openInPack(request)
                                        : content->openAlone(request);
    if (!shown) return shown.error();
    content->shown = *shown;
    const FileKind kind = content->shown.kind();
    if (kind != FileKind::Model && kind != FileKind::Texture && kind != FileKind::Level &&
        kind != FileKind::Effect)
        return Error{
            "it is not a model, texture or level, so there is nothing to see; list it with chunkdump"};
    return content;
}

} // namespace kiln
