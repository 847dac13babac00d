local gaits = {idle = 0, walk = 1, run = 2.8}

function onStart()
  view.fade({r = 0, g = 0, b = 0})
  view.fade(nil, 1)
end

---@param self Character
function onUpdate(self)
  if self.mode ~= "ground" then return self:play("fall") end
  local speed = self.velocity:length()
  self:play(gaits, {speed = math.max(speed / gaits.run, 1)})
  self:setBlend(speed)
end
