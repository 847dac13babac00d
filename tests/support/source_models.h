#pragma once

#include "tools/chunkdump/obj_export.h"
#include "tools/common/conversion.h"
#include "tools/modelconv/source/source_model.h"

namespace kiln::test {

/// A lumpy ring of 2 * segments * segments triangles, with normals and UVs.
SourceMesh makeTorus(uint32_t segments, float radius = 1);

SourceModel modelOf(SourceMesh mesh);

/// Five limbs from one root, 1.8 m or so across, and a clip "wave" that turns every joint.
SourceModel makeWavingSkeleton(uint32_t jointCount, double seconds);

/// A small model that uses every chunk of the format.
SourceModel makeModelWithEverything();

SourceClip clipOf(const std::string& name, double seconds, std::function<void(double, SourcePose&)> evaluate);

/// The exact matrices of a source clip, `time` after its start.
std::vector<glm::mat4> sourceMatrices(const SourceModel& model, const SourceClip& clip, double time);

/// A verified model in memory.
struct Baked : ModelView {
    explicit Baked(const SourceModel& source);
    explicit Baked(ByteVector file);
    Baked(const Baked&) = delete;
    Baked& operator=(const Baked&) = delete;
    ~Baked() = default;

    /// Every vertex in world space, as saved or at a time in the first clip.
    std::vector<glm::vec3> positions(std::optional<float> time = {}) const;

    Conversion conversion;
    ByteVector bytes;

private:
    void open();
};

/// Every message, a line each.
std::string messagesOf(const Diagnostics& diagnostics);

} // namespace kiln::test
