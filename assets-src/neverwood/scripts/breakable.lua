local chapter = require("chapter")
local drops = require("drops")
local space = require("space")

---@param self Breakable
---@param name string
---@param damage number
function onMail(self, name, damage)
  if name ~= "hurt" or self.health <= 0 then return end
  self.health = math.max(self.health - damage, 0)
  sound.play(self.health > 0 and "hit_wood" or "crate_break", {at = self.position})
  chapter.show(self.health > 0 and "chips" or "splinters", space.middle(self))
  if self.health > 0 then return end
  drops.leave(self.position, self.dropChance, self.holds)
  self:destroy()
end
