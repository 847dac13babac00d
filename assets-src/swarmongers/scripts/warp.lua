-- squads.lua fills its data.

local freeze = require("freeze")
local squads = require("squads")

data = {age = 0}

---@param self Warp
---@param seconds number
function onUpdate(self, seconds)
  if freeze.isOn() then return end
  self.data.age = self.data.age + seconds
  local share = self.data.age / self.seconds
  if share >= 1 then
    squads.land(self)
    return self:destroy()
  end
  self.scale = 0.5 + 1.6 * (1 - share) * (1 - share)
  self.tint = {r = 1, g = 0.1 + 0.6 * share * share, b = 0.5, a = share}
  self:turn(200 * seconds)
end
