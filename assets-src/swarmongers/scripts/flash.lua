-- fireworks.lua fills its data.

local space = require("space")

data = {age = 0, size = 1}

local DRAG = 2

---@param self Flash
function onStart(self)
  self.data.life, self.data.tint = space.between(self.life.least, self.life.most), self.tint
end

---@param self Flash
---@param seconds number
function onUpdate(self, seconds)
  local own = self.data
  own.age = own.age + seconds
  local share = own.age / own.life
  if share >= 1 then return self:destroy() end
  if own.velocity then
    self.position = self.position + own.velocity * (seconds / (1 + DRAG * own.age))
  else
    self.scale = own.size * self.growth(share)
  end
  if own.spin then self:turn(own.spin * seconds) end
  own.tint.a = (1 - share) * (1 - share)
  self.tint = own.tint
end
