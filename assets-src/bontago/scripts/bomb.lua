local arena = require("rules/arena")
local blast = require("rules/blast")
local loads = require("rules/loads")

---@param self Entity
function onStart(self)
  loads.add(self)
  self:startTimer("fuse", self.fuse)
  arena.play("fuse", {at = self})
end

---@param self Entity
function onUpdate(self)
  local left = self:timeLeft("fuse") or 0
  self.glow = math.sin(12 * (self.fuse - left) ^ 2) > 0 and 5 or 0
end

---@param self Entity
function onTimer(self)
  blast(self, arena.match().radii.bomb, self.blast, 0.45)
  effect.play(self.burst, self.position)
  arena.play("explosion", {at = self.position})
  view.shake(0.6, 0.6)
  self:destroy()
end
