#pragma once

#include <map>
#include <optional>

#include "runtime/anim/skinning.h"
#include "runtime/render/environment.h"
#include "runtime/render/frame.h"
#include "runtime/render/gpu_model.h"
#include "runtime/render/program.h"
#include "runtime/render/quality.h"

namespace kiln {

class GpuTerrain;

struct DrawOptions {
    std::optional<uint32_t>
        level; ///< If unset, each mesh gets the coarsest that strays by less than a pixel.
    bool seen = true;
    bool castsShadow = true;
};

struct RenderStats {
    uint32_t drawCalls = 0;
    size_t triangles = 0;
    uint32_t lights = 0;
};

/// Draws posed models and a terrain under a sun. Skinning and blend shapes run on the GPU.
class Renderer {
public:
    Renderer();

    void begin(const Frame& frame, const View& view);
    /// `matrices` lead from each node to the world.
    void add(const GpuModel& gpu, std::span<const glm::mat4> matrices, std::span<const float> channels,
             DrawOptions options = {});
    void add(GpuTerrain& terrain) { terrain_ = &terrain; }
    /// Returns the number of triangles in view.
    size_t draw(const Environment& environment);

    Quality quality() const { return quality_; }
    void setQuality(Quality quality) { quality_ = quality; }
    /// Of all views since the last call.
    RenderStats takeStats() { return std::exchange(stats_, {}); }

private:
    enum class Pass { Shadow, Color, Wireframe };

    struct Draw {
        const GpuModel* gpu;
        const MeshInstance* instance;
        const MeshPart* part;
        const Material* material;
        int firstJoint;
        int firstShape;
        float distance;
        bool mirrored;
        bool seen;
        bool castsShadow;
        int copies = 1; ///< Their joints follow each other.
    };

    void addInstance(const GpuModel& gpu, const MeshInstance& instance, DrawOptions options);
    void sortAndMergeDraws();
    size_t drawTerrain(Pass pass, const Environment& environment);
    void drawSky(const Environment& environment);
    void drawShadowMap(const Environment& environment);
    void drawGround(const Environment& environment, const Ground& ground);
    void drawParts(Pass pass, const Environment& environment, bool blended);
    Program& programFor(Pass pass, const Mesh& mesh, const Material& material);
    void setLighting(Program& program, const Environment& environment) const;
    static void setMaterial(Program& program, const GpuModel& gpu, const Mesh& mesh,
                            const Material& material);
    static void drawTriangles(Program& program, const Draw& draw);

    Quality quality_ = Quality::High;
    RenderStats stats_;
    const Frame* frame_ = nullptr;
    View view_;
    GpuTerrain* terrain_ = nullptr;
    size_t triangles_ = 0;
    glm::mat4 worldToSun_{1};
    float shadowTexelSize_ = 0;
    Deformation deformation_;
    std::vector<glm::vec4> deformationTexels_;
    std::vector<Draw> draws_;

    GlBuffer deformationBuffer_;
    GlTexture deformationTexture_;
    GlTexture shadowMap_;
    GlFramebuffer shadowFramebuffer_;
    GlVertexArray noVertices_;
    Program groundProgram_;
    Program skyProgram_;
    std::map<std::array<uint32_t, 7>, Program> meshPrograms_;
};

} // namespace kiln
