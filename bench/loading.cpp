#include <assimp/scene.h>
#include <benchmark/benchmark.h>
#include <fcntl.h>
#include <tiny_gltf.h>
#include <unistd.h>

#include <assimp/Importer.hpp>
#include <fstream>

#include "bench/benchmarks.h"
#include "bench/scale.h"
#include "formats/vertex.h"
#include "runtime/assets/asset_file.h"
#include "tests/support/fbx_scene.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/source_models.h"
#include "tools/common/text.h"
#include "tools/modelconv/convert_model.h"
#include "tools/modelconv/fbx/fbx_importer.h"

namespace kiln::bench {
namespace {

/// As Maya and Blender lay a mesh out: a normal for each corner, indexed UVs, deflated doubles.
std::string writeMeshAsFbx(const SourceMesh& mesh) {
    test::Doubles points;
    test::Doubles normals;
    test::Doubles uvs;
    test::Ints corners;
    for (const glm::vec3 point : mesh.points) points.insert(points.end(), {point.x, point.y, point.z});
    for (const glm::vec2 uv : mesh.uvs[0].values) uvs.insert(uvs.end(), {uv.x, uv.y});
    for (const uint32_t point : mesh.cornerPoints) {
        const glm::vec3 normal = mesh.normals.values[point];
        normals.insert(normals.end(), {normal.x, normal.y, normal.z});
        corners.push_back(int32_t(corners.size() % 3 == 2 ? ~point : point));
    }
    test::FbxScene scene;
    const int64_t geometry = scene.addMesh(scene.addNode("torus"), std::move(points), std::move(corners));
    scene.addLayer(geometry, "Normal", "ByPolygonVertex", "Normals", std::move(normals));
    scene.addLayer(geometry, "UV", "ByPolygonVertex", "UV", std::move(uvs), "UVIndex",
                   {mesh.cornerPoints.begin(), mesh.cornerPoints.end()});
    for (const char* kind : {"LayerElementNormal", "LayerElementUV"}) {
        test::FbxRecord& layer = scene.record(geometry)["Layer"];
        layer.values = {0};
        layer.add("LayerElement").children = {{"Type", {kind}}, {"TypedIndex", {0}}};
    }
    return scene.write(test::FbxEncoding::Deflated);
}

/// The same welded vertices and finest triangles, as floats.
void writeGlb(const ModelView& model, const std::string& path) {
    tinygltf::Model gltf;
    std::vector<unsigned char>& data = gltf.buffers.emplace_back().data;
    const auto addAccessor = [&](size_t count, int type, int componentType, auto read) {
        tinygltf::BufferView& view = gltf.bufferViews.emplace_back();
        view.buffer = 0;
        view.byteOffset = data.size();
        for (uint32_t index = 0; index < count; ++index) {
            const auto value = read(index);
            std::ranges::copy(asText(std::as_bytes(std::span(&value, 1))), std::back_inserter(data));
        }
        view.byteLength = data.size() - view.byteOffset;
        tinygltf::Accessor& accessor = gltf.accessors.emplace_back();
        std::tie(accessor.bufferView, accessor.count, accessor.type, accessor.componentType) =
            std::tuple(int(gltf.accessors.size() - 1), count, type, componentType);
        return accessor.bufferView;
    };
    for (const Mesh& mesh : model.meshes) {
        const auto vertex = [&](uint32_t index) { return VertexReader(mesh, model.vertices(mesh), index); };
        tinygltf::Primitive& primitive = gltf.meshes.emplace_back().primitives.emplace_back();
        primitive.mode = TINYGLTF_MODE_TRIANGLES;
        constexpr int kFloat = TINYGLTF_COMPONENT_TYPE_FLOAT;
        primitive.attributes["POSITION"] = addAccessor(mesh.vertexCount, TINYGLTF_TYPE_VEC3, kFloat,
                                                       [&](uint32_t at) { return vertex(at).position(); });
        primitive.attributes["NORMAL"] = addAccessor(mesh.vertexCount, TINYGLTF_TYPE_VEC3, kFloat,
                                                     [&](uint32_t at) { return vertex(at).normal(); });
        if (mesh.flags & kMeshUv0) {
            primitive.attributes["TEXCOORD_0"] = addAccessor(mesh.vertexCount, TINYGLTF_TYPE_VEC2, kFloat,
                                                             [&](uint32_t at) { return vertex(at).uv(0); });
        }
        primitive.indices = addAccessor(size_t{3} * model.triangleCount(model.lods[mesh.lods.first]),
                                        TINYGLTF_TYPE_SCALAR, TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT,
                                        [&](uint32_t at) { return model.index(mesh, at); });
    }
    tinygltf::TinyGLTF().WriteGltfSceneToFile(&gltf, path, true, true, false, true);
}

/// One mesh of a million triangles in three formats, and a tiny one.
struct Inputs {
    explicit Inputs(const std::string& givenFbx)
        : fbx(givenFbx.empty()
                  ? folder.write("large.fbx",
                                 writeMeshAsFbx(test::makeTorus(uint32_t(708 * std::sqrt(scale())))))
                  : givenFbx) {
        Conversion conversion;
        const test::Baked model(convertModel(fbx, {}, conversion));
        baked = folder.write("large.kmodel", asText(model.bytes));
        writeGlb(model, glb);
    }

