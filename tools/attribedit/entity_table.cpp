#include "tools/attribedit/entity_table.h"

#include <imgui_stdlib.h>

#include "tools/common/text.h"

namespace kiln {
namespace {

/// ImGui's tables have no more.
constexpr size_t kMostColumns = 64;

std::string textOf(const Stored& value) {
    return value.value ? *value.value : counted(value.parts.size(), "item");
}

bool holdsNumbers(const SourceField* field) {
    return field != nullptr && !field->isList &&
           ((field->type >= FieldType::Int && field->type <= FieldType::Angle) ||
            field->type == FieldType::Vector || field->type == FieldType::Interval);
}

} // namespace

void EntityTable::chooseClass() {
    if (isStale_) {
        std::map<std::string, size_t> counts;
        for (const XmlNode::Ptr& node : level_.nodes()) {
            for (uint32_t type = level_.typeOf(*node); type != kNone;
                 type = level_.classes().types[type].base)
                ++counts[level_.classes().types[type].name];
        }
        classNames_.clear();
        for (const auto& count : counts) classNames_.push_back(count.first);
        const bool isEntity = !selection_.nodes().empty() && !selection_.nodes()[0]->is("settings");
        const uint32_t selected = isEntity ? level_.typeOf(*selection_.nodes()[0]) : kNone;
        if (!counts.contains(className_))
            className_ = selected != kNone ? level_.classes().types[selected].name : "Entity";
    }
    ImGui::SetNextItemWidth(ui::em(12));
    if (const std::optional<size_t> picked = ui::choice("class", className_, classNames_)) {
        className_ = classNames_[*picked];
        order_.reset();
        isStale_ = true;
    }
    ImGui::SameLine();
    ImGui::SetNextItemWidth(ui::em(14));
    isStale_ |= ui::searchBox("Filter the rows", filter_);
}

void EntityTable::listColumns(const SourceType& type) {
    columns_ = {{"id"}};
    const ClassSet& places = LevelForms::placeClasses();
    // A class's own fields are what its table is for.
    std::vector<LeafField> leaves = leafFields(level_.classes(), type);
    std::ranges::stable_partition(
        leaves, [](const LeafField& leaf) { return leaf.field->line.origin->file != "built-in classes"; });
    for (const LeafField& leaf : leaves) {
        if (leaf.field->widget != "hidden") columns_.push_back({leaf.path, leaf.field});
    }
    if (!level_.classes().isA(level_.classes().findType(type.name), level_.classes().findType("Entity")))
        return;
    for (const LeafField& leaf : leafFields(places, places.types[places.findType("Place")])) {
        const bool clashes = std::ranges::count(columns_, leaf.path, &Column::path) > 0;
        columns_.insert(leaf.path == "position" ? columns_.begin() + 1 : columns_.end(),
                        {clashes ? "(" + leaf.path + ")" : leaf.path, leaf.field, true});
    }
}

std::vector<std::string> EntityTable::cellsOf(XmlNode& node) {
    const FormObject values = level_.valuesOf(node);
    const FormObject place = level_.placeOf(node);
    std::vector<std::string> cells{LevelValues::idOf(node)};
    for (const Column& column : std::span(columns_).subspan(1)) {
        std::string text =
            textOf(column.isPlace ? place.value(column.field->name) : values.value(column.path));
        // A default may be arithmetic, which neither a level nor a spreadsheet takes.
        if (holdsNumbers(column.field) && !column.isPlace && !values.isSet(column.path) && !parseNumber(text))
            text = formatNumbers(numbersOf(level_.classes(), text, wordCount(column.field->type)));
        cells.push_back(std::move(text));
    }
    return cells;
}

void EntityTable::listRows(uint32_t type) {
    std::vector<std::tuple<std::vector<double>, std::string, XmlNode::Ptr>> keyed;
    for (const XmlNode::Ptr& node : level_.nodes()) {
        if (!level_.classes().isA(level_.typeOf(*node), type)) continue;
        const std::vector<std::string> cells =
            order_ || !filter_.empty() ? cellsOf(*node) : std::vector<std::string>();
        const std::string& ownClass = level_.classes().types[level_.typeOf(*node)].name;
        if (!ui::matchesSearch(fmt::format("{} {}", ownClass, fmt::join(cells, " ")), filter_)) continue;
        const SourceField* field = order_ ? columns_[order_->first].field : nullptr;
        keyed.emplace_back(field != nullptr && holdsNumbers(field)
                               ? numbersOf(level_.classes(), cells[order_->first], wordCount(field->type))
                               : std::vector<double>(),
                           order_ ? lowercase(cells[order_->first]) : "", node);
    }
    const auto isBefore = [&](const auto& a, const auto& b) {
        const auto key = [](const auto& row) { return std::tie(std::get<0>(row), std::get<1>(row)); };
        return order_->second ? key(b) < key(a) : key(a) < key(b);
    };
    if (order_) std::ranges::stable_sort(keyed, isBefore);
    rows_.clear();
    for (auto& row : keyed) rows_.push_back(std::move(std::get<2>(row)));
}

Status EntityTable::check(const Column& column, const std::string& text) const {
    if (column.field == nullptr || column.field->isList)
        return Error{"cannot be changed in a table; use the form for lists"};
    if (column.isPlace && column.field->name == "scale" && parseNumber(text)) return {};
    return trim(text).empty() ? Status() : checkValue(level_.classes(), *column.field, text);
}

/// An empty cell goes back to the default, unless empty is a value that the field can have.
void EntityTable::write(XmlNode& node, const Column& column, const std::string& text) {
    const FieldType type = column.field->type;
    const bool resets = trim(text).empty() && type != FieldType::String && type != FieldType::Flags &&
                        type < FieldType::Entity;
    FormObject object = objectOf(node, column);
    object.set(column.isPlace ? column.field->name : column.path,
               resets ? std::nullopt : std::optional(Stored{"", text}));
    object.writeTo(level_.document());
}

void EntityTable::copy() {
    TableCells cells(1);
    for (const Column& column : columns_) cells[0].push_back(column.path);
    for (const XmlNode::Ptr& node : rows_) {
        if (selection_.has(node)) cells.push_back(cellsOf(*node));
    }
    ImGui::SetClipboardText(formatTable(cells).c_str());
    services_.announce(fmt::format("Copied {}.", counted(cells.size() - 1, "row")));
}

Result<std::vector<size_t>> EntityTable::pastedColumns(const std::vector<std::string>& firstRow,
                                                       bool hasHeader) const {
    std::vector<size_t> targets;
    for (const std::string& heading : firstRow) {
        const auto named = std::ranges::find_if(
            columns_, [&](const Column& column) { return equalsIgnoringCase(column.path, trim(heading)); });
        targets.push_back(hasHeader ? size_t(named - columns_.begin()) : column_ + targets.size());
        if (targets.back() >= columns_.size())
            return Error{hasHeader ? fmt::format("there is no column '{}'; correct the header", heading)
                                   : "the cells run past the last column; paste further left"};
    }
    return targets;
}

Status EntityTable::planRow(XmlNode& node, const std::vector<std::string>& cells,
                            std::span<const size_t> targets, std::vector<Change>& changes) {
    const std::vector<std::string> present = cellsOf(node);
    for (size_t cell = 0; cell < cells.size(); ++cell) {
        const Column& column = columns_[targets[cell]];
        const std::string& text = cells[cell];
        // A spreadsheet gives back "true" as "TRUE".
        if (text == present[targets[cell]] ||
            (column.field != nullptr && column.field->type == FieldType::Bool &&
             equalsIgnoringCase(text, present[targets[cell]])))
            continue;
        if (const Status fits = check(column, text); !fits)
            return Error{fmt::format(R"({}="{:.60}" {})", column.path, text, fits.error().message)};
        changes.emplace_back(&node, &column, &text);
    }
    return {};
}

Status EntityTable::paste(const TableCells& cells) {
    if (cells.empty()) return Error{"the clipboard has no text; copy some cells first"};
    const bool hasHeader = equalsIgnoringCase(trim(cells[0][0]), "id") && cells.size() > 1;
    const Result<std::vector<size_t>> targets = pastedColumns(cells[0], hasHeader);
    if (!targets) return targets.error();
    std::unordered_map<std::string, XmlNode*> byId;
    for (size_t row = 0; hasHeader && row < rows_.size(); ++row)
        byId[LevelValues::idOf(*rows_[row])] = rows_[row].get();
    std::vector<Change> changes;
    for (size_t line = hasHeader ? 1 : 0; line < cells.size(); ++line) {
        if (hasHeader && cells[line] == std::vector<std::string>{""}) continue;
        if (hasHeader ? !byId.contains(cells[line][0]) : row_ + line >= rows_.size())
            return Error{fmt::format(
                "pasted row {} matches no row of the table; check its id, and the filter", line + 1)};
        if (cells[line].size() > targets->size())
            return Error{fmt::format("pasted row {} has more cells than the first; remove them", line + 1)};
        XmlNode* node = hasHeader ? byId[cells[line][0]] : rows_[row_ + line].get();
        if (const Status fits = planRow(*node, cells[line], *targets, changes); !fits)
            return Error{fmt::format("in pasted row {}, {}", line + 1, fits.error().message)};
    }
    if (!changes.empty()) level_.document().nameStep("pasting");
    for (const auto& [node, column, text] : changes) write(*node, *column, *text);
    services_.announce(fmt::format("Changed {}.", counted(changes.size(), "cell")));
    return {};
}

void EntityTable::takeKeys() {
    ImGui::SameLine();
    if (ui::button("Copy", "The selected rows, for a spreadsheet (Ctrl+C)") || ui::shortcut('C', true))
        copy();
    ImGui::SameLine();
    if (ui::button("Paste", "By id if the first row is a header, or else from the current cell (Ctrl+V)") ||
        ui::shortcut('V', true)) {
        const char* text = ImGui::GetClipboardText();
        services_.attempt(
            [&] { orThrow(paste(parseTable(toUtf8(text != nullptr ? text : ""))), "Nothing was pasted"); });
    }
    ImGui::SameLine();
    ui::text(counted(rows_.size(), "row"), ui::kDim);
    if (rows_.empty() || typed_) return;
    if (ui::shortcut('A', true)) selection_.set(rows_);
    const glm::ivec2 step(int(ui::shortcut(kUiRight)) - int(ui::shortcut(kUiLeft)),
                          int(ui::shortcut(kUiDown)) - int(ui::shortcut(kUiUp)));
    column_ = size_t(std::clamp(int(column_) + step.x, 0, int(std::min(columns_.size(), kMostColumns)) - 1));
    row_ = size_t(std::clamp(int(row_) + step.y, 0, int(rows_.size()) - 1));
    scrollsToCursor_ = step != glm::ivec2(0);
    if (step.y != 0) selection_.set({rows_[row_]});
    startsTyping_ |= ui::shortcut(kUiEnter);
}

void EntityTable::drawCell(size_t row, size_t column, const std::string& text, ImU32 color) {
    const bool isCurrent = row == row_ && column == column_;
    const bool canType = columns_[column].field != nullptr && !columns_[column].field->isList;
    if (isCurrent && std::exchange(startsTyping_, false) && canType) {
        typed_ = text;
        ImGui::SetKeyboardFocusHere();
    }
    if (isCurrent && typed_) {
        ImGui::SetNextItemWidth(-1);
        ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, 0});
        ImGui::InputText("##cell", &*typed_, ImGuiInputTextFlags_AutoSelectAll);
        ImGui::PopStyleVar();
        if (!ImGui::IsItemDeactivated()) return;
        const std::string entered = *std::exchange(typed_, std::nullopt);
        if (entered == text) return;
        const Status fits = check(columns_[column], entered);
        if (!fits) return services_.announce(fmt::format(R"("{:.40}" {})", entered, fits.error().message));
        level_.document().nameStep("changing " + columns_[column].path);
        return write(*rows_[row], columns_[column], entered);
    }
    if (ui::selectable(onOneLine(text), false, ImGuiSelectableFlags_AllowDoubleClick, color) && !typed_) {
        std::tie(row_, column_, startsTyping_) = std::tuple(row, column, ImGui::IsMouseDoubleClicked(0));
        selection_.click(rows_[row], rows_);
    }
    markControl(fmt::format("cell {} {}", row + 1, columns_[column].path));
    if (isCurrent)
        ImGui::GetWindowDrawList()->AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), ui::kAccent);
    if (isCurrent && scrollsToCursor_) ImGui::SetScrollHereX();
}

