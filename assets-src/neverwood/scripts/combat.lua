-- What a blow does. The victim's script then gets the mail "hurt" or "blocked", with the blow in data.lastBlow.

---@class Blow
---@field damage number
---@field direction kiln.Vector # The way that it travels.
---@field from? Character
---@field isArrow? boolean
---@field isUnblockable? boolean

local chance = require("chance")
local chapter = require("chapter")
local gear = require("gear")
local space = require("space")

local combat = {}

local FLASH_SECONDS = 0.09
local KNOCKBACK_SECONDS = 0.25
-- Blows that follow each other more closely belong to one flurry.
local FLURRY_GAP = 0.36
local WHITE = {r = 1, g = 1, b = 1, a = 1}

---@param self Character
---@param isHorde boolean
function combat.enlist(self, isHorde)
  self.health = self.maxHealth
  self.data.isHorde = isHorde
  self.data.side = {faction = self.faction, tags = self.tags, layer = self.layer}
end

---Out of the fight, nothing sees, targets or bumps into it.
---@param self Character
---@param isInFight boolean
function combat.takePart(self, isInFight)
  local side = isInFight and self.data.side or {faction = "", tags = "", layer = "fallen"}
  self.faction, self.tags, self.layer = side.faction, side.tags, side.layer
end

---@param fighter? Character
---@return boolean
function combat.isStanding(fighter)
  return fighter ~= nil and fighter.alive and fighter.health > 0
end

---@param fighter? Character
---@param rumble string
function combat.rumble(fighter, rumble)
  if fighter and fighter.alive and fighter.seat > 0 then input.rumble(fighter, rumble) end
end

---@param victim Character
---@param blow Blow
---@return boolean
local function isBlocked(victim, blow)
  local state = victim.data
  local opensFlurry = world.time() - (state.lastBlowAt or -1) > FLURRY_GAP
  state.lastBlowAt = world.time()
  -- Only the horde can be caught from behind: a hero whirls round to the blow.
  if blow.isUnblockable or (state.isHorde and blow.direction:dot(victim.forward) > 0.2) then return false end
  if state.guard == "block" then return true end
  return opensFlurry and chance.of((state.blockChance or 0) * chapter.difficulty().blocking)
end

---@param victim Character
---@param blow Blow
---@param damage number
local function knockBack(victim, blow, damage)
  local metres = damage * chapter.rule("knockback")
  if victim.data.guard == "mistimed" then metres = metres * victim.mistimedKnockback end
  local way = blow.direction:flat():unit()
  victim:slide(way * metres, KNOCKBACK_SECONDS)
end

---@param victim Character
---@param blow Blow
local function showHit(victim, blow)
  gear.paint(victim, "glow", 2.5)
  victim:startTimer("flash", FLASH_SECONDS)
  chapter.show("hit", space.middle(victim) - blow.direction * victim.radius)
  sound.play(blow.isArrow and "arrow_hit" or blow.damage >= 7 and "hit_heavy" or "hit", {at = victim.position})
  sound.play(victim.health > 0 and victim.hurtCue or victim.deathCue, {at = victim.position})
  combat.rumble(victim, "hurt")
  combat.rumble(blow.from, "hit")
  if victim.seat > 0 then view.shake(math.min(0.25 + blow.damage / 20, 1), 0.3, victim.seat) end
  if victim.seat > 0 or (blow.from and blow.from.alive and blow.from.seat > 0) then mail.send("hitStop") end
end

---@param victim Character|Breakable
---@param blow Blow
---@return "hit"|"blocked"|"missed"
function combat.hurt(victim, blow)
  if victim:isA("Breakable") then
    victim:send("hurt", blow.damage)
    return "hit"
  end
  if victim.health <= 0 then return "missed" end
  local state = victim.data
  if state.guard == "dodge" or (not state.isHorde and chapter.isPaused()) then return "missed" end
  state.lastBlow = blow
  if isBlocked(victim, blow) then
    if not state.isHorde then victim.heading = (-blow.direction):heading() end
    chapter.show("block", space.middle(victim) + victim.forward * (victim.radius + 0.2))
    sound.play(state.isHorde and "parry" or "block", {at = victim.position})
    combat.rumble(victim, "block")
    victim:send("blocked")
    return "blocked"
  end
  local damage = blow.damage * (state.isHorde and 1 or chapter.difficulty().damage)
  victim.health = math.max(victim.health - damage, 0)
  state.hurtAt = world.time()
  knockBack(victim, blow, damage)
  showHit(victim, blow)
  victim:send("hurt", damage)
  return "hit"
end

---Hurts the enemies and crates around a point.
---@param centre kiln.Vector
---@param radius number
---@param damage number
---@param from Character
---@param spared? Entity
function combat.blast(centre, radius, damage, from, spared)
  for _, kind in ipairs{{tag = "foe"}, {class = "Breakable"}} do
    for _, victim in ipairs(world.query{tag = kind.tag, class = kind.class, near = centre, radius = radius + 2}) do
      local away = space.middle(victim) - centre
      if victim ~= spared and away:length() <= radius + victim.radius then
        combat.hurt(victim, {damage = damage, direction = away:unit(), from = from, isUnblockable = true})
      end
    end
  end
end

---@param victim Character
function combat.freeze(victim)
  local powers = chapter.rule("powers")
  victim.pace = powers.frozenPace
  gear.paint(victim, "tint", powers.frozenTint)
  victim:startTimer("thaw", powers.frozenFor)
  victim:send("paceChanged")
  chapter.show("frost", space.middle(victim))
  sound.play("freeze", {at = victim.position})
end

---@param self Character
---@param name string
function combat.onTimer(self, name)
  if name == "flash" then
    gear.paint(self, "glow", 0)
  elseif name == "thaw" then
    self.pace = 1
    gear.paint(self, "tint", WHITE)
    self:send("paceChanged")
  end
end

return combat
