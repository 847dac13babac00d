#include "formats/verifier.h"

namespace kiln {
namespace {

void verifySkeleton(const ModelView& model, Verifier& verifier) {
    verifier.each("bounds", model.bounds, [&](const Bounds& bounds) { verifier.finite(bounds); });
    verifier.each("node", model.nodes, [&](const Node& node) {
        const auto index = size_t(&node - model.nodes.data());
        verifier.require(index < kMaxNodes, "there are too many nodes");
        verifier.require(node.parent == kNone || node.parent < index, "its parent does not come before it");
        verifier.finite(model.restPose[index]);
    });
    verifier.each("channel", model.channels,
                  [&](const Channel& channel) { verifier.finite(channel.restValue); });
}

bool isFlatTexture(const ModelView& model, const AssetEntry& texture) {
    if (texture.kind != FileKind::Texture || !texture.embedded()) return texture.kind == FileKind::Texture;
    const Result<ChunkFile> file = model.textureFile(texture);
    const Result<TextureView> view = file ? TextureView::open(*file) : file.error();
    return view && view->info.faceCount == 1;
}

void verifyMaterials(const ModelView& model, Verifier& verifier) {
    verifier.each("texture", model.textures, [&](const AssetEntry& texture) {
        verifier.require(isFlatTexture(model, texture), "it is not a flat texture");
    });
    verifier.assets(model.textures, model.textureBytes);
    verifier.each("material", model.materials, [&](const Material& material) {
        verifier.finite(material.color, material.emissive, material.alphaCutoff, material.specular,
                        material.roughness, material.metalness, material.normalScale);
        verifier.require(material.alphaMode <= AlphaMode::Blend, "its alpha mode is unknown");
        for (const TextureUse& use : material.maps) {
            verifier.require(use.texture == kNone || use.texture < model.textures.size(),
                             "a texture is missing");
            verifier.require(use.uvSet < 2 && use.wrapU <= Wrap::Mirror && use.wrapV <= Wrap::Mirror,
                             "a UV set or wrap mode is unknown");
            verifier.finite(use.uvTransform);
        }
    });
    verifier.each("material slot", model.slots, [&](uint32_t material) {
        verifier.require(material < model.materials.size(), "its material is missing");
    });
}

template <class Record, class Check>
void verifyAttached(const ModelView& model, Verifier& verifier, std::string_view kind,
                    std::span<const Record> records, Check check) {
    verifier.each(kind, records, [&](const Record& record) {
        verifier.require(record.node < model.nodes.size(), "its node is missing");
        check(record);
    });
}

void verifyCollisionShape(const ModelView& model, Verifier& verifier, const CollisionShape& shape) {
    verifier.range(shape.points, model.collisionPoints.size(), "points");
    if (!verifier.range(shape.triangles, model.collisionTriangles.size(), "triangles")) return;
    for (const glm::uvec3& triangle : slice(model.collisionTriangles, shape.triangles)) {
        verifier.require(std::max({triangle.x, triangle.y, triangle.z}) < shape.points.count,
                         "a triangle's point is missing");
    }
}

void verifyAttachments(const ModelView& model, Verifier& verifier) {
    verifyAttached(model, verifier, "skin joint", model.skinJoints,
                   [&](const SkinJoint& joint) { verifier.finite(joint.meshToJoint); });
    verifyAttached(model, verifier, "camera", model.cameras, [&](const Camera& camera) {
        verifier.finite(camera.orientation, camera.verticalFov, camera.orthographicHeight, camera.aspect,
                        camera.nearPlane, camera.farPlane);
    });
    verifyAttached(model, verifier, "light", model.lights, [&](const Light& light) {
        verifier.require(light.kind <= LightKind::Ambient, "its kind is unknown");
        verifier.finite(light.color, light.intensity, light.direction, light.innerAngle, light.outerAngle);
    });
    verifyAttached(model, verifier, "property", model.properties, [&](const UserProperty& property) {
        verifier.require(property.kind <= PropertyKind::Text, "its kind is unknown");
        const bool isText = property.kind == PropertyKind::Text;
        verifier.range(property.value, isText ? model.strings.size() : model.propertyNumbers.size(),
                       "values");
        verifier.require(isText || property.value.count == (property.kind == PropertyKind::Vector ? 3 : 1),
                         "it has the wrong number of values");
    });
    verifier.each("property value", model.propertyNumbers,
                  [&](double value) { verifier.require(std::isfinite(value), "it is not finite"); });
    verifyAttached(model, verifier, "socket", model.sockets,
                   [&](const Socket& socket) { verifier.finite(socket.offset); });
    verifyAttached(model, verifier, "collision shape", model.collisionShapes,
                   [&](const CollisionShape& shape) { verifyCollisionShape(model, verifier, shape); });
    verifier.each("collision point", model.collisionPoints,
                  [&](const glm::vec3& point) { verifier.finite(point); });
}

} // namespace

Status verifyModel(const ModelView& model) {
    Verifier verifier({model.strings.data(), model.strings.size()});
    verifySkeleton(model, verifier);
    verifyMaterials(model, verifier);
    verifyAttachments(model, verifier);
    verifyMeshes(model, verifier);
    verifyClips(model, verifier);
    return verifier.status();
}

} // namespace kiln
