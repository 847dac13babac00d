-- Lists of clips and cues, for choices on a board.

local names = {}

---@param text string # With blanks between.
---@return string[]
function names.split(text)
  local list = {}
  for name in text:gmatch("%S+") do list[#list + 1] = name end
  return list
end

---"wall_kick slash1" gives "Wall kick" and "Slash 1".
---@param text string
---@return string[]
function names.labels(text)
  local list = names.split(text)
  for index, name in ipairs(list) do
    list[index] = name:gsub("_", " "):gsub("%d+$", " %0"):gsub("^%l", string.upper)
  end
  return list
end

---@param rows {name: string}[]
---@return string[]
function names.of(rows)
  local list = {}
  for index, row in ipairs(rows) do list[index] = row.name end
  return list
end

return names
