-- The moves of all birds. While one lasts, the bird's brain stands by in its plan "act".

local chapter = require("chapter")
local combat = require("combat")
local melee = require("melee")
local moves = require("moves")
local space = require("space")

local flight = {}

---@alias Bird Falcon|Buzzard

local SLOWEST = 2
local DIVE_REACH = 0.4
local LONGEST_SWOOP = 3.5
local TUMBLE_SECONDS = 0.45

---@type table<string, MoveStep>
flight.steps = {}
local steps = flight.steps

---@param self Bird
---@param speed number
local function setSpeed(self, speed)
  speed = speed * self.pace
  if self.data.speed == speed then return end
  self.data.speed = speed
  self.flySpeed, self.leastSpeed = speed, math.min(SLOWEST * self.pace, speed)
  self.turnRate = self.wheelRate * self.pace
end

---@param self Bird
---@param name string
---@param move? table
---@return Move
function flight.begin(self, name, move)
  self.flies = true
  self.data.speed = nil
  ai.push(self, "act", {force = true})
  return moves.begin(self, name, move)
end

---A player steers for himself.
---@param self Bird
---@param point kiln.Vector
---@param share? number
function flight.steerTo(self, point, share)
  local way = (point - space.middle(self)):unit()
  if self.seat == 0 then input.steer(self, way * (share or 1)) end
end

---@param self Bird
---@param victim? Character
---@return boolean isThere
local function pursue(self, victim)
  if not combat.isStanding(victim) then return false end
  local lead = math.min(self:distanceTo(victim) / self.flySpeed, 0.5)
  flight.steerTo(self, victim.position + vec(0, victim.height * 0.85, 0) + victim.velocity:flat() * lead)
  return true
end

---Hits each enemy in reach once in a move.
---@param self Bird
---@param move Move
---@param reach number
local function rake(self, move, reach)
  for _, victim in ipairs(melee.candidates(self, reach)) do
    if not move.struck[victim] and space.gap(self, victim) <= reach then
      move.struck[victim] = true
      combat.hurt(victim, {damage = move.attack.damage, direction = self.forward, from = self})
    end
  end
end

---@param self Bird
function flight.climb(self)
  if self.seat > 0 then return end
  flight.begin(self, "climb", {way = self.forward:flat():unit() + space.UP * 0.55})
end

function steps.climb(self, move)
  input.steer(self, move.way:unit())
  return moves.after(move, 1.2)
end

---Talons for what is ahead or below, and a wing for what is beside.
---@param self Bird
---@param victim? Character
function flight.strike(self, victim)
  local isBeside = victim and space.angle(self.forward, space.toward(self, victim)) > 30
  local attack = isBeside and self.wing or self.talon
  flight.begin(self, "strike", {attack = attack, victim = victim, struck = {}, speed = self.diveSpeed})
  moves.play(self, attack.clips, 1 / attack.time)
  sound.play(attack.cue, {at = self.position, pitch = 1.4})
end

function steps.strike(self, move)
  pursue(self, move.victim)
  rake(self, move, move.attack.reach)
  if not moves.after(move, move.attack.time) then return false end
  flight.climb(self)
  return true
end

---@param self Bird
---@param victim Character
function flight.swoop(self, victim)
  flight.begin(self, "swoop", {victim = victim, speed = self.diveSpeed})
  moves.play(self, "dive")
end

function steps.swoop(self, move)
  if not pursue(self, move.victim) or moves.after(move, LONGEST_SWOOP) then return flight.climb(self) end
  if space.gap(self, move.victim) < self.diveSpeed * self.talon.time * melee.IMPACT then
    flight.strike(self, move.victim)
  elseif space.angle(self.forward, space.toward(self, move.victim)) > 80 then
    flight.climb(self)
  end
end

---@param self Bird
---@return boolean
function flight.isCharged(self)
  return self.charge >= 1
end

---@param self Bird
---@param victim? Character
---@param seconds? number
function flight.chargedDive(self, victim, seconds)
  local attack = self.chargedDive
  self.charge = 0
  flight.begin(self, "chargedDive", {
    attack = attack, victim = victim, struck = {}, speed = attack.reach / attack.time, seconds = seconds or attack.time,
  })
  moves.play(self, attack.clips)
  sound.play(attack.cue, {at = self})
  self.effect = chapter.rule("effects").dive
end

function steps.chargedDive(self, move)
  local isOn = self.seat > 0 or (pursue(self, move.victim) and not move.struck[move.victim])
  rake(self, move, DIVE_REACH)
  if isOn and not moves.after(move, move.seconds) then return false end
  flight.climb(self)
  return true
end

---Hits push a bird back and down, but an arrow from below first lifts it.
---@param self Bird
function flight.tumble(self)
  local blow = self.data.lastBlow
  local isLifted = blow.isArrow and blow.direction.y > 0.1
  flight.begin(self, "tumble", {dropsAt = isLifted and 0.2 or 0, drop = blow.damage * chapter.rule("knockback")})
  moves.play(self, "flinch")
  chapter.show("feathers", space.middle(self))
  self:knockBack(space.UP * (isLifted and 2.5 or 0), TUMBLE_SECONDS)
end

function steps.tumble(self, move)
  if moves.at(move, move.dropsAt) then self:knockBack(space.UP * (-move.drop / TUMBLE_SECONDS), TUMBLE_SECONDS) end
  if moves.after(move, move.dropsAt + TUMBLE_SECONDS) then
    flight.climb(self)
    return true
  end
end

---@param self Bird
---@param normal kiln.Vector
function flight.onTouch(self, normal)
  if normal.y < 0.5 or not moves.isDoing(self, "tumble") then return end
  self.data.hasCrashed = true
  chapter.show("dust", self.position)
  combat.hurt(self, {damage = self.crashDamage, direction = space.UP, isUnblockable = true})
end

---@param self Bird
---@param name string
local function ground(self, name)
  flight.begin(self, name)
  moves.play(self, "fall")
  self.flies, self.speed, self.jumpHeight = false, 0, 0
end

function steps.helpless(self, move)
  if not moves.after(move, self.helplessFor) then return false end
  self.flies = true
  self:knockBack(space.UP * 3, 0.3)
  flight.climb(self)
  return true
end

function steps.dead() end

---@param self Bird
function flight.onHurt(self)
  local hasCrashed = self.data.hasCrashed
  self.data.hasCrashed = nil
  if self.health <= 0 then
    ground(self, "dead")
  elseif hasCrashed then
    ground(self, "helpless")
  elseif not moves.isDoing(self, "helpless") then
    flight.tumble(self)
  end
end

---@param self Bird
---@param seconds number
---@param cruiseSpeed number
function flight.update(self, seconds, cruiseSpeed)
  moves.advance(self, seconds, steps)
  local state = self.data
  local move = state.move
  if not move and ai.state(self) == "act" then ai.finish(self, {force = true}) end
  if self.effect and not moves.isDoing(self, "chargedDive") then self.effect = nil end
  setSpeed(self, move and move.speed or cruiseSpeed)
  if self.chargeTime > 0 and self.charge < 1 and not self.parent and not moves.isDoing(self, "chargedDive") then
    self.charge = math.min(self.charge + seconds * self.pace / self.chargeTime, 1)
  end
  local rise = self.velocity.y
  state.glides = rise < (state.glides and -0.1 or -0.6)
  self:play(state.glides and "glide" or "flap", {fade = 0.25, speed = self.pace})
end

return flight
