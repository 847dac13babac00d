local loads = require("rules/loads")

data = {} -- Its shade, and what ice has changed.

onStart = loads.add

---@param self Entity
---@param point Vec
---@param speed number
function onTouch(self, _, point, _, speed)
  loads.sound(self, point, speed)
end

--- It thaws.
---@param self Entity
function onTimer(self)
  self.friction, self.glow = self.data.friction, self.data.glow
end
