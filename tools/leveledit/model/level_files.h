#pragma once

#include "tools/editor/model/companions.h"
#include "tools/leveledit/model/asset_store.h"
#include "tools/leveledit/model/terrain_map.h"

namespace kiln::leveledit {

/// An attribute that names one of a terrain's images, or could.
struct MapSlot {
    XmlNode* node;
    const char* attribute;
    MapKind kind;
};

/// Null if there is none.
XmlNode* firstChildNamed(const XmlNode& parent, std::string_view name);
std::vector<XmlNode::Ptr> childrenNamed(const XmlNode& parent, std::string_view name);

/// What is edited with a level: its terrain's images, and the files of prefabs that overrides are applied to.
class LevelFiles : public Companions {
public:
    /// Null if it names none, or one that cannot be read. `folder` is the level's.
    std::shared_ptr<TerrainMap> map(const MapSlot& slot, const std::filesystem::path& folder);
    /// Gives the map a file of its own, named after the level, and makes the slot name that.
    std::shared_ptr<TerrainMap> adopt(Document& document, const MapSlot& slot, TerrainMap map,
                                      const std::filesystem::path& level,
                                      const std::filesystem::path& otherFolder = {});
    /// Changes another XML file, as part of the level's open step. Throws InputError.
    void editText(Document& level, const std::filesystem::path& path,
                  const std::function<void(Document&)>& edit);
    UnsavedFiles editedTexts() const { return content_.texts; }
    /// With the images, for baking. A heightmap is an empty file here, since the bake is handed its samples.
    UnsavedFiles standIns();
    /// Grows when a text changes, or the files are read again.
    uint64_t generation() const { return generation_; }

    void prepareToSave(Document& document, const std::filesystem::path& from,
                       const std::filesystem::path& to) override;
    Files unsavedFiles(const Document& document, const std::filesystem::path& folder) override;
    void noteSaved(const std::filesystem::path& file) override;
    bool changedOnDisk() override;
    void reload(Document& document) override;
    void ignoreDiskChange() override;
    std::string changes() override;
    void recover(std::string_view changes, Document& document) override;

private:
    struct Content {
        std::map<std::pair<std::filesystem::path, MapKind>, std::shared_ptr<TerrainMap>> maps;
        UnsavedFiles texts;
    };

    struct OnDisk {
        std::optional<FileStamp> stamp;
        Digest digest; ///< Of a map's samples, or of a text.
    };

    std::filesystem::path pathOf(const MapSlot& slot, const std::filesystem::path& folder);
    void replaceContent(Content other, Document& document);
    bool isSaved(const std::filesystem::path& path, Digest digest) const;

    Content content_;
    std::map<std::filesystem::path, OnDisk> disk_;
    FileFinder finder_;
    std::shared_ptr<const ByteVector> nothing_ = std::make_shared<ByteVector>();
    uint64_t generation_ = 0;
};

} // namespace kiln::leveledit
