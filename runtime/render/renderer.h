#pragma once

#include <map>
#include <optional>

#include "runtime/anim/skinning.h"
#include "runtime/render/frame.h"
#include "runtime/render/gpu_model.h"
#include "runtime/render/program.h"

namespace kiln {

struct View {
    glm::vec3 eye{0};
    glm::mat4 worldToView{1};
    glm::mat4 projection{1};
};

/// A disc with a grid on it, which catches shadows.
struct Ground {
    glm::vec3 centre{0};
    float radius = 1;
    glm::mat4 worldToGrid{1}; ///< The bold lines are 1 apart.
};

struct Environment {
    glm::vec3 towardSun = glm::normalize(glm::vec3(0.62F, 0.85F, 0.42F));
    glm::vec3 sunColor{0.95F, 0.89F, 0.78F};
    glm::vec3 skyColor{0.42F, 0.47F, 0.56F};
    glm::vec3 bounceColor{0.2F, 0.18F, 0.16F};
    glm::vec3 background{0.045F, 0.052F, 0.066F};
    Bounds shadowCasters;
    std::optional<Ground> ground;
    bool wireframe = false;
};

/// Draws posed models under a sun. Skinning and blend shapes run on the GPU.
class Renderer {
public:
    Renderer();

    void begin(const Frame& frame, const View& view);
    /// `matrices` lead from each node to the world. With no `level`, each mesh gets the coarsest that strays
    /// by less than a pixel. Returns the number of triangles.
    size_t add(const GpuModel& gpu, std::span<const glm::mat4> matrices, std::span<const float> channels,
               std::optional<uint32_t> level = {});
    void draw(const Environment& environment);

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
    };

    size_t addInstance(const GpuModel& gpu, const MeshInstance& instance, std::optional<uint32_t> level);
    void drawShadowMap(const Environment& environment);
    void drawGround(const Environment& environment, const Ground& ground);
    void drawParts(Pass pass, const Environment& environment, bool blended);
    Program& programFor(Pass pass, const Mesh& mesh, const Material& material);
    void setLighting(Program& program, const Environment& environment) const;
    static void setMaterial(Program& program, const GpuModel& gpu, const Mesh& mesh,
                            const Material& material);
    static void drawTriangles(Program& program, const Draw& draw);

    const Frame* frame_ = nullptr;
    View view_;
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
    std::map<std::array<uint32_t, 7>, Program> meshPrograms_;
};

} // namespace kiln
