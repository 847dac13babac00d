-- Carries its children slowly round the disc.
local DEGREES_A_SECOND = 1.5

---@param self Entity
---@param seconds number
function onUpdate(self, seconds)
  self:turn(DEGREES_A_SECOND * seconds)
end
