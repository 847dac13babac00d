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
  local counts, kills, distractions = {}, 0, 0
  for _ = 1, rolls do
    local prefab = choose(1)
    if prefab then counts[prefab] = (counts[prefab] or 0) + 1 end
    if choose(chapter.rule("dropChance")) then kills = kills + 1 end
    if choose(chapter.rule("distractionDropChance")) then distractions = distractions + 1 end
  end
  local shares = {}
  for prefab, count in pairs(counts) do shares[#shares + 1] = ("%s %.0f%%"):format(prefab, 100 * count / rolls) end
  table.sort(shares)
  return ("kills %.0f%%, distractions %.0f%%: %s"):format(100 * kills / rolls, 100 * distractions / rolls,
    table.concat(shares, ", "))
end

---@param position kiln.Vector
---@param probability number
---@param certain? string # A prefab that falls whatever the chance, unless it is empty.
function drops.leave(position, probability, certain)
  local prefab = certain ~= "" and certain or choose(probability)
  if prefab then world.spawn(prefab, space.groundBelow(position)) end
end

return drops
