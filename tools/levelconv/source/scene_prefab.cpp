#include "tools/levelconv/source/scene_prefab.h"

#include "runtime/anim/sampling.h"
#include "runtime/core/color.h"
#include "runtime/core/transform_math.h"
#include "tools/common/text.h"

namespace kiln {
namespace {

struct TimedPlace {
    float seconds;
    Transform transform;
};

bool isClose(const Transform& a, const Transform& b) {
    const glm::quat turn = glm::conjugate(a.rotation) * b.rotation;
    return glm::distance(a.translation, b.translation) < 2e-3F &&
           glm::length(glm::vec3(turn.x, turn.y, turn.z)) < 1e-3F;
}

/// Leaves out the places that a straight line between their neighbours passes through.
std::vector<TimedPlace> simplify(std::span<const TimedPlace> places) {
    constexpr size_t kLongestRun = 256;
    const auto isStraight = [&](size_t first, size_t last) {
        const Transform& from = places[first].transform;
        const Transform& to = places[last].transform;
        const float start = places[first].seconds;
        const float span = places[last].seconds - start;
        return std::ranges::all_of(places.subspan(first, last - first), [&](const TimedPlace& place) {
            const float share = (place.seconds - start) / span;
            return isClose(place.transform, {nlerp(from.rotation, to.rotation, share),
                                             glm::mix(from.translation, to.translation, share)});
        });
    };
    std::vector<TimedPlace> kept{places[0]};
    for (size_t first = 0, last = 1; last < places.size(); ++last) {
        if (last + 1 < places.size() && last - first < kLongestRun && isStraight(first, last + 1)) continue;
        kept.push_back(places[first = last]);
    }
    return kept;
}

/// Art tools widen floats as they export them, which would put 0.1 just above a limit of 0.1.
std::string numberAsTyped(double number) {
    const bool wasFloat = number != std::floor(number) && double(float(number)) == number;
    return wasFloat ? fmt::to_string(float(number)) : fmt::to_string(number);
}

class SceneReader {
public:
    SceneReader(const ModelView& model, const std::filesystem::path& path, SourceFiles& files,
                Diagnostics& diagnostics)
        : model_(model), path_(path), files_(files), diagnostics_(diagnostics), marks_(model.nodes.size()) {}

    SourcePrefab run() {
        SourceEntity& root = prefab_.root;
        root = {.id = files_.keep(path_.filename().native()),
                .className = "Entity",
                .line = {&files_.keep(Origin{path_})}};
        root.settings = {{"model", root.id, {}, root.line}, {"collision", "scene", {}, root.line}};
        for (const UserProperty& property : model_.properties)
            marks_[property.node].properties.push_back(&property);
        for (const MeshInstance& instance : model_.instances) marks_[instance.node].hasMesh = true;
        for (const Light& light : model_.lights) marks_[light.node].light = &light;
        for (const Camera& camera : model_.cameras) marks_[camera.node].camera = &camera;
        const std::vector<glm::mat4> rest = matricesOf(Pose(model_));
        for (uint32_t node = 0; node < rest.size(); ++node) marks_[node].rest = placeOf(node, rest[node]);
        for (const Clip& clip : model_.clips) follow(clip);
        for (uint32_t node = 0; node < rest.size(); ++node) addNode(node);
        return std::move(prefab_);
    }

private:
    struct Marks {
        std::vector<const UserProperty*> properties;
        const Light* light = nullptr;
        const Camera* camera = nullptr;
        bool hasMesh = false;
        Transform rest;
        const Clip* clip = nullptr; ///< The first that moves it.
        std::vector<TimedPlace> places;
    };

    std::vector<glm::mat4> matricesOf(const Pose& pose) const {
        std::vector<glm::mat4> matrices(model_.nodes.size());
        computeModelMatrices(model_.nodes, pose.locals, matrices);
        return matrices;
    }

    /// Turned so that a light or camera points along +Z.
    Transform placeOf(uint32_t node, const glm::mat4& matrix) const {
        Transform place = toTransform(matrix);
        const Marks& marks = marks_[node];
        if (marks.camera != nullptr) place.rotation *= marks.camera->orientation * glm::quat(0, 0, 1, 0);
        if (marks.light != nullptr) place.rotation *= glm::quat(glm::vec3(0, 0, 1), marks.light->direction);
        if (marks.camera != nullptr || marks.light != nullptr) place.scale = glm::vec3(1);
        return place;
    }

    /// Calls `visit(node, seconds, place)` for each node at each of the clip's rows.
    template <class Visit>
    void sampleRows(const Clip& clip, Visit visit) const {
        Pose pose(model_);
        for (const float seconds : slice(model_.clipTimes, clip.times)) {
            sampleClip(model_, clip, seconds, pose);
            const std::vector<glm::mat4> matrices = matricesOf(pose);
            for (uint32_t node = 0; node < matrices.size(); ++node) visit(node, seconds, matrices[node]);
        }
    }

    void follow(const Clip& clip) {
        std::vector<glm::mat4> first(marks_.size());
        sampleRows(clip, [&](uint32_t node, float seconds, const glm::mat4& matrix) {
            if (seconds == 0) first[node] = matrix;
            if (marks_[node].clip == nullptr && matrix != first[node] &&
                !isClose(toTransform(matrix), toTransform(first[node])))
                marks_[node].clip = &clip;
        });
        sampleRows(clip, [&](uint32_t node, float seconds, const glm::mat4& matrix) {
            if (marks_[node].clip == &clip) marks_[node].places.push_back({seconds, placeOf(node, matrix)});
        });
    }

