local chapter = require("chapter")
local space = require("space")

data = {}

---@param self Waystone
---@param player Character
function onCheckpoint(self, player)
  local hero = world.player(1)
  if hero.health <= 0 and player ~= hero then
    hero:teleport(space.groundBelow(self.position))
    hero.health = hero.maxHealth
    hero:send("revive")
  end
  if self.data.isLit then return end
  self.data.isLit = true
  for _, child in ipairs(self:children()) do
    if child:isA("Light") then child.intensity = child.intensity * 4 end
  end
  chapter.show("sparkle", self.position + space.UP)
  mail.send("wantsSave")
end
