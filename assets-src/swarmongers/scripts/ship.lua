-- Every ship, the player's too: engines, gun and brood.

local campaign = require("campaign")
local combat = require("combat")
local fireworks = require("fireworks")
local freeze = require("freeze")
local helm = require("helm")
local pilot = require("pilot")
local space = require("space")

data = {turning = 0, untilShot = 0, untilDecision = 0, brood = {}, hatched = 0}

-- A turn takes this long to reach its full rate, so that a tap of a key is a fine correction.
local TURN_BUILD_UP = 0.12
-- Timers run out a little early, or rounding would cost them a step.
local SLACK = 0.001

---@param self Ship
function onStart(self)
  local own = self.data
  own.radius, own.fullHealth, own.isCarried = space.radius(self), self.health, self.parent ~= nil
  own.untilDecision, own.untilHatch = self.reflex * math.random(), self.broodEvery / 2
  for _, part in ipairs(self:children()) do
    if part:isA("Flame") then own.flame = part end
  end
  pilot.prepare(self)
end

---@param self Ship
---@param wanted number
---@param seconds number
local function turn(self, wanted, seconds)
  local last = self.data.turning
  local most = (last * wanted > 0 and math.abs(last) or 0) + seconds / TURN_BUILD_UP
  local turning = space.clamp(wanted, most)
  self.data.turning = turning
  if turning ~= 0 then self:turn(-turning * self.turnRate * seconds) end
end

---@param self Ship
---@param thrust number
local function showFlame(self, thrust)
  local own = self.data
  local burns = thrust > 0.2
  if burns then own.flame.scale = vec(1, 1, thrust * space.between(0.6, 1.15)) end
  if burns == own.burns then return end
  own.burns, own.flame.visible = burns, burns
  if self:isA("PlayerShip") and campaign.run() then self.ambience = burns and "engine" or "" end
end

---@param self Ship
---@param thrust number
---@param side number
---@param seconds number
local function drive(self, thrust, side, seconds)
  local forward, sideThrust = self.forward, self.sideThrust
  local ahead = thrust * (thrust > 0 and self.thrust or sideThrust)
  self.velocity = self.velocity + (forward * ahead + space.rightOf(forward) * (side * sideThrust)) * seconds
end

---@param self Ship
local function fire(self)
  local byPlayer = campaign.run() and self:isA("PlayerShip")
  local muzzle = self.position + self.forward * (self.data.radius + 0.3)
  self.data.untilShot = self.reload
  for barrel = 1, self.barrels do
    local shot = world.spawn(self.shot, muzzle, self.heading + self.fan * (barrel - (self.barrels + 1) / 2))
    if not shot then return end
    shot.data.blame = {source = self, byPlayer = byPlayer}
    if barrel == 1 then sound.play(shot.cue, {at = muzzle}) end
    if byPlayer then campaign.run().shots = campaign.run().shots + 1 end
  end
end

---@param self Ship
local function hatch(self)
  local living = {}
  for _, young in ipairs(self.data.brood) do living[#living + 1] = young.alive and young or nil end
  self.data.brood, self.data.untilHatch = living, self.broodEvery
  if #living >= self.broodSize then return end
  local way = self.forward
  local young = world.spawn(self.brood, space.inside(self.position + way * (self.data.radius + 1.3), 1), way)
  if not young then return end
  young.velocity, living[#living + 1] = way * 7, young
  self.data.hatched = self.data.hatched + 1
  if self.data.hatched > self.broodPaid then young.points = 0 end
  fireworks.ring(young.position, self.tint, 2)
  sound.play("hatch", {at = young.position})
end

---@param self Ship
---@param seconds number
local function fly(self, seconds)
  local own = self.data
  own.untilDecision, own.untilShot = own.untilDecision - seconds, own.untilShot - seconds
  if own.untilDecision < SLACK and self.seat == 0 then
    own.untilDecision = self.reflex
    pilot.decide(self)
  end
  local turning, thrust, side, fires = helm.read(self)
  turn(self, turning, seconds)
  if thrust ~= 0 or side ~= 0 then drive(self, thrust, side, seconds) end
  if own.flame then showFlame(self, thrust) end
  if fires and own.untilShot < SLACK then fire(self) end
  if not own.isCarried then space.bounceOffFence(self, own.radius) end
end

---@param self Ship
---@param seconds number
function onUpdate(self, seconds)
  if freeze.isOn() then
    -- The player may take aim meanwhile.
    if self.seat ~= 0 then turn(self, (helm.read(self)), seconds) end
    return
  end
  fly(self, seconds)
  if self.brood == "" then return end
  self.data.untilHatch = self.data.untilHatch - seconds
  if self.data.untilHatch < SLACK then hatch(self) end
end

onTouch = combat.collide
onTimer = combat.endFlash
