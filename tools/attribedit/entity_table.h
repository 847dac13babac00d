#pragma once

#include "tools/attribedit/level_values.h"
#include "tools/attribedit/table_text.h"
#include "tools/editor/editor.h"

namespace kiln {

/// All entities of one class, with a column for each field. A frame costs the same for any number of them.
class EntityTable {
public:
    EntityTable(LevelValues& level, Selection& selection, EditorServices& services)
        : level_(level), selection_(selection), services_(services) {}

    void draw();
    /// The set of entities has changed.
    void invalidate() { isStale_ = true; }

private:
    struct Column {
        std::string path;
        const SourceField* field = nullptr; ///< Null for the id.
        bool isPlace = false;
    };

    void chooseClass();
    void listColumns(const SourceType& type);
    void listRows(uint32_t type);
    FormObject objectOf(XmlNode& node, const Column& column) {
        return column.isPlace ? level_.placeOf(node) : level_.valuesOf(node);
    }
    std::vector<std::string> cellsOf(XmlNode& node);
    Status check(const Column& column, const std::string& text) const;
    void write(XmlNode& node, const Column& column, const std::string& text);

    void drawRow(size_t row);
    void drawCell(size_t row, size_t column, const std::string& text, ImU32 color);
    void takeKeys();
    void copy();
    using Change = std::tuple<XmlNode*, const Column*, const std::string*>;
    Result<std::vector<size_t>> pastedColumns(const std::vector<std::string>& firstRow, bool hasHeader) const;
    Status planRow(XmlNode& node, const std::vector<std::string>& cells, std::span<const size_t> targets,
                   std::vector<Change>& changes);
    Status paste(const TableCells& cells);

    LevelValues& level_;
    Selection& selection_;
    EditorServices& services_;
    std::string className_;
    std::vector<std::string> classNames_;
    std::string filter_;
    std::vector<Column> columns_;
    std::vector<XmlNode::Ptr> rows_;
    std::optional<std::pair<size_t, bool>> order_; ///< A column, and whether it falls.
    size_t row_ = 0;
    size_t column_ = 0;
    std::optional<std::string> typed_; ///< While the current cell is being edited.
    bool startsTyping_ = false;
    bool scrollsToCursor_ = false;
    bool isStale_ = true;
};

} // namespace kiln
