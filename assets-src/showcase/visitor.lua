local gaits = {idle = 0, walk = 1, run = 2.8}

function onStart()
  hud.show("bottom", "{move} to run, {jump} to jump, {pause} to pause", 8)
end

---@param self Character
function onUpdate(self)
  if self.mode ~= "ground" then return self:play("fall") end
  local speed = self.velocity:length()
  self:play(gaits, {speed = math.max(speed / gaits.run, 1)})
  self:setBlend(speed)
end
