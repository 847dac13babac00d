#pragma once

#include <deque>
#include <map>
#include <unordered_map>

#include "tools/modelconv/fbx/file.h"

// The second layer: objects, their properties and the connections between them, alike for every version.
namespace kiln::fbx {

struct Property {
    std::string type;
    std::string flags;
    glm::dvec4 numbers{0};
    int numberCount = 0;
    std::string text;
};

using PropertyTable = std::map<std::string, Property, std::less<>>;

struct Object;

struct Connection {
    const Object* object;
    std::string property; ///< Of the object at the receiving end; empty if it joins the object as a whole.
};

struct Object {
    /// Its own, or else its template's. Null if neither has it.
    const Property* find(std::string_view property) const;
    double number(std::string_view property, double fallback) const;
    int integer(std::string_view property, int fallback) const { return toInt(number(property, fallback)); }
    /// A single number fills all three.
    glm::dvec3 vector(std::string_view property, glm::dvec3 fallback) const;
    std::string text(std::string_view property) const;

    /// The objects of one type that are connected to this one as a whole, in file order.
    std::vector<const Object*> sourcesOfType(std::string_view wanted) const;
    /// The first object connected to a property.
    const Object* sourceFor(std::string_view property) const;

    const Record* record = nullptr;
    std::string_view type; ///< "Model", "Geometry", ...
    std::string subtype;   ///< "Mesh", "LimbNode", ...
    std::string name;
    PropertyTable properties;
    const PropertyTable* defaults = nullptr;
    std::vector<Connection> sources;
    std::vector<Connection> targets;
};

enum class Exporter { Other, Maya, Blender };

class Document {
public:
    explicit Document(const File& file);

    const File& file() const { return file_; }
    const std::deque<Object>& objects() const { return objects_; }
    const Object& settings() const { return settings_; }
    Exporter exporter() const { return exporter_; }
    double ticksPerSecond() const;
    double frameRate() const;

    /// The object that a value names: by number from version 7, and by class and name before. May be null.
    const Object* find(const Value& reference) const;

private:
    PropertyTable readProperties(const Record& owner) const;
    std::pair<std::string, std::string> splitName(const Value& value) const;
    std::string keyOf(const Value& reference) const;
    void readTemplates();
    void readObjects();
    void readConnections();
    void detectExporter();

    const File& file_;
    std::map<std::string, PropertyTable, std::less<>> templates_;
    std::deque<Object> objects_;
    std::unordered_map<std::string, Object*> byKey_;
    Object settings_;
    Exporter exporter_ = Exporter::Other;
};

} // namespace kiln::fbx