void EntityTable::drawRow(size_t row) {
    XmlNode& node = *rows_[row];
    ImGui::TableNextRow();
    if (!level_.classes().isA(level_.typeOf(node), level_.classes().findType(className_))) {
        isStale_ = true;
        return;
    }
    if (selection_.has(rows_[row]))
        ImGui::TableSetBgColor(ImGuiTableBgTarget_RowBg1, ImGui::GetColorU32(ImGuiCol_Header, 0.6F));
    const std::vector<std::string> cells = cellsOf(node);
    const FormObject values = level_.valuesOf(node);
    ImGui::PushID(&node);
    for (size_t index = 0; index < std::min(columns_.size(), kMostColumns); ++index) {
        if (!ImGui::TableSetColumnIndex(int(index)) && !(row == row_ && index == column_)) continue;
        const Column& column = columns_[index];
        const bool isSet =
            column.field == nullptr ||
            (column.isPlace ? node.find(column.field->name).has_value() : values.isSet(column.path));
        const bool isWrong =
            isSet && column.field != nullptr && !column.field->isList && !check(column, cells[index]);
        ImGui::PushID(int(index));
        drawCell(row, index, cells[index], isWrong ? ui::kFault : ui::kDim * ImU32(!isSet));
        ImGui::PopID();
    }
    ImGui::PopID();
}

