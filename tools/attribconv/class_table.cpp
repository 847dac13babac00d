#include "tools/attribconv/class_table.h"

#include "tools/attribconv/class_reader.h"

namespace kiln {

ClassTable::ClassTable(const ClassSet& classes, AssetBaker& baker, Conversion& conversion,
                       const Place& source)
    : names(source),
      assets(baker, names, conversion),
      records(classes, names, assets, conversion.diagnostics) {
    for (const SourceType& type : classes.types) addType(type);
}

Range ClassTable::addOldNames(const Described& item) {
    const Range range{uint32_t(oldNames_.size()), uint32_t(item.oldNames.size())};
    for (const std::string& old : item.oldNames) oldNames_.push_back(names.add(old));
    return range;
}

void ClassTable::addType(const SourceType& source) {
    const bool hasFields = source.kind >= TypeKind::Struct;
    types_.push_back({.name = names.add(source.name),
                      .layout = source.layout,
                      .kind = source.kind,
                      .flags = source.isAbstract ? kTypeAbstract : 0U,
                      .base = source.base,
                      .words = source.words,
                      .defaults = records.store(records.defaults(uint32_t(types_.size()))),
                      .members = {uint32_t(hasFields ? fields_.size() : enumValues_.size()),
                                  uint32_t(source.fields.size() + source.values.size())},
                      .oldNames = addOldNames(source),
                      .label = addText(source.label),
                      .help = addText(source.help)});
    for (const SourceField* field : source.fieldsInRecordOrder()) {
        fields_.push_back({names.add(field->name), field->type, field->isList ? kFieldList : 0U,
                           field->detail, field->offset, field->least, field->most, addOldNames(*field),
                           addText(field->label), addText(field->help), addText(field->unit),
                           addText(field->widget), addText(field->group), addText(field->showIf)});
    }
    for (const SourceEnumValue* value : source.valuesByName()) {
        enumValues_.push_back({names.add(value->name), value->number, 0, addOldNames(*value),
                               addText(value->label), addText(value->help)});
    }
}

void ClassTable::writeTo(ChunkWriter& writer) {
    writer.add(kStringChunk, names.letters());
    writer.add(kTypeChunk, types_);
    writer.add(kFieldChunk, fields_);
    writer.add(kEnumValueChunk, enumValues_);
    writer.add(kOldNameChunk, oldNames_);
    writer.add(kMailboxChunk, records.mailboxes());
    writer.add(kValueChunk, records.values());
    assets.writeTo(writer);
}

ConvertedClasses convertClasses(std::span<const std::string> paths, AssetBaker& baker,
                                Conversion& conversion) {
    ConvertedClasses converted;
    ClassReader reader(converted.files, conversion);
    for (const std::string& path : paths) {
        try {
            if (const SourceFiles::File* file = converted.files.open(path, conversion)) reader.read(*file);
        } catch (const InputError& error) {
            conversion.diagnostics.add(error);
        }
    }
    converted.classes = reader.finish();
    ClassTable table(converted.classes, baker, conversion, {paths[0]});
    conversion.diagnostics.stopIfErrors();
    ChunkWriter writer(FileKind::Classes);
    table.writeTo(writer);
    converted.baked = writer.finish();
    return converted;
}

} // namespace kiln
