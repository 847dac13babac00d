#include "tools/chunkdump/level_map.h"

#include "runtime/core/color.h"
#include "runtime/world/paths.h"
#include "runtime/world/rays.h"
#include "tools/chunkdump/canvas.h"
#include "tools/chunkdump/export.h"
#include "tools/common/parallel.h"

namespace kiln {
namespace {

constexpr int kLegendHeight = 22;
constexpr Pixel kPaper(24, 26, 31, 255);
constexpr Pixel kInk(240, 240, 240, 255);
constexpr Pixel kNavmeshInk(60, 150, 255, 255);
constexpr Pixel kPatrolInk(255, 90, 30, 255);
constexpr Pixel kTimedInk(60, 240, 240, 255);
constexpr Pixel kRoomInk(255, 225, 90, 255);
constexpr Pixel kTriggerInk(255, 90, 220, 255);

Pixel faded(Pixel color, uint8_t opacity) {
    return {color.r, color.g, color.b, opacity};
}

/// The terrain's colour without the detail of its textures.
class GroundPaint {
public:
    GroundPaint(const LevelView& level, AssetFinder* finder) : terrain_(level.terrain()) {
        const auto decode = [&](uint32_t asset, bool smallest) {
            const Result<ChunkFile> file =
                asset != kNone ? openAsset(level.assets[asset], level.assetBytes, finder) : Error{};
            const Result<TextureView> texture = file ? TextureView::open(*file) : file.error();
            return texture ? exportImage(*texture, smallest ? texture->info.levelCount - 1 : 0)
                           : Image(1, 1, Pixel(smallest ? 255 : 0));
        };
        if (!terrain_) return;
        blend_ = decode(terrain_->info.blendMap, false);
        for (const TerrainLayer& layer : terrain_->info.layers) {
            if (layer.tileSize > 0)
                layers_.push_back(layer.color *
                                  srgbToLinear(glm::vec3(decode(layer.texture, true).pixels[0]) / 255.0F));
        }
    }

    glm::vec3 at(glm::vec3 point) const {
        const Bounds box = terrainBounds(*terrain_);
        const glm::vec3 share =
            glm::clamp((point - box.min) / glm::max(box.max - box.min, 1e-6F), 0.0F, 1.0F);
        if (layers_.empty())
            return glm::mix(glm::vec3(0.1F, 0.24F, 0.08F), glm::vec3(0.6F, 0.5F, 0.36F), share.y);
        const auto pixel = [](float along, int size) { return along > 0 ? int(along * float(size)) : 0; };
        const glm::vec4 weights =
            glm::vec4(blend_.clamped(pixel(share.x, blend_.width), pixel(share.z, blend_.height))) / 255.0F;
        glm::vec3 color = layers_[0];
        for (size_t layer = 1; layer < layers_.size(); ++layer)
            color += (layers_[layer] - layers_[0]) * weights[int(layer) - 1];
        return color;
    }

private:
    std::optional<TerrainView> terrain_;
    Image blend_;
    std::vector<glm::vec3> layers_;
};

class MapDrawer {
public:
    MapDrawer(const LevelView& level, int longestSide) : level_(level) {
        const Bounds& box = level.info().bounds;
        const glm::vec2 extent(box.max.x - box.min.x, box.max.z - box.min.z);
        const float longest = std::min(std::max(extent.x, extent.y), 1e12F);
        const float margin = level.terrain() && longest > 0 ? 0 : std::max(longest, 0.0F) * 0.1F + 2;
        origin_ = glm::vec2(box.min.x, box.min.z) - margin;
        scale_ = float(longestSide) / (std::max(longest, 0.0F) + 2 * margin);
        size_ = glm::clamp(glm::round((extent + 2 * margin) * scale_), 1.0F, float(longestSide));
        image_ = Image(size_.x, size_.y + kLegendHeight, kPaper);
    }

    Image run(uint32_t walker, AssetFinder* finder) {
        drawGround(GroundPaint(level_, finder));
        if (walker < level_.walkers.size()) drawNavmesh(level_.walkers[walker]);
        drawScatter();
        drawRooms();
        for (const Path& path : level_.paths) drawPath(path);
        drawEntities();
        drawLegend();
        return std::move(image_);
    }

private:
    glm::vec2 toPixels(glm::vec3 point) const { return (glm::vec2(point.x, point.z) - origin_) * scale_; }

    void drawGround(const GroundPaint& paint) {
        const glm::vec3 towardLight = glm::normalize(glm::vec3(-1, 1.3F, -1));
        parallelFor(size_t(size_.y), [&](size_t row) {
            for (int column = 0; column < size_.x; ++column) {
                const glm::vec2 point = origin_ + (glm::vec2(column, row) + 0.5F) / scale_;
                const Ray ray{{point.x, level_.info().bounds.max.y + 1, point.y}};
                const std::optional<RayHit> hit = castRay(level_, ray);
                if (!hit) continue;
                const glm::vec3 color = (hit->placement == kNone ? paint.at(ray.at(hit->distance))
                                                                 : glm::vec3(0.4F, 0.37F, 0.33F)) *
                                        (0.2F + std::max(glm::dot(hit->normal, towardLight), 0.0F));
                for (int channel = 0; channel < 3; ++channel)
                    image_.at(column, int(row))[channel] = unitToByte(linearToSrgb(color[channel]));
            }
        });
    }

