-- What the player has chosen for the next game. It lasts in the profile.

---@class Choices
---@field difficulty integer
---@field hero "tempest"|"karatok"
---@field outfit string

local choices = {}

---@return Choices
function choices.get()
  local kept = profile.get("choices") or {}
  return {
    difficulty = kept.difficulty or 2,
    hero = profile.get("won") and kept.hero or "tempest",
    outfit = kept.outfit or "ranger",
  }
end

---@param name string
---@param value integer|string
function choices.set(name, value)
  local all = choices.get()
  all[name] = value
  profile.set("choices", all)
end

return choices
