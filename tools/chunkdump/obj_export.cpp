#include "tools/chunkdump/obj_export.h"

#include "formats/vertex.h"
#include "runtime/anim/skinning.h"
#include "tools/common/text.h"

namespace kiln {
namespace {

/// A trailing backslash would join the next line to this one.
std::string objName(std::string_view name) {
    std::string word = onOneLine(name);
    std::ranges::replace_if(
        word, [](char letter) { return letter == ' ' || letter == '\\' || letter == '#'; }, '_');
    return word.empty() ? "unnamed" : word;
}

class ObjWriter {
public:
    void addModel(const PosedModel& posed, const std::string& prefix = {}) {
        model_ = posed.model;
        for (const MeshInstance& instance : model_.instances) {
            if (instance.lodLevel > 0) continue;
            const Mesh& mesh = model_.meshes[instance.mesh];
            deformation_.compute(model_, instance, posed.matrices, posed.pose.channels);
            write("o {}\n", objName(prefix + std::string(model_.text(model_.nodes[instance.node].name))));
            writeVertices(mesh);
            for (const MeshPart& part : slice(model_.parts, model_.lods[mesh.lods.first].parts)) {
                write("usemtl {}\n",
                      objName(model_.text(
                          model_.materials[model_.slots[instance.materials.first + part.slot]].name)));
                writeFaces(mesh, part);
            }
            firstVertex_ += mesh.vertexCount;
            firstUv_ += mesh.flags & kMeshUv0 ? mesh.vertexCount : 0;
        }
    }

    /// It must come first.
    void addTerrain(const TerrainView& terrain) {
        const glm::uvec2 size = terrain.info.samples;
        const glm::uvec2 cells = terrain.info.cells();
        write("o terrain\n");
        for (uint32_t at = 0; at < size.x * size.y; ++at) {
            const glm::uvec2 sample(at % size.x, at / size.x);
            const glm::vec3 point = terrain.position(sample);
            const auto across = [&](glm::uvec2 step) {
                return terrain.position(glm::min(sample + step, cells)) -
                       terrain.position(glm::max(sample, step) - step);
            };
            const glm::vec3 normal = glm::normalize(glm::cross(across({0, 1}), across({1, 0})));
            write("v {} {} {}\nvn {:.4f} {:.4f} {:.4f}\nvt {} {}\n", point.x, point.y, point.z, normal.x,
                  normal.y, normal.z, float(sample.x) / float(cells.x), 1 - float(sample.y) / float(cells.y));
        }
        for (uint32_t at = 0; at < cells.x * cells.y; ++at) {
            const uint32_t first = at / cells.x * size.x + at % cells.x + 1;
            if (terrain.isHole({at % cells.x, at / cells.x})) continue;
            write("f {0}/{0}/{0} {1}/{1}/{1} {2}/{2}/{2}\nf {0}/{0}/{0} {2}/{2}/{2} {3}/{3}/{3}\n", first,
                  first + size.x, first + size.x + 1, first + 1);
        }
        firstVertex_ = firstUv_ = size_t(size.x) * size.y + 1;
    }

    std::string finish() { return std::move(text_); }

private:
    template <class... Args>
    void write(fmt::format_string<Args...> format, Args&&... args) {
        fmt::format_to(std::back_inserter(text_), format, std::forward<Args>(args)...);
    }

    void writeVertices(const Mesh& mesh) {
        for (uint32_t index = 0; index < mesh.vertexCount; ++index) {
            const auto [position, normal] = deformation_.vertex(model_, mesh, index);
            write("v {} {} {}\nvn {:.4f} {:.4f} {:.4f}\n", position.x, position.y, position.z, normal.x,
                  normal.y, normal.z);
            if (!(mesh.flags & kMeshUv0)) continue;
            const glm::vec2 uv = VertexReader(mesh, model_.vertices(mesh), index).uv(0);
            write("vt {} {}\n", uv.x, 1 - uv.y);
        }
    }

    void writeFaces(const Mesh& mesh, const MeshPart& part) {
        const std::array order = deformation_.mirrored() ? std::array{0, 2, 1} : std::array{0, 1, 2};
        for (size_t first = 0; first < part.indices.count; first += 3) {
            text_ += 'f';
            for (const int corner : order) {
                const uint32_t index = model_.index(mesh, part.indices.first + first + corner);
                write(" {0}/{1}/{0}", firstVertex_ + index,
                      mesh.flags & kMeshUv0 ? std::to_string(firstUv_ + index) : "");
            }
            text_ += '\n';
        }
    }

    ModelView model_;
    Deformation deformation_;
    std::string text_;
    size_t firstVertex_ = 1;
    size_t firstUv_ = 1;
};

} // namespace

std::string exportObj(const PosedModel& posed) {
    ObjWriter writer;
    writer.addModel(posed);
    return writer.finish();
}

std::string exportObj(const LevelView& level, const std::string& file, AssetFinder* finder) {
    constexpr size_t kMostVertices = 20'000'000;
    size_t vertices = 0;
    const auto count = [&](size_t more) {
        vertices += more;
        if (vertices > kMostVertices)
            throw InputError({file}, "it has over 20 million vertices, too many for an OBJ file; use --png");
    };
    ObjWriter writer;
    if (const std::optional<TerrainView> terrain = level.terrain()) {
        count(size_t(terrain->info.samples.x) * terrain->info.samples.y);
        writer.addTerrain(*terrain);
    }
    const auto add = [&](uint32_t asset, const glm::mat4& toWorld, const std::string& name) {
        const ModelView model = orThrow(
            ModelView::open(orThrow(openAsset(level.assets[asset], level.assetBytes, finder), file)), file);
        for (const MeshInstance& instance : model.instances) count(model.meshes[instance.mesh].vertexCount);
        PosedModel posed(model);
        for (glm::mat4& matrix : posed.matrices) matrix = toWorld * matrix;
        writer.addModel(posed, name + "/");
    };
    for (const Entity& entity : level.entities) {
        const auto model = level.value(entity.type, entity.record, "model", kNone);
        if (model < level.assets.size()) add(model, entity.toWorld, std::string(level.text(entity.name)));
    }
    for (const Placement& placement : level.placements) {
        if (placement.entity == kNone && placement.model != kNone)
            add(placement.model, placement.toWorld, "scatter");
    }
    return writer.finish();
}

} // namespace kiln