void EntityTable::draw() {
    chooseClass();
    const uint32_t type = level_.classes().findType(className_);
    if (type == kNone) return;
    listColumns(level_.classes().types[type]);
    if (std::exchange(isStale_, false)) {
        if (order_ && order_->first >= columns_.size()) order_.reset();
        listRows(type);
        typed_.reset();
    }
    takeKeys();
    const auto shown = int(std::min(columns_.size(), kMostColumns));
    if (!ImGui::BeginTable(className_.c_str(), shown,
                           ImGuiTableFlags_ScrollX | ImGuiTableFlags_ScrollY | ImGuiTableFlags_Resizable |
                               ImGuiTableFlags_RowBg | ImGuiTableFlags_BordersInnerV |
                               ImGuiTableFlags_Sortable | ImGuiTableFlags_SortTristate |
                               ImGuiTableFlags_SizingFixedFit)) {
        return;
    }
    ImGui::TableSetupScrollFreeze(1, 1);
    for (const Column& column : std::span(columns_).first(size_t(shown))) {
        const bool isShort =
            column.field != nullptr && (column.field->type <= FieldType::Angle || column.field->isList);
        ImGui::TableSetupColumn(
            column.path.c_str(), ImGuiTableColumnFlags_WidthFixed,
            std::max(ui::em(isShort ? 3.5F : 8), ImGui::CalcTextSize(column.path.c_str()).x + ui::em(1.2F)));
    }
    ImGui::TableNextRow(ImGuiTableRowFlags_Headers);
    for (int column = 0; column < shown; ++column) {
        if (!ImGui::TableSetColumnIndex(column)) continue;
        ImGui::TableHeader(columns_[size_t(column)].path.c_str());
        markControl("column " + columns_[size_t(column)].path);
    }
    if (ImGuiTableSortSpecs* sort = ImGui::TableGetSortSpecs();
        sort != nullptr && std::exchange(sort->SpecsDirty, false)) {
        const auto order =
            sort->SpecsCount > 0
                ? std::optional(std::pair(size_t(sort->Specs->ColumnIndex),
                                          sort->Specs->SortDirection == ImGuiSortDirection_Descending))
                : std::nullopt;
        isStale_ |= std::exchange(order_, order) != order;
    }
    const float rowHeight = ImGui::GetTextLineHeight() + 2 * ImGui::GetStyle().CellPadding.y;
    const float top = float(row_) * rowHeight;
    if (scrollsToCursor_)
        ImGui::SetScrollY(
            std::max(std::min(ImGui::GetScrollY(), top), top + 4 * rowHeight - ImGui::GetWindowHeight()));
    ImGuiListClipper clipper;
    bool drewCursor = false;
    for (clipper.Begin(int(rows_.size()), rowHeight); clipper.Step();) {
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) drawRow(size_t(row));
        drewCursor |= int(row_) >= clipper.DisplayStart && int(row_) < clipper.DisplayEnd;
    }
    if (!drewCursor) typed_.reset();
    ImGui::EndTable();
}

} // namespace kiln
