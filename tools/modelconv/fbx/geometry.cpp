#include "tools/modelconv/fbx/geometry.h"

namespace kiln::fbx {
namespace {

std::optional<Domain> domainOf(std::string_view mapping) {
    if (mapping == "ByPolygonVertex") return Domain::Corner;
    if (mapping == "ByVertice" || mapping == "ByVertex" || mapping == "ByControlPoint") return Domain::Point;
    if (mapping == "ByPolygon") return Domain::Face;
    if (mapping == "AllSame") return Domain::Whole;
    return std::nullopt;
}

class GeometryReader {
public:
    GeometryReader(Scene& scene, const Record& record, Geometry& geometry)
        : scene_(scene), file_(scene.file), record_(record), geometry_(geometry), mesh_(geometry.mesh) {}

    void run() {
        // The largest array goes first, while nothing else adds to the memory that inflating it takes.
        const std::vector<const Record*> normalLayers = layers("LayerElementNormal");
        if (!normalLayers.empty())
            mesh_.normals.values = file_.array<glm::vec3>((*normalLayers[0])["Normals"]);
        readPolygons();
        if (!normalLayers.empty()) placeValues(*normalLayers[0], "NormalsIndex", mesh_.normals);
        if (mesh_.normals.empty()) readSmoothing();
        readUvSets();
        readColors();
        readTangents();
        if (const auto materials = layers("LayerElementMaterial"); !materials.empty()) {
            mesh_.slots = readFaceChoices(file_, *materials[0], "Materials", mesh_.faceCount());
        }
        reportSubdivision();
    }

private:
    std::vector<const Record*> layers(std::string_view name) const {
        std::vector<const Record*> found;
        for (const Record& child : record_.children) {
            if (child.name == name) found.push_back(&child);
        }
        std::ranges::stable_sort(found, {},
                                 [&](const Record* layer) { return toInt(file_.number(*layer, 0)); });
        return found;
    }

    void readPolygons() {
        mesh_.points = file_.array<glm::vec3>(record_["Vertices"]);
        mesh_.cornerPoints = file_.array<uint32_t>(record_["PolygonVertexIndex"]);
        const auto count = uint32_t(mesh_.cornerPoints.size());
        mesh_.faceStarts.reserve(count / 3 + 2);
        for (uint32_t corner = 0; corner < count; ++corner) {
            // The last corner of a face has its bits flipped.
            const bool isLast = int32_t(mesh_.cornerPoints[corner]) < 0;
            if (isLast) mesh_.cornerPoints[corner] = ~mesh_.cornerPoints[corner];
            if (isLast || corner + 1 == count) mesh_.faceStarts.push_back(corner + 1);
        }
    }

    /// Works out which corners, points or faces the values belong to.
    template <class T>
    void placeValues(const Record& layer, std::string_view indexName, CornerValues<T>& attribute) {
        const std::optional<Domain> stated = domainOf(file_.text(layer["MappingInformationType"]));
        if (attribute.empty()) return;
        if (file_.text(layer["ReferenceInformationType"]) != "Direct")
            attribute.indices = file_.array<uint32_t>(layer[indexName]);
        const size_t count = attribute.indices.empty() ? attribute.values.size() : attribute.indices.size();
        // Some exporters name one mapping and write another. An exact count gives them away.
        std::optional<Domain> domain = stated;
        for (const Domain other : {Domain::Point, Domain::Corner}) {
            const bool fitsStated =
                stated && (*stated == Domain::Whole || count == mesh_.elementCount(*stated));
            if (!fitsStated && count == mesh_.elementCount(other)) domain = other;
        }
        if (!domain || count < mesh_.elementCount(*domain)) {
            scene_.diagnostics.add(Severity::Dropped, file_.place(layer),
                                   "the {} of mesh '{}', which does not cover it; {}", layer.name, mesh_.name,
                                   kExportAgain);
            attribute = {};
            return;
        }
        attribute.domain = *domain;
        if (std::ranges::count(attribute.indices, kNone) == 0) return;
        // -1 marks a corner that the artist left unmapped.
        std::ranges::replace(attribute.indices, kNone, uint32_t(attribute.values.size()));
        attribute.values.push_back(T(std::is_same_v<T, glm::vec4> ? 1 : 0));
    }

    template <class T>
    CornerValues<T> readLayer(const Record& layer, std::string_view valueName, std::string_view indexName) {
        CornerValues<T> attribute{.values = file_.array<T>(layer[valueName])};
        placeValues(layer, indexName, attribute);
        return attribute;
    }

    void dropLayer(const Record& layer, std::string_view kind, std::string_view limit) {
        scene_.diagnostics.add(Severity::Dropped, file_.place(layer),
                               "{} '{}' of mesh '{}'; Kiln keeps the first {}", kind,
                               file_.text(layer["Name"]), mesh_.name, limit);
    }