    void drawNavmesh(const Walker& walker) {
        for (const Range tile : slice(level_.navTiles, walker.tiles)) {
            level_.navTile(tile).forEachTriangle([&](const Triangle& corners, glm::bvec3 onOutline) {
                const std::array flat{toPixels(corners[0]), toPixels(corners[1]), toPixels(corners[2])};
                canvas_.triangle(flat, faded(kNavmeshInk, 70));
                for (int edge = 0; edge < 3; ++edge) {
                    if (onOutline[edge])
                        canvas_.line(flat[edge], flat[(edge + 1) % 3], 0.6F, {20, 70, 160, 50});
                }
            });
        }
    }

    /// What collides is part of the ground already, but a tree's crown is wider than its trunk.
    void drawScatter() {
        for (const Placement& placement : level_.placements) {
            const float radius = (placement.bounds.max.x - placement.bounds.min.x) * scale_ * 0.25F;
            if (placement.entity == kNone && placement.drawDistance == 0)
                canvas_.dot(toPixels(placement.toWorld[3]), radius, {10, 40, 20, 110});
        }
    }

    void drawOutline(const glm::mat4& matrix, const Bounds& box, float width, Pixel color) {
        const auto corner = [&](int index) {
            return toPixels(matrix * glm::vec4(index % 4 < 2 ? box.min.x : box.max.x, 0,
                                               (index + 1) % 4 < 2 ? box.min.z : box.max.z, 1));
        };
        for (int index = 0; index < 4; ++index) canvas_.line(corner(index), corner(index + 1), width, color);
    }

    void drawRooms() {
        for (const Room& room : level_.rooms) {
            const bool isCell = room.bounds.max.y - room.bounds.min.y > 1e9F;
            if (room.bounds.max.x - room.bounds.min.x > 1e9F) continue;
            drawOutline(glm::mat4(1), room.bounds, isCell ? 1 : 2, faded(kRoomInk, isCell ? 50 : 255));
            if (!isCell) label(toPixels(room.bounds.min) + glm::vec2(0, 9), level_.text(room.name), kRoomInk);
        }
    }

    void drawPath(const Path& path) {
        const std::span<const PathPoint> points = slice(level_.pathPoints, path.points);
        if (path.kind == PathKind::Timed)
            return forEachPathLine(path, points, [&](glm::vec3 from, glm::vec3 to) {
                canvas_.line(toPixels(from), toPixels(to), 1.6F, kTimedInk);
            });
        const bool closes = path.kind == PathKind::Cycle || path.kind == PathKind::Roam;
        for (size_t index = 0; index < points.size(); ++index) {
            const glm::vec2 here = toPixels(points[index].position);
            canvas_.dot(here, 3, kPatrolInk);
            if (index > 0 || closes)
                canvas_.line(toPixels(points[(index + points.size() - 1) % points.size()].position), here,
                             path.kind == PathKind::Roam ? 0.7F : 1.6F, kPatrolInk);
        }
    }

    void drawEntities() {
        const uint32_t group = findByName(level_.types, "Group");
        const uint32_t trigger = findByName(level_.types, "Trigger");
        const float radius = level_.entities.size() > 2000 ? 1 : 2.5F;
        for (const Entity& entity : level_.entities) {
            const glm::vec3 half = level_.isA(entity.type, trigger)
                                       ? level_.value<glm::vec3>(entity.type, entity.record, "size") / 2.0F
                                       : glm::vec3(0);
            if (half != glm::vec3(0)) drawOutline(entity.toWorld, {-half, half}, 1.4F, kTriggerInk);
            if (entity.type == group) continue;
            canvas_.dot(toPixels(entity.toWorld[3]), radius + 1, kPaper);
            canvas_.dot(toPixels(entity.toWorld[3]), radius, kInk);
        }
        for (const Entity& entity : level_.entities) {
            if (entity.parent == kNone && level_.entities.size() <= 2000)
                label(toPixels(entity.toWorld[3]), level_.text(entity.name), kInk);
        }
    }

    /// Left out if it would cover an earlier one.
    void label(glm::vec2 point, std::string_view text, Pixel color) {
        const glm::vec2 corner = point + glm::vec2(6, -5);
        const Bounds box{{corner - 1.0F, 0}, {corner + Canvas::textSize(text) + 1.0F, 0}};
        if (std::ranges::any_of(labels_, [&](const Bounds& other) { return overlaps(box, other); })) return;
        labels_.push_back(box);
        canvas_.box(box.min, box.max, faded(kPaper, 170));
        canvas_.text(corner + 1.0F, text, color);
    }

    void drawLegend() {
        canvas_.box({0, size_.y}, {image_.width, image_.height}, kPaper);
        glm::vec2 pen(8, size_.y + 7);
        const auto write = [&](std::string_view text) {
            canvas_.text(pen, text, kInk);
            pen.x += Canvas::textSize(text).x + 18;
        };
        for (const auto& [name, color] : {std::pair("entity", kInk),
                                          {"patrol", kPatrolInk},
                                          {"timed path", kTimedInk},
                                          {"trigger", kTriggerInk},
                                          {"room", kRoomInk},
                                          {"navmesh", kNavmeshInk}}) {
            canvas_.dot(pen + 4.0F, 4, color);
            pen.x += 12;
            write(name);
        }
        const glm::vec2 end = origin_ + glm::vec2(size_) / scale_;
        write(fmt::format("x {:.0f} to {:.0f} m across, z {:.0f} to {:.0f} m down", origin_.x, end.x,
                          origin_.y, end.y));
    }

    const LevelView& level_;
    glm::vec2 origin_{0};
    float scale_ = 1;
    glm::ivec2 size_{1};
    Image image_;
    Canvas canvas_{image_};
    std::vector<Bounds> labels_;
};

} // namespace

Image drawLevelMap(const LevelView& level, int longestSide, uint32_t walker, AssetFinder* finder) {
    return MapDrawer(level, longestSide).run(walker, finder);
}

} // namespace kiln
