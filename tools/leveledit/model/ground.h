#pragma once

#include "runtime/world/rays.h"
#include "runtime/world/terrain.h"
#include "tools/editor/model/open_file.h"
#include "tools/leveledit/model/level_files.h"

namespace kiln::leveledit {

/// A level's terrain as it is being edited, in the form that the runtime draws and queries.
class Ground {
public:
    Ground(OpenFile& file, LevelFiles& files) : file_(file), files_(files) {}

    /// After a change to <terrain>.
    void read();
    /// After strokes or their undoing. Returns the box whose heights have changed.
    std::optional<Bounds> catchUp();
    /// Brings the errors that pick levels of detail up to date, which only drawing needs.
    void measureDetail(const MapArea& area);

    /// Null if the level has no <terrain>.
    XmlNode* node() const { return node_; }
    /// Nothing if its heightmap cannot be read either.
    const std::optional<TerrainView>& view() const { return view_; }
    /// Holes count as filled.
    std::optional<float> heightAt(glm::vec3 point) const;
    glm::vec2 extent() const { return glm::vec2(view_->info.cells()) * view_->info.spacing; }
    /// Grows with each read().
    uint64_t generation() const { return generation_; }

    /// A level square around the origin, with a first layer.
    void create(int samples, float spacing);
    /// Throws InputError if the file is no heightmap.
    void import(const std::filesystem::path& heightmap, float spacing, float height);
    void addLayer();
    void removeLastLayer();
    /// It grows nowhere until it is painted.
    void addScatter(const std::string& model);
    /// The slot's image, made or turned into a PNG if need be. Throws InputError if it cannot be read.
    std::shared_ptr<TerrainMap> editable(const MapSlot& slot);

    std::shared_ptr<TerrainMap> heights;
    std::shared_ptr<TerrainMap> blend;
    std::shared_ptr<TerrainMap> holeMask;

private:
    XmlNode& obtainNode();
    void cutHoles(const MapArea& cells);
    TerrainMap blankMap(const MapSlot& slot) const;
    void leaveFormatBehind(const TerrainMap& imported);

    OpenFile& file_;
    LevelFiles& files_;
    XmlNode* node_ = nullptr;
    std::optional<TerrainView> view_;
    std::vector<TerrainTile> tiles_;
    std::vector<uint8_t> holeBits_;
    uint64_t generation_ = 0;
};

} // namespace kiln::leveledit
