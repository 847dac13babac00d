#pragma once

#include "runtime/script/call.h"

// Plain data: booleans, numbers, strings, vectors, entities, and tables of those.
namespace kiln {

constexpr std::string_view kNotPlain =
    "cannot all be saved; keep to booleans, numbers, strings, vectors, entities and tables of those, with no "
    "table inside itself or over 32 deep";

/// Adds a table's keys to Machine::keys, in order. Returns false if one has no order, and leaves that out.
bool listKeys(const Call& call, int table);
std::optional<TableKey> keyAt(lua_State* lua, int at);
void pushKey(const Call& call, const TableKey& key);

/// Tables are copied all the way down, without their metatables.
void pushCopy(const Call& call, int at);

/// Writes the table on top. Below it lies nil, or the table that it began as, whose keys it may have lost.
/// Returns false if it had to leave something out.
bool writeChanges(const Call& call, PlainWriter& out);
/// Into the table on top.
void readInto(const Call& call, PlainReader& in);

} // namespace kiln
