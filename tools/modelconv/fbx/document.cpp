#include "tools/modelconv/fbx/document.h"

#include "tools/common/text.h"

namespace kiln::fbx {
namespace {

/// Exporters write a character that their names cannot hold as FBXASC and its three-digit code.
std::string unescapeName(std::string_view name) {
    constexpr std::string_view kPrefix = "FBXASC";
    std::string plain;
    while (!name.empty()) {
        const bool escaped = name.starts_with(kPrefix) && name.size() >= kPrefix.size() + 3;
        const double code = escaped ? parseNumber(name.substr(kPrefix.size(), 3)).value_or(0) : 0;
        const bool valid = code >= 1 && code <= 255;
        plain += valid ? char(int(code)) : name[0];
        name.remove_prefix(valid ? kPrefix.size() + 3 : 1);
    }
    return toUtf8(plain);
}

} // namespace

const Property* Object::find(std::string_view property) const {
    for (const PropertyTable* table : {&properties, defaults}) {
        if (table == nullptr) continue;
        if (const auto found = table->find(property); found != table->end()) return &found->second;
    }
    return nullptr;
}

double Object::number(std::string_view property, double fallback) const {
    const Property* found = find(property);
    return found != nullptr && found->numberCount > 0 ? found->numbers.x : fallback;
}

glm::dvec3 Object::vector(std::string_view property, glm::dvec3 fallback) const {
    const Property* found = find(property);
    if (found == nullptr || found->numberCount == 0) return fallback;
    return found->numberCount == 1 ? glm::dvec3(found->numbers.x) : glm::dvec3(found->numbers);
}

std::string Object::text(std::string_view property) const {
    const Property* found = find(property);
    return found != nullptr ? found->text : "";
}

std::vector<const Object*> Object::sourcesOfType(std::string_view wanted) const {
    std::vector<const Object*> found;
    for (const Connection& source : sources) {
        if (source.object->type == wanted && source.property.empty()) found.push_back(source.object);
    }
    return found;
}

const Object* Object::sourceFor(std::string_view property) const {
    const auto found = std::ranges::find_if(sources, [&](const Connection& source) {
        return source.property == property && source.object->type != "AnimationCurveNode";
    });
    return found != sources.end() && !property.empty() ? found->object : nullptr;
}

Document::Document(const File& file) : file_(file) {
    const Record& root = file.root();
    if (root["Objects"].children.empty() ||
        (root["Connections"].children.empty() && root["Objects"]["Geometry"]) ||
        (!root["Connections"] && root["Objects"]["Model"])) {
        throw InputError(file.place(root), "nothing to convert: it is cut short, or has no objects; {}",
                         kExportAgain);
    }
    settings_.properties =
        readProperties(root["GlobalSettings"] ? root["GlobalSettings"] : root["Objects"]["GlobalSettings"]);
    readTemplates();
    readObjects();
    readConnections();
    detectExporter();
}

PropertyTable Document::readProperties(const Record& owner) const {
    const bool isModern = bool(owner["Properties70"]);
    const size_t firstValue = isModern ? 4 : 3;
    PropertyTable table;
    for (const Record& record : owner[isModern ? "Properties70" : "Properties60"].children) {
        const std::vector<Value> values = file_.values(record);
        if (values.size() < firstValue) continue;
        Property property{file_.text(values[1]), file_.text(values[firstValue - 1])};
        for (const Value& value : std::span(values).subspan(firstValue)) {
            if (value.isNumber() && property.numberCount < 4)
                property.numbers[property.numberCount++] = value.real;
            if (value.kind == Value::Kind::Text && property.text.empty()) property.text = file_.text(value);
        }
        table.insert_or_assign(file_.text(values[0]), std::move(property));
    }
    return table;
}

void Document::readTemplates() {
    for (const Record& definition : file_.root()["Definitions"].children) {
        if (definition["PropertyTemplate"])
            templates_[file_.text(definition)] = readProperties(definition["PropertyTemplate"]);
    }
}

/// ASCII has "Class::name", and binary "name\0\1Class".
std::pair<std::string, std::string> Document::splitName(const Value& value) const {
    const std::string whole = file_.text(value);
    if (const size_t at = whole.rfind(std::string_view("\0\1", 2)); at != std::string::npos) {
        return {whole.substr(at + 2), whole.substr(0, at)};
    }
    const size_t at = whole.find("::");
    if (at == std::string::npos) return {"", whole};
    return {whole.substr(0, at), whole.substr(at + 2)};
}

std::string Document::keyOf(const Value& reference) const {
    if (reference.kind == Value::Kind::Integer) return std::to_string(reference.integer);
    if (reference.kind == Value::Kind::Real) return fmt::to_string(reference.real);
    const auto [objectClass, name] = splitName(reference);
    return objectClass + "::" + name;
}

const Object* Document::find(const Value& reference) const {
    const auto found = byKey_.find(keyOf(reference));
    return found != byKey_.end() ? found->second : nullptr;
}

void Document::readObjects() {
    for (const Record& record : file_.root()["Objects"].children) {
        const std::vector<Value> values = file_.values(record);
        const size_t nameAt = !values.empty() && values[0].isNumber() ? 1 : 0;
        if (values.size() <= nameAt) continue;
        Object& object = objects_.emplace_back(Object{&record, record.name});
        object.name = unescapeName(splitName(values[nameAt]).second);
        if (values.size() > nameAt + 1) object.subtype = file_.text(values[nameAt + 1]);
        object.properties = readProperties(record);
        if (const auto found = templates_.find(record.name); found != templates_.end())
            object.defaults = &found->second;
        byKey_.try_emplace(keyOf(values[0]), &object);
    }
    // Number 0 is the scene itself, whatever else claims it.
    byKey_.erase("0");
}

void Document::readConnections() {
    for (const Record& record : file_.root()["Connections"].children) {
        const std::vector<Value> values = file_.values(record);
        if (values.size() < 3) continue;
        // "OO" joins two objects, and "OP" an object to a property. Nothing that Kiln bakes uses the others.
        const bool toProperty = values[0].bytes == "OP" && values.size() > 3;
        if (values[0].bytes != "OO" && !toProperty) continue;
        const auto source = byKey_.find(keyOf(values[1]));
        const auto target = byKey_.find(keyOf(values[2]));
        if (source == byKey_.end() || target == byKey_.end()) continue;
        const std::string property = toProperty ? file_.text(values[3]) : "";
        target->second->sources.push_back({source->second, property});
        source->second->targets.push_back({target->second, property});
    }
}

void Document::detectExporter() {
    const Record& root = file_.root();
    const Record& header = root["FBXHeaderExtension"];
    const Object info{.properties = readProperties(header["SceneInfo"] ? header["SceneInfo"]
                                                                       : root["Objects"]["SceneInfo"])};
    const std::string names =
        file_.text(root["Creator"]) + file_.text(header["Creator"]) + info.text("Original|ApplicationName");
    if (names.find("Maya") != std::string::npos) exporter_ = Exporter::Maya;
    if (names.find("Blender") != std::string::npos) exporter_ = Exporter::Blender;
}

double Document::ticksPerSecond() const {
    constexpr double kClassicTicksCode = 127;
    const Record& header = file_.root()["FBXHeaderExtension"];
    const bool hasNewTicks =
        file_.number(header["FBXHeaderVersion"], 0) >= 1004 &&
        file_.number(header["OtherFlags"]["TCDefinition"], kClassicTicksCode) != kClassicTicksCode;
    return hasNewTicks ? 141'120'000 : 46'186'158'000;
}

double Document::frameRate() const {
    constexpr double kNtsc = 1000.0 / 1001;
    // By TimeMode; 0 where the rate is given elsewhere.
    constexpr double kRates[] = {0,  120, 100,  60,         50, 48, 30, 30,         30 * kNtsc, 30 * kNtsc,
                                 25, 24,  1000, 24 * kNtsc, 0,  96, 72, 60 * kNtsc, 120 * kNtsc};
    const auto mode = size_t(settings_.integer("TimeMode", 0));
    const Record& oldRate = file_.root()["Version5"]["Settings"]["FrameRate"];
    for (const double rate :
         {mode < std::size(kRates) ? kRates[mode] : 0, settings_.number("CustomFrameRate", 0),
          parseNumber(file_.text(oldRate)).value_or(file_.number(oldRate, 0))}) {
        if (rate >= 0.1 && rate <= 10'000) return rate;
    }
    return 30;
}

} // namespace kiln::fbx
