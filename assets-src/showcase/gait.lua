local gaits = {idle = 0, walk = 1, run = 2.8}

--- Plays the clip that fits how a character is moving.
---@param self Character
return function(self)
  if self.mode ~= "ground" then return self:play("fall") end
  local speed = self.velocity:length()
  self:play(gaits, {speed = math.max(speed / gaits.run, 1)})
  self:setBlend(speed)
end
