local chance = require("chance")
local chapter = require("chapter")
local space = require("space")

local drops = {}

---@param probability number
---@return string? prefab
local function choose(probability)
  return chance.of(probability) and chance.byShare(chapter.rule("drops")) or nil
end

---Rolls the level's drops many times over, for a designer to see what they come to.
---@param rolls integer
---@return string
function drops.describe(rolls)
  local counts, total, distractions = {}, 0, 0
  for _ = 1, rolls do
    local prefab = choose(chapter.rule("dropChance"))
    if prefab then counts[prefab], total = (counts[prefab] or 0) + 1, total + 1 end
    if choose(chapter.rule("distractionDropChance")) then distractions = distractions + 1 end
  end
  local text = ("kills %.0f%%, distractions %.0f%%:"):format(100 * total / rolls, 100 * distractions / rolls)
  for prefab, count in pairs(counts) do text = text .. (" %s %.1f"):format(prefab, 100 * count / total) end
  return text
end

---@param position kiln.Vector
---@param probability number
---@param certain? string # A prefab that falls whatever the chance, unless it is empty.
function drops.leave(position, probability, certain)
  local prefab = certain ~= "" and certain or choose(probability)
  if prefab then world.spawn(prefab, space.groundBelow(position)) end
end

return drops
