-- Damage, deaths and the points for them.

local campaign = require("campaign")
local fireworks = require("fireworks")

local combat = {}

local FLASH_GLOW = 9
local FLASH_SECONDS = 0.07

---@class Blame Who dealt a blow.
---@field source? Entity It may be gone by now.
---@field byPlayer? boolean

---@param victim Drifter
---@param points integer
local function award(victim, points)
  if points == 0 then return end
  campaign.score(points)
  fireworks.note(victim.position, ("%+d"):format(points), points < 0)
end

---@param victim Drifter
---@param blame Blame
function combat.destroy(victim, blame)
  for _, part in ipairs(victim:children()) do
    if part:isA("Ship") then combat.destroy(part, blame) end
  end
  if blame.byPlayer then award(victim, victim.points) end
  victim.health = 0
  fireworks.explode(victim)
  victim:destroy()
end

---@param victim Drifter
---@return boolean
function combat.isShielded(victim)
  if not victim:isA("Dreadnought") then return false end
  for _, part in ipairs(victim:children()) do
    if part:isA("Turret") then return true end
  end
  return false
end

---@param damage number
---@return number
local function feel(damage)
  sound.play("hurt")
  input.rumble(1, "hurt")
  fireworks.shake(math.min(0.12 + damage / 60, 0.5), 0.3)
  return damage * campaign.difficulty().harm
end

---@param victim Drifter
---@param damage number
---@param blame Blame
function combat.hurt(victim, damage, blame)
  damage = damage * victim.harmTaken * (combat.isShielded(victim) and victim.shieldedShare or 1)
  if damage <= 0 then return end
  if victim:isA("PlayerShip") and campaign.run() then damage = feel(damage) end
  if damage >= victim.health then return combat.destroy(victim, blame) end
  victim.health = victim.health - damage
  victim.data.restingGlow = victim.data.restingGlow or victim.glow
  victim.glow = FLASH_GLOW
  victim:startTimer("flash", FLASH_SECONDS)
end

---For onTimer.
---@param drifter Drifter
function combat.endFlash(drifter)
  drifter.glow = drifter.data.restingGlow
end

---@param victim Drifter
---@param damage number
---@param blame Blame
function combat.shoot(victim, damage, blame)
  if blame.byPlayer and victim:isA("Friend") then
    award(victim, -victim.penalty)
    sound.play("scold")
  elseif victim:isA("Ship") then
    if blame.byPlayer then campaign.run().hits = campaign.run().hits + 1 end
    if blame.source.alive and not ai.target(victim) then ai.alert(victim, blame.source) end
  end
  combat.hurt(victim, damage, blame)
end

---@param one Drifter
---@param other Drifter
---@return boolean
local function areAtOdds(one, other)
  local isShip, isOtherShip = one:isA("Ship"), other:isA("Ship")
  return isShip ~= isOtherShip or isShip and one.faction ~= other.faction
end

---@param striker Drifter
---@param speed number
---@return number damage
---@return Blame
local function blowOf(striker, speed)
  return striker.impact * math.max(speed, world.setting("gentlestCrash")),
    {byPlayer = campaign.run() and striker:isA("PlayerShip")}
end

---For onTouch. Both hear of a touch unless the first dies of it, so whichever is first settles it for the two.
---@param self Drifter
---@param other? Entity
---@param point kiln.Vector
---@param normal kiln.Vector
---@param speed number
function combat.collide(self, other, point, normal, speed)
  if not other or not other.alive or other:isA("Capsule") or not areAtOdds(self, other) then return end
  if self.data.struckBy == other and self.data.struckAt == world.time() then return end
  if other.data then other.data.struckBy, other.data.struckAt = self, world.time() end
  fireworks.sparks(point, normal)
  sound.play("bump", {at = point, volume = math.min(0.3 + speed / 12, 1)})
  local damage, blame = blowOf(self, speed)
  combat.hurt(self, blowOf(other, speed))
  if other.alive then combat.hurt(other, damage, blame) end
end

return combat
