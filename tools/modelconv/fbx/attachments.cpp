#include <sstream>

#include "runtime/core/transform_math.h"
#include "tools/common/text.h"
#include "tools/modelconv/fbx/scene.h"

namespace kiln::fbx {
namespace {

constexpr double kMillimetresPerInch = 25.4;

/// Marked as the user's, but written by the art tools for themselves.
constexpr std::string_view kToolProperties[] = {"currentUVSet",
                                                "lockInfluenceWeights",
                                                "filmboxTypeID",
                                                "MaxHandle",
                                                "LODBox",
                                                "DefaultAttributeIndex",
                                                "mr displacement use global settings",
                                                "mr displacement view dependent",
                                                "mr displacement method",
                                                "mr displacement smoothing on",
                                                "mr displacement edge length",
                                                "mr displacement max displace",
                                                "mr displacement parametric subdivision level"};

/// A half-finished camera or light should not stop the model from baking.
float setting(const Object& object, std::string_view property, double fallback) {
    const double value = object.number(property, fallback);
    return float(std::abs(value) < 1e12 ? value : fallback);
}

float positiveSetting(const Object& object, std::string_view property, float fallback) {
    const float value = setting(object, property, fallback);
    return value > 1e-9F ? value : fallback;
}

float verticalFovOf(const Object& camera) {
    enum ApertureMode { kBothAngles, kHorizontalAngle, kVerticalAngle, kFocalLength };
    const float filmHeight = positiveSetting(camera, "FilmHeight", 0.612F);
    const float angle = glm::radians(positiveSetting(camera, "FieldOfView", 25.115F));
    switch (camera.integer("ApertureMode", kVerticalAngle)) {
        case kBothAngles: return glm::radians(positiveSetting(camera, "FieldOfViewY", 40));
        case kHorizontalAngle:
            return 2 *
                   std::atan(std::tan(angle / 2) * filmHeight / positiveSetting(camera, "FilmWidth", 0.816F));
        case kFocalLength:
            return float(2 * std::atan(filmHeight * kMillimetresPerInch / 2 /
                                       positiveSetting(camera, "FocalLength", 35)));
        default: return angle;
    }
}

class AttachmentReader {
public:
    explicit AttachmentReader(Scene& scene)
        : scene_(scene), matrices_(scene.model.modelMatrices(scene.model.restPose().locals)) {}

    void run() {
        for (uint32_t node = 0; node < scene_.nodeObjects.size(); ++node) {
            const Object& object = *scene_.nodeObjects[node];
            const Object& attribute = *attributesOf(object)[0];
            if (object.subtype == "Camera") addCamera(node, attribute);
            if (object.subtype == "Light") addLight(node, attribute);
            for (const auto& [name, property] : object.properties) addUserProperty(node, name, property);
        }
    }

private:
    /// The direction to the node's target, in its own space, if it has one.
    std::optional<glm::vec3> aimOf(uint32_t node) const {
        const uint32_t target = scene_.nodeOf(scene_.nodeObjects[node]->sourceFor("LookAtProperty"));
        if (target == kNone) return std::nullopt;
        const glm::vec3 aim = normalizeOr(glm::inverse(matrices_[node]) * matrices_[target][3], glm::vec3(0));
        return aim != glm::vec3(0) ? std::optional(aim) : std::nullopt;
    }

    void addCamera(uint32_t node, const Object& attribute) {
        // An FBX camera looks along +X.
        const glm::vec3 forward = aimOf(node).value_or(glm::vec3(1, 0, 0));
        glm::vec3 up(0, 1, 0);
        if (aimOf(node)) {
            const int upAxis = std::clamp(scene_.document.settings().integer("UpAxis", 1), 0, 2);
            up = glm::inverse(glm::mat3(matrices_[node]))[upAxis];
        }
        const glm::vec3 right = normalizeOr(glm::cross(forward, up), anyPerpendicular(forward));
        Camera camera{node, glm::quat_cast(glm::mat3(right, glm::cross(right, forward), -forward))};
        if (attribute.integer("CameraProjectionType", 0) == 1) {
            camera.orthographicHeight = 30 * positiveSetting(attribute, "OrthoZoom", 1);
        } else {
            camera.verticalFov = verticalFovOf(attribute);
        }
        camera.aspect =
            positiveSetting(attribute, "AspectWidth", 320) / positiveSetting(attribute, "AspectHeight", 200);
        camera.nearPlane = setting(attribute, "NearPlane", 10);
        camera.farPlane = setting(attribute, "FarPlane", 4000);
        scene_.model.cameras.push_back(camera);
    }

    void addLight(uint32_t node, const Object& attribute) {
        const int type = attribute.integer("LightType", 0);
        // An FBX light shines along -Y.
        Light light{node, type >= 0 && type <= 3 ? LightKind(type) : LightKind::Point,
                    glm::clamp(attribute.vector("Color", glm::dvec3(1)), 0.0, 1e12),
                    setting(attribute, "Intensity", 100) / 100, aimOf(node).value_or(glm::vec3(0, -1, 0))};
        if (light.kind == LightKind::Spot) {
            const float inner = setting(attribute, "InnerAngle", setting(attribute, "HotSpot", 0));
            const float outer = setting(attribute, "OuterAngle", setting(attribute, "Cone angle", 45));
            light.innerAngle = glm::radians(std::min(inner, outer)) / 2;
            light.outerAngle = glm::radians(std::max(inner, outer)) / 2;
        }
        scene_.model.lights.push_back(light);
    }

    void addUserProperty(uint32_t node, const std::string& name, const Property& property) {
        if (property.flags.find('U') == std::string::npos || std::ranges::count(kToolProperties, name) > 0)
            return;
        if (name == "UDP3DSMAX") return addMaxProperties(node, property.text);
        if ((property.numberCount == 0 && property.text.empty()) ||
            !std::isfinite(glm::dot(property.numbers, property.numbers)))
            return;
        const std::string type = lowercase(property.type);
        SourceProperty added{node, name, PropertyKind::Number, property.numbers, property.text};
        if (type == "bool") added.kind = PropertyKind::Bool;
        if (type.find("int") != std::string::npos || type == "enum" || type == "short")
            added.kind = PropertyKind::Integer;
        if (property.numberCount > 1) added.kind = PropertyKind::Vector;
        if (property.numberCount == 0) added.kind = PropertyKind::Text;
        scene_.model.properties.push_back(std::move(added));
    }

    /// 3ds Max keeps them all in one text, as "name = value" lines.
    void addMaxProperties(uint32_t node, const std::string& text) {
        std::istringstream lines(text);
        for (std::string line; std::getline(lines, line);) {
            const size_t equals = std::min(line.find('='), line.size());
            const std::string name(trim(std::string_view(line).substr(0, equals)));
            const std::string value(trim(std::string_view(line).substr(std::min(equals + 1, line.size()))));
            if (name.empty() || (value.empty() && equals < line.size()) || name.starts_with("MapChannel:"))
                continue;
            const std::optional<double> number = parseNumber(value);
            scene_.model.properties.push_back({node,
                                               name,
                                               number ? PropertyKind::Number : PropertyKind::Text,
                                               {number.value_or(0), 0, 0},
                                               value});
        }
    }

    Scene& scene_;
    std::vector<glm::mat4> matrices_;
};

} // namespace

void readAttachments(Scene& scene) {
    AttachmentReader(scene).run();
}

} // namespace kiln::fbx
