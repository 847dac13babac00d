#include "tools/attribconv/class_reader.h"
#include "tools/common/text.h"
#include "tools/levelconv/source/level_source.h"

namespace kiln {
namespace {

std::string_view readId(XmlFields& fields, std::string_view attribute) {
    const std::string_view id = fields.requiredView(attribute);
    if (id.find('/') == std::string_view::npos && id != ".") return id;
    fields.reject(*fields.find(attribute),
                  "is a dot or has a slash, which lead to a prefab and into it; choose another");
    return {};
}

std::optional<glm::vec3> readScale(XmlFields& fields) {
    const std::optional<std::vector<double>> parts = fields.numbers("scale", -1e6, 1e6);
    if (!parts) return std::nullopt;
    if (parts->size() != 1 && parts->size() != 3)
        return fields.reject(*fields.find("scale"), "is not one or three numbers; correct it");
    if (std::ranges::any_of(*parts, [](double part) { return std::abs(part) < 1e-6; }))
        return fields.reject(*fields.find("scale"), "would flatten it to nothing; use at least 0.000001");
    return parts->size() == 1 ? glm::vec3(float(parts->front()))
                              : glm::vec3((*parts)[0], (*parts)[1], (*parts)[2]);
}

std::optional<glm::quat> readRotation(XmlFields& fields) {
    const std::optional<glm::dvec3> degrees = fields.vector("rotation");
    return degrees ? std::optional(glm::quat(glm::vec3(glm::radians(*degrees)))) : std::nullopt;
}

Placing readPlacing(XmlFields& fields) {
    return {fields.vector("position"), readRotation(fields), readScale(fields), fields.flag("ground"),
            fields.flag("underground")};
}

/// If any point turns, all do: one with no rotation keeps that of the point before.
void holdRotations(std::vector<SourcePathPoint>& points) {
    if (std::ranges::none_of(points, [](auto& point) { return point.placing.rotation.has_value(); })) return;
    glm::quat held = Transform().rotation;
    for (SourcePathPoint& point : points)
        point.placing.rotation = held = point.placing.rotation.value_or(held);
}

class LevelReader {
public:
    LevelReader(LevelSource& level, Conversion& conversion)
        : level_(level), conversion_(conversion), classes_(level.files, conversion) {}

    void run(const SourceFiles::File& file) {
        level_.line = {&file.origin, &file.document.root()};
        level_.settings.line = level_.line;
        if (equalsIgnoringCase(file.document.root().name, "prefabs")) {
            readPrefabFile(file);
        } else {
            readLevel(file);
        }
        level_.classes = classes_.finish();
        level_.classes.isWhole &= level_.isWhole;
    }

private:
    void readLevel(const SourceFiles::File& file) {
        XmlFields root(file.document.root("level"), file.origin.file, conversion_.diagnostics);
        readShared(root, file.origin);
        if (std::optional<XmlFields> fields = root.onlyChild("settings")) {
            level_.settings = {.className = fields->view("class").value_or(""),
                               .line = {&file.origin, &fields->element()},
                               .settings = readSettings(*fields, file.origin)};
            fields->rejectTheRest();
        }
        level_.content.entities.reserve(root.element().children.size());
        readContent(root, file.origin, level_.content);
        readLandscape(root, level_, conversion_);
        root.rejectTheRest();
    }

    void readPrefabFile(const SourceFiles::File& file) {
        XmlFields root(file.document.root("prefabs"), file.origin.file, conversion_.diagnostics);
        readShared(root, file.origin);
        root.rejectTheRest();
    }

    void readShared(XmlFields& root, const Origin& origin) {
        level_.isWhole &= level_.files.followIncludes(root, conversion_, [&](const SourceFiles::File& file) {
            if (equalsIgnoringCase(file.document.root().name, "classes")) return classes_.read(file);
            readPrefabFile(file);
        });
        root.eachChild("prefab", [&](XmlFields& fields) {
            SourcePrefab prefab{readEntityValues(fields, origin)};
            prefab.root.id = readId(fields, "name");
            readKind(fields, "base", prefab.root);
            prefab.isSpawnable = fields.flag("spawnable").value_or(false);
            readContent(fields, origin, prefab.content);
            fields.rejectTheRest();
            if (!prefab.root.id.empty()) level_.prefabs.push_back(std::move(prefab));
        });
    }

    void readContent(XmlFields& owner, const Origin& origin, SourceContent& content) {
        readEntities(owner, origin, content, {});
        owner.eachChild("scene", [&](XmlFields& fields) {
            SourceEntity scene = readEntityValues(fields, origin);
            scene.id = readId(fields, "id");
            fields.view(kLayerAttribute);
            scene.sceneFile = fields.requiredView("file");
            scene.parent = fields.view("parent").value_or("");
            fields.rejectTheRest();
            if (!scene.id.empty() && !scene.sceneFile.empty()) content.entities.push_back(std::move(scene));
        });
        owner.eachChild("path", [&](XmlFields& fields) {
            SourcePath path = readPath(fields, origin);
            if (!path.id.empty()) content.paths.push_back(std::move(path));
        });
    }

