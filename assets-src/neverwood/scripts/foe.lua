-- What orcs and their birds share: waking up, hunting, being distracted, and falling.

local chapter = require("chapter")
local combat = require("combat")
local drops = require("drops")
local space = require("space")

local foe = {}

local CORPSE_SECONDS = 2.2

---@param self Orc|Buzzard
---@param metres number
---@return table
local function above(self, metres)
  return {on = self, offset = vec(0, self.height + metres, 0)}
end

---@param self Orc|Buzzard
local function setSenses(self)
  local share = self:timeLeft("distracted") and self.distractedSenses
    or self.alertness == "unaware" and self.unawareSenses or 1
  self.sightRange, self.hearing = self.data.sightRange * share, share
end

---@param self Orc|Buzzard
function foe.start(self)
  combat.enlist(self, true)
  self.data.sightRange = self.sightRange
  setSenses(self)
  if self.bossBar ~= "" then ui.set(self.bossBar, 1) end
  self:startTimer("second", 1, true)
end

---@param self Orc|Buzzard
---@return boolean wasCalm
function foe.rouse(self)
  if self.data.isRoused or self.health <= 0 then return false end
  self.data.isRoused = true
  if self.alertness == "unaware" then self.alertness = "alert" end
  self:stopTimer("distracted")
  setSenses(self)
  if self.alertness ~= "hunting" then
    ui.open("alert_mark", above(self, 0.7))
    self:startTimer("alert_mark", 1.2)
  end
  return true
end

---Whether the difficulty lets one more go for the victim with this move.
---@param self Orc|Buzzard
---@param victim Character
---@param name string
---@return boolean
function foe.mayAttack(self, victim, name)
  local attackers = 0
  for _, other in ipairs(space.enemiesOf(victim, 40)) do
    local move = other.data.move
    if other ~= self and move and move.name == name and move.victim == victim then attackers = attackers + 1 end
  end
  return attackers < chapter.difficulty().attackers or self.bossBar ~= ""
end

---@param self Orc|Buzzard
function foe.warn(self)
  chapter.show("warning", self.position + vec(0, self.height + 0.2, 0))
end

---@param self Orc|Buzzard
local function answerBlow(self)
  local attacker = self.data.lastBlow.from
  if not combat.isStanding(attacker) then return end
  -- Those who cannot reach a bird go for its mistress.
  local isBeyondHim = attacker:isA("Falcon") and not self.enemies:find(attacker.data.side.faction)
  ai.alert(self, isBeyondHim and world.player(1) or attacker)
  foe.rouse(self)
  ai.callForHelp(self, self.alertRadius)
end

---@param self Orc|Buzzard
local function fall(self)
  combat.takePart(self, false)
  self.data.isRoused = false
  for _, screen in ipairs{"enemy_bar", "alert_mark", "spotted_mark"} do ui.close(screen, {on = self}) end
  -- They would stay in the air while he falls.
  for _, child in ipairs(self:children()) do
    if child:isA("Arrow") then child:destroy() end
  end
  mail.add("kills")
  mail.add(self.defeated)
  self:startTimer("vanish", CORPSE_SECONDS)
end

---@param self Orc|Buzzard
local function showHealth(self)
  if self.bossBar ~= "" then
    ui.set(self.bossBar, self.health > 0 and self.health / self.maxHealth)
  elseif self.health > 0 then
    ui.open("enemy_bar", above(self, 0.35))
  end
end

---@param self Orc|Buzzard
local function distract(self)
  if self.data.isRoused then return end
  if not self.data.wasDistracted then drops.leave(self.position, chapter.rule("distractionDropChance")) end
  self.data.wasDistracted = true
  self:startTimer("distracted", self.distractedFor)
  setSenses(self)
end

---@param self Orc|Buzzard
---@param name string
---@return boolean dies
function foe.onMail(self, name)
  if self.tags == "" then return false end
  if name == "hurt" or name == "blocked" then
    answerBlow(self)
    showHealth(self)
    if self.health <= 0 then fall(self) end
  elseif name == "distracted" then
    distract(self)
  elseif name == "spotted" then
    ui.open("spotted_mark", above(self, 0.7))
    self:startTimer("spotted_mark", 10)
  end
  return self.tags == ""
end

---@param self Orc|Buzzard
local function hunt(self)
  local prey = space.enemiesOf(self, 200)
  prey = space.first(prey, function(each) return each.seat > 0 and self.enemies:find(each.faction) end)
  if prey then ai.alert(self, prey) end
end

---@param self Orc|Buzzard
---@param name string
function foe.onTimer(self, name)
  combat.onTimer(self, name)
  if name == "second" and self.alertness == "hunting" and self.health > 0 then
    hunt(self)
  elseif name == "distracted" then
    setSenses(self)
  elseif name == "alert_mark" or name == "spotted_mark" then
    ui.close(name, {on = self})
  elseif name == "vanish" then
    chapter.show("vanish", self.position + vec(0, 0.4, 0))
    drops.leave(self.position, chapter.rule("dropChance"), self.holds)
    self:destroy()
  end
end

---What leaves the world counts as beaten, so that no goal waits for it.
---@param self Orc|Buzzard
function foe.lose(self)
  if self.tags == "" then return end
  self.health = 0
  showHealth(self)
  fall(self)
  self:destroy()
end

return foe
