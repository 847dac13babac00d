#include "tools/chunkdump/export.h"

#include "runtime/anim/root_motion.h"
#include "runtime/anim/sampling.h"
#include "runtime/core/color.h"
#include "tools/common/text.h"
#include "tools/textureconv/block_codec.h"

namespace kiln {
namespace {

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
