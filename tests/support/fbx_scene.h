#pragma once

#include <map>

#include "tests/support/fbx_writer.h"
#include "tools/modelconv/source/source_model.h"

namespace kiln::test {

using FbxProperties = std::map<std::string, Doubles>;

constexpr int64_t kFbxSecond = 46'186'158'000;

enum FbxKeyFlags : int32_t {
    kFbxHold = 0x2,
    kFbxHoldNext = 0x102,
    kFbxLinear = 0x4,
    kFbxCubicAuto = 0x108,
    kFbxCubicClamped = 0x6108,
    kFbxCubicTcb = 0x208,
    kFbxCubicUser = 0x408,
    kFbxCubicWeighted = 0x3000408,
};

struct FbxKey {
    double seconds = 0;
    float value = 0;
    int32_t flags = kFbxLinear;
    glm::vec2 slopes{0}; ///< Out of this key, and into the next.
    glm::vec2 weights{0.3333F};
};

/// Builds a small FBX scene, in metres with Y up unless changed. Objects are known by number; 0 is the scene.
class FbxScene {
public:
    explicit FbxScene(int version = 7400);

    int64_t add(const std::string& type, const std::string& name, const std::string& subtype,
                const FbxProperties& properties = {});
    FbxRecord& record(int64_t object) { return root["Objects"].children[size_t(object - 1)]; }
    void set(FbxRecord& owner, const std::string& property, std::vector<FbxValue> values,
             const std::string& type = "Number", const std::string& flags = "A") const;
    void connect(int64_t source, int64_t target, const std::string& property = "");

    int64_t addNode(const std::string& name, const FbxProperties& properties = {}, int64_t parent = 0,
                    const std::string& subtype = "LimbNode");
    /// Returns what holds the polygons: a Geometry, or in version 6 the node. The default is a unit square
    /// facing +Z.
    int64_t addMesh(int64_t node, Doubles points = {0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0},
                    Ints corners = {0, 1, 2, ~3});
    FbxRecord& addLayer(int64_t mesh, const std::string& kind, const std::string& mapping,
                        const std::string& array, FbxValue values, const std::string& indexArray = "",
                        Ints indices = {});
    int64_t addCluster(int64_t skin, int64_t joint, Ints points, Doubles weights,
                       const glm::mat4& meshToJoint = glm::mat4(1));

    /// Returns the take's base layer.
    int64_t addTake(const std::string& name, double start, double end);
    int64_t addAnimationLayer(const FbxProperties& properties);
    /// Returns the curve.
    int64_t animate(int64_t layer, int64_t object, const std::string& property, const std::string& component,
                    const std::vector<FbxKey>& keys);

    std::string write(FbxEncoding encoding = FbxEncoding::Ascii) const {
        return writeFbx(root, version_, encoding);
    }
    SourceModel import(FbxEncoding encoding = FbxEncoding::Ascii);

    FbxRecord root;
    Diagnostics diagnostics;

private:
    FbxValue reference(int64_t object);

    int version_;
    int64_t lastTake_ = 0;
};

} // namespace kiln::test
