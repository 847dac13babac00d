---@param self Coin
---@param seconds number
function onUpdate(self, seconds)
  self:turn(150 * seconds)
end

---@param self Coin
function onEnter(self)
  mail.add("coins", self.worth)
  sound.play("coin")
  effect.play(self.sparkle, self.position)
  self:destroy()
end