    std::string_view textOf(const UserProperty& property) {
        if (property.kind == PropertyKind::Text) return model_.text(property.value);
        std::vector<std::string> numbers;
        for (const double number : slice(model_.propertyNumbers, property.value))
            numbers.push_back(numberAsTyped(number));
        return files_.keep(fmt::to_string(fmt::join(numbers, " ")));
    }

    void addNode(uint32_t node) {
        const Marks& marks = marks_[node];
        std::string name(model_.text(model_.nodes[node].name));
        std::ranges::replace(name, '/', '_');
        const SourceLine line{&files_.keep(Origin{path_, fmt::format("node '{}': ", name)})};
        SourceEntity entity{.id = files_.keep(name),
                            .line = line,
                            .placing = {marks.rest.translation, marks.rest.rotation, marks.rest.scale}};
        for (const UserProperty* property : marks.properties)
            addProperty(entity, model_.text(property->name), textOf(*property));
        if (!entity.className.empty() && !entity.prefabName.empty())
            line.error(diagnostics_, "it has both a class and a prefab; keep one of the two properties");
        if (entity.prefabName.empty()) describeLightOrCamera(entity, marks);
        const bool isEntity = !entity.className.empty() || !entity.prefabName.empty();
        if (marks.hasMesh && marks.clip != nullptr) {
            line.report(diagnostics_, Severity::Dropped,
                        "its mesh's motion, since a scene stands still; export the mesh by itself, and name "
                        "it in a locator's model property");
        }
        const bool isLocator = (model_.nodes[node].flags & kNodeLocator) != 0;
        if (marks.clip != nullptr && (isEntity || isLocator)) addPath(entity, marks, isEntity);
        if (isEntity) prefab_.content.entities.push_back(std::move(entity));
    }

    static void addProperty(SourceEntity& entity, std::string_view name, std::string_view value) {
        if (equalsIgnoringCase(name, "class")) {
            entity.className = trim(value);
        } else if (equalsIgnoringCase(name, "prefab")) {
            entity.prefabName = trim(value);
        } else if (!name.empty()) {
            entity.settings.push_back({name, value, {}, entity.line});
        }
    }

    /// A user property of the same name wins.
    void suggestValue(SourceEntity& entity, std::string_view field, std::string value) {
        const auto isSet = [&](const Setting& setting) { return equalsIgnoringCase(setting.field, field); };
        if (std::ranges::none_of(entity.settings, isSet))
            entity.settings.push_back({field, files_.keep(std::move(value)), {}, entity.line});
    }

    void describeLightOrCamera(SourceEntity& entity, const Marks& marks) {
        const auto degrees = [](float radians, float least, float most) {
            return fmt::to_string(std::clamp(glm::degrees(radians), least, most));
        };
        const auto canBe = [&](std::string_view name) {
            return entity.className.empty() || equalsIgnoringCase(entity.className, name);
        };
        if (marks.camera != nullptr && canBe("Camera")) {
            entity.className = "Camera";
            if (marks.camera->verticalFov > 0)
                suggestValue(entity, "fieldOfView", degrees(marks.camera->verticalFov, 1, 170));
        }
        if (marks.light == nullptr || marks.light->kind == LightKind::Ambient || !canBe("Light")) return;
        const Light& light = *marks.light;
        const glm::vec3 color = glm::clamp(light.color, 0.0F, 1.0F);
        constexpr const char* kKinds[] = {"point", "directional", "spot", "point"};
        entity.className = "Light";
        suggestValue(entity, "kind", kKinds[size_t(light.kind)]);
        suggestValue(entity, "color",
                     fmt::format("{:.4f} {:.4f} {:.4f}", linearToSrgb(color.r), linearToSrgb(color.g),
                                 linearToSrgb(color.b)));
        suggestValue(entity, "intensity", fmt::to_string(std::max(light.intensity, 0.0F)));
        if (light.kind != LightKind::Spot) return;
        suggestValue(entity, "innerAngle", degrees(light.innerAngle, 0, 90));
        suggestValue(entity, "outerAngle", degrees(light.outerAngle, 0, 90));
    }

    void addPath(SourceEntity& entity, const Marks& marks, bool isEntity) {
        const bool loops = (marks.clip->flags & kClipLoops) != 0 ||
                           isClose(marks.places.front().transform, marks.places.back().transform);
        SourcePath path{isEntity ? files_.keep(fmt::format("{}.path", entity.id)) : entity.id, entity.line,
                        PathKind::Timed, loops ? PathRepeat::Loop : PathRepeat::Once};
        for (const auto& [seconds, place] : simplify(marks.places))
            path.points.push_back({entity.line, {place.translation, place.rotation}, seconds});
        suggestValue(entity, "path", std::string(path.id));
        prefab_.content.paths.push_back(std::move(path));
    }

    const ModelView& model_;
    const std::filesystem::path& path_;
    SourceFiles& files_;
    Diagnostics& diagnostics_;
    std::vector<Marks> marks_;
    SourcePrefab prefab_{.isScene = true};
};

} // namespace

SourcePrefab makeScenePrefab(const ModelView& model, const std::filesystem::path& path, SourceFiles& files,
                             Diagnostics& diagnostics) {
    return SceneReader(model, path, files, diagnostics).run();
}

} // namespace kiln