    test::ScratchFolder folder;
    std::string fbx;
    std::string baked;
    std::string glb = folder / "large.glb";
    std::string tiny =
        folder.write("tiny.kmodel", asText(test::Baked(test::modelOf(test::makeTorus(4))).bytes));
};

bool openOnly(const std::string& path) {
    const Result<AssetFile> file = AssetFile::open(path);
    return file && ModelView::open(file->chunks());
}

bool openAndCheck(const std::string& path) {
    Result<AssetFile> file = AssetFile::open(path);
    return file && file->model();
}

/// Into memory that is already there, which is read() at its best.
bool readPlainly(const std::string& path) {
    static std::vector<char> buffer(std::filesystem::file_size(path));
    const int descriptor = open(path.c_str(), O_RDONLY);
    const bool whole = read(descriptor, buffer.data(), buffer.size()) == std::ssize(buffer);
    close(descriptor);
    return whole;
}

bool readWithTinygltf(const std::string& path) {
    tinygltf::Model gltf;
    std::string ignored;
    return tinygltf::TinyGLTF().LoadBinaryFromFile(&gltf, &ignored, &ignored, path);
}

bool readWithAssimp(const std::string& path) {
    Assimp::Importer importer;
    const aiScene* scene = importer.ReadFile(path, 0);
    return scene != nullptr && scene->HasMeshes() && scene->mMeshes[0]->HasNormals();
}

bool readWithKiln(const std::string& path) {
    Conversion conversion;
    return !importFbx(conversion.files.read(path).bytes(), path, conversion.diagnostics).meshes.empty();
}

struct LoadCase {
    const char* name;
    std::string Inputs::*path;
    bool (*load)(const std::string&);
    const char* memoryReader = nullptr;
};

void runLoad(benchmark::State& state, const std::string& fbxPath, const LoadCase& load) {
    static const Inputs inputs(fbxPath);
    const std::string& path = inputs.*load.path;
    // Untimed, to warm the page cache.
    if (!load.load(path)) return state.SkipWithError("the file did not load");
    while (state.KeepRunning()) load.load(path);
    state.counters["file MB"] = double(std::filesystem::file_size(path)) / 1e6;
    if (load.memoryReader == nullptr) return;
    setenv("KILN_BENCH_FBX", std::filesystem::absolute(path).c_str(), 1);
    const std::string command =
        fmt::format(R"(kiln-bench --peak-memory {} "$KILN_BENCH_FBX")", load.memoryReader);
    state.counters["peak MB"] = parseNumber(inputs.folder.run(command).out).value_or(0) * 1024 / 1e6;
}

} // namespace

// NOLINTBEGIN(clang-analyzer-cplusplus.NewDeleteLeaks): the library keeps what is registered.
void registerLoading(const std::string& fbxPath) {
    const LoadCase cases[] = {
        {"open/tiny", &Inputs::tiny, openOnly},
        {"open/large", &Inputs::baked, openOnly},
        {"ready/kiln", &Inputs::baked, openAndCheck},
        {"ready/plain read", &Inputs::baked, readPlainly},
        {"ready/tinygltf", &Inputs::glb, readWithTinygltf},
        {"fbx/assimp", &Inputs::fbx, readWithAssimp, "assimp"},
        {"fbx/kiln", &Inputs::fbx, readWithKiln, "kiln"},
    };
    for (const LoadCase& load : cases)
        benchmark::RegisterBenchmark(load.name, runLoad, fbxPath, load)->Unit(benchmark::kMillisecond);
}
// NOLINTEND(clang-analyzer-cplusplus.NewDeleteLeaks)

int reportPeakMemory(const std::string& reader, const std::string& fbxPath) {
    if (!(reader == "kiln" ? readWithKiln : readWithAssimp)(fbxPath)) return 1;
    std::ifstream status("/proc/self/status");
    std::string word;
    while (status >> word && word != "VmHWM:") continue;
    status >> word;
    fmt::print("{}\n", word);
    return 0;
}

} // namespace kiln::bench