    void readUvSets() {
        std::vector<std::string>& names = geometry_.uvSetNames;
        for (const Record* layer : layers("LayerElementUV")) {
            if (names.size() == 2) {
                dropLayer(*layer, "UV set", "two, so reorder them or delete one");
                continue;
            }
            mesh_.uvs[names.size()] = readLayer<glm::vec2>(*layer, "UV", "UVIndex");
            if (!mesh_.uvs[names.size()].empty()) names.push_back(file_.text((*layer)["Name"]));
        }
    }

    void readColors() {
        for (const Record* layer : layers("LayerElementColor")) {
            if (mesh_.colors.empty()) {
                mesh_.colors = readLayer<glm::vec4>(*layer, "Colors", "ColorIndex");
            } else {
                dropLayer(*layer, "colour set", "one, so reorder them or delete one");
            }
        }
    }

    template <class T>
    static bool indicesAreValid(const CornerValues<T>& attribute) {
        return !attribute.empty() && std::ranges::all_of(attribute.indices, [&](uint32_t index) {
            return index < attribute.values.size();
        });
    }

    void readTangents() {
        const std::vector<const Record*> tangentLayers = layers("LayerElementTangent");
        const std::vector<const Record*> binormalLayers = layers("LayerElementBinormal");
        if (tangentLayers.empty() || binormalLayers.empty() || mesh_.uvs[0].empty()) return;
        const auto tangents = readLayer<glm::vec3>(*tangentLayers[0], "Tangents", "TangentsIndex");
        const auto binormals = readLayer<glm::vec3>(*binormalLayers[0], "Binormals", "BinormalsIndex");
        const bool pointsAreValid = std::ranges::all_of(
            mesh_.cornerPoints, [&](uint32_t point) { return point < mesh_.points.size(); });
        if (!pointsAreValid || !indicesAreValid(tangents) || !indicesAreValid(binormals) ||
            !indicesAreValid(mesh_.normals))
            return;
        for (uint32_t face = 0; face < mesh_.faceCount(); ++face) {
            for (uint32_t at = 0; at < mesh_.faceSize(face); ++at) {
                const Corner corner = mesh_.corner(face, at);
                const glm::vec3 tangent = tangents.at(corner);
                const float side =
                    glm::dot(glm::cross(mesh_.normals.at(corner), tangent), binormals.at(corner));
                mesh_.tangents.values.emplace_back(tangent, side < 0 ? -1 : 1);
            }
        }
    }

    void readSmoothing() {
        const Record& layer = record_["LayerElementSmoothing"];
        std::vector<uint32_t> values = file_.array<uint32_t>(layer["Smoothing"]);
        const std::string mapping = file_.text(layer["MappingInformationType"]);
        if (mapping == "ByPolygon" && values.size() >= mesh_.faceCount())
            mesh_.smoothingGroups = {Domain::Face, values};
        if (mapping == "AllSame") mesh_.smoothingGroups = {Domain::Whole, values};
        if (mapping != "ByEdge" || !record_["Edges"]) return;
        // An edge is listed once, as the corner from which it starts.
        const std::vector<uint32_t> edges = file_.array<uint32_t>(record_["Edges"]);
        mesh_.smoothEdges.resize(mesh_.cornerPoints.size());
        for (size_t edge = 0; edge < std::min(edges.size(), values.size()); ++edge) {
            if (edges[edge] < mesh_.smoothEdges.size()) mesh_.smoothEdges[edges[edge]] = values[edge] != 0;
        }
    }

    void reportSubdivision() {
        if (file_.number(record_["Smoothness"], 0) < 2 ||
            file_.number(record_["PreviewDivisionLevels"], 0) < 1)
            return;
        scene_.diagnostics.add(
            Severity::Dropped, mesh_.place,
            "the smooth preview of mesh '{}', which shows as its cage; turn Smooth Mesh off in the "
            "export options, or convert the preview to polygons",
            mesh_.name);
    }

    Scene& scene_;
    const File& file_;
    const Record& record_;
    Geometry& geometry_;
    SourceMesh& mesh_;
};

} // namespace

CornerValues<uint32_t> readFaceChoices(const File& file, const Record& layer, std::string_view array,
                                       size_t faceCount) {
    CornerValues<uint32_t> choices{Domain::Whole, file.array<uint32_t>(layer[array])};
    if (!choices.empty() && file.text(layer["MappingInformationType"]) == "ByPolygon") {
        choices.domain = Domain::Face;
        choices.values.resize(faceCount, uint32_t{choices.values.back()});
    }
    return choices;
}

Geometry readGeometry(Scene& scene, const Object& object, const std::string& name) {
    Geometry geometry{{name, scene.file.place(*object.record)}};
    GeometryReader(scene, *object.record, geometry).run();
    return geometry;
}

} // namespace kiln::fbx
