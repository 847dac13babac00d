-- It sticks in what it meets, and goes after a while.

---@param self Body
function onStart(self)
  self:startTimer("spent", 20)
end

---@param self Body
function onTimer(self)
  self:destroy()
end

---@param self Body
---@param other Entity?
---@param point kiln.Vector
function onTouch(self, other, point)
  if self.frozen then return end
  self.frozen = true
  self.position = self.position + self.forward * 0.15
  if other and other.moves then self:attach(other) end
  sound.play("thud", {at = point, pitch = 1.6})
end
