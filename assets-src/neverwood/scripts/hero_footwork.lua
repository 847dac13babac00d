-- How the hero gets about, beyond what the class Character does: speeds, clips, and the moves in the air.

local chapter = require("chapter")
local space = require("space")

local footwork = {}

local GAITS = {idle = 0, walk = 2.2, run = 4.5}
local MODE_CLIPS = {ladder = "climb", ledge = "hang"}
-- Until then a press is still the jump off an edge.
local AIRBORNE_AFTER = 0.13
local WALL_REACH = 0.45
local LIFTS_FROM = 7

---The way that a vector action points in the world.
---@param self Hero
---@param action string
---@return kiln.Vector
function footwork.way(self, action)
  local right, up = input.axis(self, action)
  local ahead = input.look(self):flat():unit()
  return ahead * up + ahead:cross(space.UP) * right
end

---@param self Hero
---@param clip string
---@param velocity kiln.Vector
local function spring(self, clip, velocity)
  self.velocity = velocity
  self:play(clip, {fade = 0.05})
  self.data.clipUntil = world.time() + 0.6
  sound.play("jump", {at = self.position, pitch = 1.15})
end

---Once off a wall and once in the open, between two landings.
---@param self Hero
local function jumpAgain(self)
  local air = self.data.air
  local wall = not air.hasKicked
    and physics.ray(space.middle(self), self.forward, self.radius + WALL_REACH, {characters = false})
  if wall and math.abs(wall.normal.y) < 0.4 then
    air.hasKicked = true
    local away = wall.normal:flat():unit()
    spring(self, "wall_kick", away * self.runSpeed + space.UP * self.jumpSpeed * 1.25)
    self.heading = away:heading()
  elseif not air.hasTurned then
    air.hasTurned = true
    spring(self, "somersault", self.velocity:flat() + space.UP * self.jumpSpeed * 1.15)
  end
end

---While she holds jump on the way down, a bird who is near lengthens it.
---@param self Hero
---@param seconds number
local function hangFromBird(self, seconds)
  local state, bird = self.data, self.data.bird
  local air = state.air
  local isWilling = bird and bird.health > 0
    and (bird.parent == self or (bird.seat == 0 and bird.data.order == "assist" and self:distanceTo(bird) < LIFTS_FROM))
  local isLifted = air ~= nil and isWilling and input.isDown(self, "jump") and self.velocity.y < 0
    and (air.lifted or 0) < bird.liftTime or false
  if isLifted then air.lifted = (air.lifted or 0) + seconds end
  if isLifted == (state.isLifted or false) then return end
  state.isLifted = isLifted
  self.gravityScale = isLifted and bird.liftShare or 1
  if isLifted then bird:send("lift") end
end

---@param self Hero
local function pickClip(self)
  local mode, velocity = self.mode, self.velocity
  local speed = velocity:flat():length()
  if mode == "ground" and self.visibility < 1 and speed < 0.2 then
    self:play("crouch", {fade = 0.25})
  elseif mode == "ground" then
    self:play(GAITS, {speed = math.max(speed / GAITS.run, 1)})
    self:setBlend(speed)
  elseif MODE_CLIPS[mode] then
    self:play(MODE_CLIPS[mode], {speed = mode == "ladder" and math.abs(velocity.y) / self.climbSpeed or 1})
  elseif velocity.y < -1 and world.time() > (self.data.clipUntil or 0) then
    self:play(self.data.isLifted and "hang" or "fall", {fade = 0.25})
  end
end

---@param self Hero
---@param seconds number
function footwork.update(self, seconds)
  local state = self.data
  local move = state.move
  local isHeld = self.facesLook or chapter.isPaused() or (move ~= nil and not move.walks)
  local isInAir = self.mode == "air"
  self.speed = isHeld and not isInAir and 0 or move and self.walkSpeed or self.runSpeed
  self.turnRate = (move and (move.aims or not move.walks) and not self.facesLook) and 0 or state.turnRate
  self.jumpHeight = isHeld and 0 or self.jumpSpeed ^ 2 / (2 * chapter.rule("gravity"))
  if isInAir then
    state.air = state.air or {since = world.time()}
    if not isHeld and input.wasPressed(self, "jump") and world.time() - state.air.since > AIRBORNE_AFTER then
      jumpAgain(self)
    end
  else
    state.air = nil
  end
  hangFromBird(self, seconds)
  pickClip(self)
end

---@param self Hero
---@param mode kiln.Mode
---@param fallSpeed number
function footwork.onMode(self, mode, fallSpeed)
  if mode == "air" and self.velocity.y > 2 then
    self:play("jump", {fade = 0.05})
    self.data.clipUntil = world.time() + 0.3
    sound.play("jump", {at = self.position})
  elseif mode == "ground" and fallSpeed > 3 then
    sound.play("land", {at = self.position})
    chapter.show("dust", self.position)
  end
end

return footwork
