-- The player. The sword is a hit shape on her socket, and the clip's events say when it cuts.

local gaits = {idle = 0, walk = 1, run = 2.8}
local clips = {air = "fall", ledge = "hang", flight = "swim"}

---@param self Character
function onUpdate(self)
  if input.wasPressed(self, "shoot") then
    local way = (self.forward + vec(0, 0.02, 0)):unit()
    local arrow = world.spawn("arrow", self.position + vec(0, 1.3, 0), way)
    if arrow then arrow.velocity = way * 60 end
  end
  if self.mode ~= "ground" then return self:play(clips[self.mode]) end
  if input.wasPressed(self, "slash") then
    self:play("slash", {fade = 0.05})
    waitUntil(function() return self:clipFinished() end)
  end
  local speed = self.velocity:length()
  self:play(gaits, {speed = math.max(speed / gaits.run, 1)})
  self:setBlend(speed)
end

---@param self Character
---@param name string
function onCue(self, name)
  if name == "strike" or name == "recover" then self:children()[1].active = name == "strike" end
end

---@param _ Character
---@param victim Entity?
---@param point kiln.Vector
function onHit(_, victim, point)
  if victim then sound.play("thud", {at = point}) end
end
