#include "tools/chunkdump/export.h"

#include "formats/vertex.h"
#include "runtime/anim/root_motion.h"
#include "runtime/anim/sampling.h"
#include "runtime/anim/skinning.h"
#include "runtime/core/color.h"
#include "tools/common/text.h"
#include "tools/textureconv/block_codec.h"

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
    explicit ObjWriter(const PosedModel& posed) : posed_(posed), model_(posed.model) {}

    std::string run() {
        for (const MeshInstance& instance : model_.instances) {
            if (instance.lodLevel > 0) continue;
            const Mesh& mesh = model_.meshes[instance.mesh];
            deformation_.compute(model_, instance, posed_.matrices, posed_.pose.channels);
            write("o {}\n", objName(model_.text(model_.nodes[instance.node].name)));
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
        return std::move(text_);
    }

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

    const PosedModel& posed_;
    const ModelView& model_;
    Deformation deformation_;
    std::string text_;
    size_t firstVertex_ = 1;
    size_t firstUv_ = 1;
};

void restoreNormalZ(Image& image) {
    for (Pixel& pixel : image.pixels) {
        const glm::vec2 flat = glm::vec2(pixel) / 127.5F - 1.0F;
        pixel.b = unitToByte(std::sqrt(std::max(1 - glm::dot(flat, flat), 0.0F)) * 0.5F + 0.5F);
    }
}

} // namespace

PosedModel::PosedModel(const ModelView& view) : model(view), pose(view), matrices(view.nodes.size()) {
    computeModelMatrices(model.nodes, pose.locals, matrices);
}

PosedModel::PosedModel(const ModelView& view, const Clip& clip, float time) : PosedModel(view) {
    sampleClip(model, clip, time, pose);
    computeModelMatrices(model.nodes, pose.locals, matrices);
    const glm::mat4 travel = toMatrix(rootMotionBetween(model, clip, 0, time));
    for (glm::mat4& matrix : matrices) matrix = travel * matrix;
}

std::string exportObj(const PosedModel& posed) {
    return ObjWriter(posed).run();
}

std::string listJoints(const PosedModel& posed, bool allNodes) {
    const auto isJoint = [](const Node& node) { return (node.flags & kNodeJoint) != 0; };
    allNodes = allNodes || std::ranges::none_of(posed.model.nodes, isJoint);
    std::string text;
    for (size_t index = 0; index < posed.matrices.size(); ++index) {
        const Node& node = posed.model.nodes[index];
        const glm::vec3 at = posed.matrices[index][3];
        if (allNodes || isJoint(node))
            text += fmt::format("{}\t{:.7f}\t{:.7f}\t{:.7f}\n", onOneLine(posed.model.text(node.name)), at.x,
                                at.y, at.z);
    }
    return text;
}

Image exportImage(const TextureView& texture, uint32_t level) {
    const TextureInfo& info = texture.info;
    const auto width = int(levelExtent(info.width, level));
    const auto height = int(levelExtent(info.height, level));
    Image sheet(width * int(info.faceCount), height);
    for (uint32_t face = 0; face < info.faceCount; ++face) {
        const Image image = decodeBlocks(texture.image(level, face), info.format, width, height);
        for (int y = 0; y < height; ++y) std::copy_n(&image.at(0, y), width, &sheet.at(int(face) * width, y));
    }
    if ((info.flags & kTextureNormalMap) && info.format == PixelFormat::Bc5) restoreNormalZ(sheet);
    return sheet;
}

} // namespace kiln
