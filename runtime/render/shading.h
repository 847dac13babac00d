#pragma once

#include <array>
#include <map>

#include "runtime/render/environment.h"
#include "runtime/render/headless_context.h"
#include "runtime/render/pixel_area.h"
#include "runtime/render/program.h"

namespace kiln {

/// As in shaders/surface.glsl.
enum class ShadeMode : uint8_t { DepthOnly, Wire, Unlit, Simple, Full, GBuffer };

/// The most that any of a view's lamps needs of a shader.
enum class LampKinds : uint8_t { None, Points, Shaped, Shadowed };

/// The first six are for a material's maps, or whatever else a draw reads.
enum TextureUnit {
    kSunShadowUnit = 6,
    kDeformationUnit,
    kMorphUnit,
    kTerrainNormalUnit,
    kHeightUnit,
    kHoleUnit,
    kLampShadowUnit,
    kLampUnit,
    kLampTileUnit,
    kEnvironmentUnit,
    kSkyBoxUnit,
    kSceneDepthUnit,
    kReflectionUnit,
};

struct RenderStats {
    uint32_t drawCalls = 0;
    size_t triangles = 0; ///< In view. Shadows and reflections draw more.
    uint32_t lights = 0;
};

/// What all the draws of one pass have in common.
struct PassSetup {
    View view;
    PixelArea area;
    ShadeMode mode{};
    bool toneMaps = false; ///< It draws straight into the finished picture.
};

/// What the passes of one view find out for each other.
struct ViewLighting {
    glm::mat4 worldToSun{1};
    std::array<glm::vec4, 4> cascades{};
    int cascadeCount = 0;
    LampKinds lampKinds{};
    glm::vec4 tiling{0};
    glm::mat4 worldToReflection{1};
    glm::vec4 reflectionLimits{0};
    glm::vec4 mirrorPlane{0, 0, 0, 1}; ///< This one is far from every point.
    std::array<glm::vec4, 8> benders{};
    bool hasBenders = false;
};

/// Builds each shader for each kind of pass when it is first needed, and gives it the pass's uniforms.
class Shading {
public:
    static constexpr float kLampShadowNear = 0.25F;

    struct Define {
        const char* name;
        uint32_t value; ///< Below 256.
    };

    void beginPass(const PassSetup& pass);
    void setMode(ShadeMode mode) { pass_.mode = mode; }
    const PassSetup& pass() const { return pass_; }
    /// Whether the pass should read as few texels as it can, since each costs a software renderer dearly.
    bool sparesTexels() const { return isSoftware_ && pass_.mode < ShadeMode::Full; }

    /// The sources are from shader_sources.h. A fragment shader always gets the same list of names, of at
    /// most 16.
    Program& use(const char* vertex, const char* fragment, std::initializer_list<Define> defines = {});
    /// With screen.vert.
    Program& useOnScreen(const char* fragment, std::initializer_list<Define> defines = {});
    /// Draws with a program from useOnScreen.
    void fillView();
    /// Draws corners that the vertex shader makes up.
    void drawStrip(int corners, int copies = 1);
    /// For such corners.
    GLuint emptyVertexArray() const { return noVertices_; }

    // Changes to these two reach the shaders with the next pass.
    Environment environment;
    ViewLighting lighting;
    RenderStats stats;

private:
    struct Built {
        Built(Program::Pieces vertex, Program::Pieces fragment) : program(vertex, fragment) {}

        Program program;
        uint64_t passNumber = 0;
    };
    using Key = std::pair<const char*, std::array<uint8_t, 20>>;

    Built& build(const Key& key, const char* vertex, std::initializer_list<Define> defines);
    void setPassUniforms(Program& program) const;

    bool isSoftware_ = isSoftwareRenderer();
    PassSetup pass_;
    uint64_t passNumber_ = 0;
    std::map<Key, Built> programs_;
    GlVertexArray noVertices_;
};

/// The uniforms of shaders/air.glsl.
void setAir(Program& program, const Environment& environment, glm::vec3 eye);

} // namespace kiln
