local chance = require("chance")
local chapter = require("chapter")
local space = require("space")

local drops = {}

---@param position kiln.Vector
---@param probability number
---@param certain? string # A prefab that falls whatever the chance, unless it is empty.
function drops.leave(position, probability, certain)
  local prefab = certain ~= "" and certain or chance.of(probability) and chance.byShare(chapter.rule("drops"))
  if prefab then world.spawn(prefab, space.groundBelow(position)) end
end

return drops
