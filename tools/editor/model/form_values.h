#pragma once

#include "tools/attribconv/class_set.h"
#include "tools/editor/model/document.h"

// An object's values as they are written, for forms and tables to read and change.
namespace kiln {

/// A <set>, an <item> or an attribute, or the object that holds those.
struct Stored {
    static Stored from(const Setting& setting);
    /// Whether both give the same value in the same words.
    bool says(const Stored& other) const;

    std::string field;
    std::optional<std::string> value;
    std::vector<Stored> parts;
    XmlNode* node = nullptr; ///< Where it is in the document, if it is.
};

/// By path, in the fields' present names: "speed", "weapon.range". A list is one value.
using FlatValues = std::map<std::string, Stored>;

/// A field that is not itself a struct, though it may be inside some.
struct LeafField {
    std::string path;
    const SourceField* field = nullptr;
};

/// In the order of the form.
std::vector<LeafField> leafFields(const ClassSet& classes, const SourceType& type);
FlatValues defaultValues(const ClassSet& classes, const SourceType& type);
/// Lays `parts` over `values`.
void addValues(const ClassSet& classes, const SourceType& type, std::span<const Stored> parts,
               FlatValues& values, const std::string& prefix = "");

/// What a field holds if its description gives no default.
std::string blankText(const SourceField& field);

/// Whether `text` is a value that the field takes, as far as that can be told without a level.
Status checkValue(const ClassSet& classes, const SourceField& field, std::string_view text);

/// One thing that has values.
class FormObject {
public:
    enum class Storage { Attributes, Sets };

    /// `inherited` has a value for every leaf field. With no `node`, the values live only here.
    FormObject(const ClassSet& classes, const SourceType& type, std::shared_ptr<const FlatValues> inherited,
               XmlNode* node, Storage storage);

    const SourceType& type() const { return *type_; }
    const Stored& value(const std::string& path) const;
    bool isSet(const std::string& path) const { return ownValues_.contains(path); }
    /// Whether a field's condition for showing holds. `prefix` is the path of the struct that it is in, with
    /// a dot.
    bool shows(const SourceType& owner, const SourceField& field, const std::string& prefix) const;

    /// With no value, or the inherited one, the object's own is removed.
    void set(const std::string& path, const std::optional<Stored>& value);
    /// For an item of a list, whose values are not read from a node.
    void adopt(std::vector<Stored> parts);
    /// Makes the node say what this does. What has not changed stays as it is written.
    void writeTo(Document& document);

    Stored own;

private:
    void refresh();
    bool holds(const SourceType& owner, std::span<const std::string_view> clause,
               const std::string& prefix) const;

    const ClassSet* classes_;
    const SourceType* type_;
    std::shared_ptr<const FlatValues> inherited_;
    Storage storage_;
    FlatValues ownValues_;
};

/// Up to `count` numbers, with any constants worked out. One number stands for all, and what is missing is 0.
std::vector<double> numbersOf(const ClassSet& classes, std::string_view text, size_t count);
/// As short as a float allows, with blanks between.
std::string formatNumbers(std::span<const double> numbers);

} // namespace kiln