    void readEntities(XmlFields& owner, const Origin& origin, SourceContent& content,
                      std::string_view outerId) {
        owner.eachChild("entity", [&](XmlFields& fields) {
            SourceEntity entity = readEntityValues(fields, origin);
            const std::string_view id = entity.id = readId(fields, "id");
            fields.view(kLayerAttribute);
            readKind(fields, "prefab", entity);
            if (entity.prefabName.empty() && entity.className.empty()) fields.require("class");
            const std::optional<std::string_view> parent = fields.view("parent");
            if (parent && !outerId.empty() && parent != outerId)
                fields.reject(*fields.find("parent"),
                              "is not the entity that it is inside; remove it, or move this out");
            entity.parent = outerId.empty() ? parent.value_or("") : outerId;
            if (!id.empty()) content.entities.push_back(std::move(entity));
            readEntities(fields, origin, content, id);
            fields.rejectTheRest(R"(a field goes inside it, as <set field="..." value="..."/>)");
        });
    }

    static void readKind(XmlFields& fields, std::string_view prefabAttribute, SourceEntity& entity) {
        entity.className = fields.view("class").value_or("");
        entity.prefabName = fields.view(prefabAttribute).value_or("");
        if (!entity.className.empty() && !entity.prefabName.empty())
            fields.reject(*fields.find("class"),
                          "is not needed, since the prefab has a class; keep one of the two");
    }

    static SourceEntity readEntityValues(XmlFields& fields, const Origin& origin) {
        SourceEntity entity{.line = {&origin, &fields.element()},
                            .placing = readPlacing(fields),
                            .settings = readSettings(fields, origin)};
        fields.eachChild("override", [&](XmlFields& child) {
            const SourceOverride change{child.requiredView("entity"),
                                        {&origin, &child.element()},
                                        readPlacing(child),
                                        readSettings(child, origin)};
            child.rejectTheRest();
            if (!change.target.empty()) entity.overrides.push_back(change);
        });
        return entity;
    }

    SourcePath readPath(XmlFields& fields, const Origin& origin) {
        SourcePath path{readId(fields, "id"), {&origin, &fields.element()}};
        fields.view(kLayerAttribute);
        fields.require("kind");
        const std::optional<size_t> kind =
            fields.choice("kind", {std::begin(kPathKindNames), std::end(kPathKindNames)});
        // Without a kind, it asks for no navmesh.
        path.kind = PathKind(kind.value_or(size_t(PathKind::Timed)));
        if (!kind) return path;
        if (path.kind == PathKind::Timed) {
            path.repeat = PathRepeat(
                fields.choice("repeat", {"once", "loop", "bounce"}).value_or(size_t(PathRepeat::Loop)));
            path.smooth = fields.flag("smooth").value_or(false);
        } else {
            path.walker = fields.view("walker").value_or("");
        }
        const std::optional<bool> onGround = fields.flag("ground");
        fields.eachChild("point", [&](XmlFields& child) {
            SourcePathPoint point = readPoint(child, path);
            if (!point.placing.onGround) point.placing.onGround = onGround;
            if (point.placing.position) path.points.push_back(point);
        });
        if (path.kind == PathKind::Timed) holdRotations(path.points);
        fields.rejectTheRest();
        if (fields.element().children.empty())
            path.line.error(conversion_.diagnostics,
                            R"(path '{}' has no points; add <point position="x y z"/>)", path.id);
        return path;
    }

    static SourcePathPoint readPoint(XmlFields& fields, const SourcePath& path) {
        constexpr double kLongestSeconds = 1e6;
        fields.require("position");
        SourcePathPoint point{{path.line.origin, &fields.element()},
                              {.position = fields.vector("position"), .onGround = fields.flag("ground")}};
        point.action = fields.view("action").value_or("");
        if (path.kind == PathKind::Timed) {
            fields.require("time");
            const std::optional<double> time = fields.number("time", 0, kLongestSeconds);
            point.seconds = float(time.value_or(0));
            point.placing.rotation = readRotation(fields);
            if (time && !path.points.empty() && point.seconds <= path.points.back().seconds)
                fields.reject(*fields.find("time"), "is not after the point before; make the times rise");
        } else {
            point.seconds = float(fields.number("wait", 0, kLongestSeconds).value_or(0));
            if (const std::optional<double> facing = fields.number("facing", -720, 720))
                point.placing.rotation = glm::angleAxis(glm::radians(float(*facing)), glm::vec3(0, 1, 0));
        }
        fields.rejectTheRest();
        return point;
    }

    LevelSource& level_;
    Conversion& conversion_;
    ClassReader classes_;
};

} // namespace

void Placing::overrideWith(const Placing& other) {
    if (other.position) position = other.position;
    if (other.rotation) rotation = other.rotation;
    if (other.scale) scale = other.scale;
    if (other.onGround) onGround = other.onGround;
    if (other.underground) underground = other.underground;
}

Transform Placing::transform() const {
    return {rotation.value_or(Transform().rotation), position.value_or(glm::vec3(0)),
            scale.value_or(glm::vec3(1))};
}

LevelSource readLevelSource(const std::string& path, Conversion& conversion) {
    LevelSource level;
    conversion.progress.update("Reading " + path);
    LevelReader(level, conversion).run(*level.files.open(path, conversion));
    return level;
}

LevelSource makeTerrainLevel(SourceTerrain terrain, Conversion& conversion) {
    LevelSource level;
    level.line = level.settings.line = terrain.line = {&level.files.keep(Origin{terrain.heightmap})};
    level.terrain = std::move(terrain);
    // A low sun shows the relief.
    level.settings.settings = {{"sunHeight", "22", {}, level.line},
                               {"sunHeading", "-110", {}, level.line},
                               {"sunIntensity", "2.2", {}, level.line}};
    level.classes = ClassReader(level.files, conversion).finish();
    return level;
}

} // namespace kiln
