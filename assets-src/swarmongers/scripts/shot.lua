-- It flies straight until it hits something, or its range is used up. Its ship says whom to blame.

local combat = require("combat")
local fireworks = require("fireworks")

data = {flown = 0}

-- Its tail counts too, or what flies to meet it could jump over its tip.
local TAIL = 0.5

---@param self Shot
---@param seconds number
function onUpdate(self, seconds)
  local position, forward, stride = self.position, self.forward, self.speed * seconds
  local hit = physics.ray(position - forward * TAIL, forward, stride + TAIL, {layers = self.passes})
  if hit then
    fireworks.sparks(hit.point, hit.normal)
    sound.play("hit", {at = hit.point})
    combat.shoot(hit.entity, self.damage, self.data.blame)
  end
  self.data.flown = self.data.flown + stride
  if hit or self.data.flown >= self.range then return self:destroy() end
  self.position = position + forward * stride
end
