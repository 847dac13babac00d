-- A stone or torch for the falcon.

local chapter = require("chapter")
local combat = require("combat")
local space = require("space")

data = {isAtRest = true}

local FILTER = {layers = "guardians companion fallen"}

---@param self Load
function onStart(self)
  self.data.home = self.position
end

---@param self Load
---@param point kiln.Vector
local function land(self, point)
  self.data.velocity = nil
  self.position = point + space.UP * 0.1
  for _, enemy in ipairs(world.query{tag = "foe", near = point, radius = self.noise}) do enemy:send("distracted") end
  -- Those who are distracted hear less, so the noise must carry further.
  ai.noise(point, self.noise * 2)
  combat.blast(point, self.radius, self.damage, self.data.from)
  chapter.show(self.burns and "explosion" or "dust", point)
  sound.play(self.burns and "explosion" or "stone_thud", {at = point})
end

---@param self Load
---@param seconds number
function onUpdate(self, seconds)
  local state = self.data
  if not state.velocity then return end
  state.velocity = state.velocity - space.UP * (chapter.rule("gravity") * seconds)
  local hit = physics.ray(self.position, state.velocity, state.velocity:length() * seconds, FILTER)
  if hit then land(self, hit.point) else self.position = self.position + state.velocity * seconds end
end

---@param self Load
---@param name string
function onMail(self, name)
  if name == "grabbed" then
    self.data.isAtRest, self.data.velocity = false, nil
    self:stopTimer("return")
  elseif name == "dropped" then
    self.data.velocity = self.data.from.velocity:flat() * 0.3 - space.UP
    self:startTimer("return", self.returnsAfter)
  end
end

---@param self Load
local function goHome(self)
  self.data.isAtRest, self.data.velocity = true, nil
  self:teleport(self.data.home, 0)
end

onTimer = goHome
onFall = goHome
