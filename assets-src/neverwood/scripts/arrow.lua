-- It flies straight for its range, then drops harmlessly, and stays in what it hits. archery.lua fills its data.

local chance = require("chance")
local chapter = require("chapter")
local combat = require("combat")
local space = require("space")

data = {}

local FILTERS = {[true] = {layers = "horde fallen"}, [false] = {layers = "guardians companion fallen"}}
-- A player's arrow that passes this near an enemy still hits.
local GENEROSITY = 0.2
local SINKS_IN = 0.12
local LONGEST_FALL = 60

---@param self Arrow
---@param point kiln.Vector
---@param victim? Entity
local function explode(self, point, victim)
  local powers = chapter.rule("powers")
  combat.blast(point, powers.blastRadius, powers.blastDamage, self.data.from, victim)
  chapter.show("explosion", point)
  sound.play("explosion", {at = point})
  ai.noise(point, 25)
  combat.rumble(self.data.from, "explosion")
  view.shake(0.6)
  self:destroy()
end

---@param self Arrow
---@param hit kiln.Hit
local function stick(self, hit)
  -- A bird is much thinner than the shape that arrows hit.
  local isBird = hit.entity and hit.entity:isA("Flyer")
  self.position = (isBird and space.middle(hit.entity) or hit.point) + self.forward * SINKS_IN
  self.effect = nil
  self.data.velocity = nil
  self.data.number = mail.read("arrowsStuck")
  mail.add("arrowsStuck")
  self:startTimer("age", 2, true)
  if hit.entity and hit.entity.moves then self:attach(hit.entity) end
end

---@param self Arrow
---@param victim Character|Breakable
---@return string outcome
local function wound(self, victim)
  local flight, powers = self.data, chapter.rule("powers")
  local explodes = flight.kind == "exploding"
  local extra = explodes and powers.blastDamage + powers.directHitDamage or 0
  local outcome = combat.hurt(victim, {
    damage = flight.damage + extra, direction = self.forward, from = flight.from,
    isArrow = true, isUnblockable = explodes,
  })
  if outcome == "hit" and flight.kind == "freeze" and victim:isA("Character") and chance.of(powers.freezeChance) then
    combat.freeze(victim)
  end
  return outcome
end

---@param self Arrow
---@param hit kiln.Hit
---@return boolean ends
local function arrive(self, hit)
  local other = hit.entity
  local victim = self.data.range > 0 and other and (other:isA("Character") or other:isA("Breakable")) and other or nil
  local outcome = victim and wound(self, victim)
  if outcome == "missed" then return false end
  if self.data.kind == "exploding" then
    explode(self, hit.point, victim)
  elseif outcome == "blocked" then
    self:destroy()
  else
    if not victim then sound.play("arrow_stick", {at = hit.point}) end
    stick(self, hit)
  end
  return true
end

---@param self Arrow
---@param distance number
---@return kiln.Hit?
local function findHit(self, distance)
  local flight = self.data
  local filter = FILTERS[flight.isHorde]
  if not flight.isHorde then
    local near = physics.sweep(self.position, GENEROSITY, flight.velocity, distance, filter)
    if near and near.entity and near.entity:hasTag("foe") then return near end
  end
  return physics.ray(self.position, flight.velocity, distance, filter)
end

---@param self Arrow
---@param seconds number
function onUpdate(self, seconds)
  local flight = self.data
  if not flight.velocity then return end
  if flight.range <= 0 then
    flight.velocity = flight.velocity:mix(space.UP * -15, 4 * seconds)
    self.forward = flight.velocity
  end
  local distance = flight.velocity:length() * seconds
  local hit = findHit(self, flight.range > 0 and math.min(distance, flight.range) or distance)
  if hit and arrive(self, hit) then return end
  self.position = self.position + flight.velocity * seconds
  flight.range = flight.range - distance
  if flight.range < -LONGEST_FALL then self:destroy() end
end

---@param self Arrow
function onTimer(self)
  local isInHero = self.parent and self.parent:hasTag("guardian")
  if isInHero or mail.read("arrowsStuck") - self.data.number > chapter.rule("stuckArrows") then self:destroy() end
end
