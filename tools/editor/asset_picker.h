#pragma once

#include "formats/container.h"
#include "tools/editor/viewport.h"

namespace kiln {

/// The files below `project` that bake to this kind, in order.
std::vector<std::filesystem::path> findSources(FileKind kind, const std::filesystem::path& project);

/// A dialog that shows a project's files of one kind, with pictures.
class AssetPicker {
public:
    /// What is chosen counts from `base`, and is empty for none.
    void open(FileKind kind, const std::filesystem::path& project, std::filesystem::path base,
              std::function<void(const std::string&)> onChosen);
    void draw();
    /// Whether pictures are still to be made.
    bool isBusy() const { return isBusy_; }

private:
    bool drawContent();
    bool drawTile(const std::filesystem::path& path);
    /// Null if it has none, or none yet.
    const Picture* thumbnail(const std::filesystem::path& path);
    void makeModelPicture(const std::filesystem::path& path, Picture& picture);

    FileKind kind_{};
    std::filesystem::path base_;
    std::vector<std::filesystem::path> files_;
    std::function<void(const std::string&)> onChosen_;
    std::optional<std::string> chosen_;
    std::string search_;
    std::map<std::filesystem::path, std::optional<Picture>> thumbnails_;
    std::optional<Renderer> renderer_;
    bool isBusy_ = false;
};

} // namespace kiln
