#pragma once

#include "tools/leveledit/scene_renderer.h"

namespace kiln::leveledit {

/// The classes, prefabs and models that can be put in the level, with pictures.
class Palette {
public:
    Palette(Workbench& bench, SceneRenderer& renderer) : bench_(bench), renderer_(renderer) {}

    /// For the row of tabs.
    void drawFilter();
    void draw();
    /// Whether a picture in view waits for its models.
    bool isWaiting() const { return isWaiting_; }
    /// Whether such a picture can now be made.
    bool hasNews() const;

private:
    struct Tile {
        Ingredient ingredient;
        std::string label;
        std::string help;
        std::vector<std::string> models;
        std::optional<Picture> picture;
        bool isWanted = false;
    };

    void listTiles();
    bool isReady(const Tile& tile) const;
    void drawTile(Tile& tile);
    void drawPicture(Tile& tile, glm::vec2 low, glm::vec2 high);

    Workbench& bench_;
    SceneRenderer& renderer_;
    std::vector<Tile> tiles_;
    std::string search_;
    std::optional<Ingredient::Kind> onlyKind_;
    uint64_t listedRevision_ = 0;
    bool isWaiting_ = false;
    bool hasPainted_ = false;
};

} // namespace kiln::leveledit
