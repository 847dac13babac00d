-- What the player has chosen for the game. It lasts in the profile.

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

---Any level that starts from here, also from the network's lobby, finds them in game.data.
function choices.prepareGame()
  for key in pairs(game.data) do game.data[key] = nil end
  for name, value in pairs(choices.get()) do game.data[name] = value end
end

---@param name string
---@param value integer|string
function choices.set(name, value)
  local all = choices.get()
  all[name] = value
  profile.set("choices", all)
  game.data[name] = value
end

return choices
