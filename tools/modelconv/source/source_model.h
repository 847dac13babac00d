#pragma once

#include <functional>

#include "formats/attachments.h"
#include "formats/clip.h"
#include "tools/common/text.h"
#include "tools/modelconv/source/source_material.h"
#include "tools/modelconv/source/source_mesh.h"

// What every importer gives and the builder takes: metres, Y up, parents before children.
namespace kiln {

struct SourceNode {
    std::string name;
    uint32_t parent = kNone;
    uint32_t flags = 0;
    Transform local;
};

struct SourceChannel {
    std::string name;
    float restValue = 0;
};

struct SourceInstance {
    uint32_t node = 0;
    uint32_t mesh = 0;
    std::vector<uint32_t> materials; ///< A slot beyond these gets a plain grey one.
    glm::mat4 meshToNode{1};
    uint32_t firstChannel = 0;
    uint32_t visibility = kNone;
    uint32_t lodGroup = kNone;
    uint32_t lodLevel = 0;
    float nearDistance = 0;
    float farDistance = 0;
};

struct SourcePose {
    std::vector<Transform> locals;
    std::vector<float> channels;
    RootMotion rootMotion;
};

struct SourceEvent {
    std::string name;
    double time = 0;
};

/// An animation as a function of time, so that cutting, retargeting and baking all see the exact curves.
/// Times are seconds on the art tool's timeline.
struct SourceClip {
    std::string name;
    Place place;
    double start = 0;
    double end = 0;
    double frameRate = 30;
    std::vector<double> keyTimes;  ///< Where a curve may have a corner.
    std::vector<double> stepTimes; ///< Where a value jumps.
    /// Is given the rest pose, and changes what the clip moves.
    std::function<void(double time, SourcePose& pose)> evaluate;
    bool loops = false;
    bool hasRootMotion = false;
    std::vector<SourceEvent> events;
};

struct SourceProperty {
    uint32_t node = 0;
    std::string name;
    PropertyKind kind{};
    glm::dvec3 value{0};
    std::string text;
};

struct SourceSocket {
    std::string name;
    uint32_t node = 0;
    Transform offset;
};

struct SourceCollisionShape {
    std::string name;
    uint32_t node = 0;
    std::vector<glm::vec3> points;
    std::vector<glm::uvec3> triangles;
};

struct SourceModel {
    SourcePose restPose() const;
    std::vector<glm::mat4> modelMatrices(std::span<const Transform> locals) const;

    Place place;
    std::vector<SourceNode> nodes;
    std::vector<SourceChannel> channels;
    std::vector<SourceMesh> meshes;
    std::vector<SourceInstance> instances;
    std::vector<SourceMaterial> materials;
    std::vector<SourceImage> images;
    std::vector<SourceClip> clips;
    std::vector<Camera> cameras;
    std::vector<Light> lights;
    std::vector<SourceProperty> properties;
    std::vector<SourceSocket> sockets;
    std::vector<SourceCollisionShape> collisionShapes;
    int maxTextureSize = 16384;
};

/// The matrix of one node, given those of the nodes before it.
glm::mat4 modelMatrixOf(const SourceNode& node, const Transform& local, std::span<const Transform> locals,
                        std::span<const glm::mat4> matrices);

} // namespace kiln
