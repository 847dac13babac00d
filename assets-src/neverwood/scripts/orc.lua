-- brains/orc.xml decides. This carries out its attacks, and tells it what has happened.

local archery = require("archery")
local chance = require("chance")
local chapter = require("chapter")
local combat = require("combat")
local foe = require("foe")
local gear = require("gear")
local melee = require("melee")
local moves = require("moves")
local space = require("space")

data = {}

local BLOCK_SECONDS = 0.45
local JOB_SECONDS = 1.8
local LEAP_SECONDS = 0.8
local CROUCH_SECONDS = 0.35
-- He blocks only in these states.
local WARY = {ready = true, approach = true, recover = true, flank = true, block = true}

---@type table<string, MoveStep>
local steps = {block = moves.last, flinch = moves.last, dead = function() end}

function steps.melee(self, move)
  local ends = melee.step(self, move)
  if move.outcome == "blocked" and self.bossBar == "" then ai.signal(self, "parried") end
  return ends
end

function steps.shoot(self, move)
  local bow = self.bow
  if not combat.isStanding(move.victim) then return true end
  self.heading = space.toward(self, move.victim):heading()
  if moves.at(move, bow.fullDraw) then
    archery.shoot(self, archery.aimAt(self, move.victim, 0.6), bow.fullDraw)
    moves.play(self, "fire")
    gear.show(self, nil)
  end
  return moves.after(move, bow.fullDraw + bow.time)
end

function steps.horn(self, move)
  if moves.at(move, self.hornTime) then
    sound.play("horn", {at = self.position})
    mail.add(self.alarm)
    ai.set(self, "hasHorn", 0)
  end
  return moves.after(move, self.hornTime + 0.8)
end

function steps.leap(self, move)
  if moves.at(move, CROUCH_SECONDS) and move.victim.alive then
    local way = space.toward(self, move.victim)
    self.heading = way:heading()
    self:knockBack(space.UP * (LEAP_SECONDS * chapter.rule("gravity") / 2), LEAP_SECONDS)
    self:slide(way * math.max(space.gap(self, move.victim) - 1, 0), LEAP_SECONDS)
    self:play(nil, {layer = moves.BODY})
  end
  if not moves.after(move, CROUCH_SECONDS + LEAP_SECONDS) then return false end
  chapter.show("dust", self.position)
  sound.play("land", {at = self.position, pitch = 0.7})
  view.shake(0.4)
  return true
end

function steps.job(self, move)
  if moves.at(move, JOB_SECONDS / 2) then
    sound.play(self.idleCue, {at = self.position})
    if self:isA("Woodcutter") then chapter.show("chips", self:toWorld(vec(0, 0.7, 1.3))) end
  end
  return moves.after(move, JOB_SECONDS)
end

---What each state begins. One that returns false had to wait its turn.
---@type table<string, fun(self: Orc, victim: Character?): boolean?>
local entries = {}

function entries.patrol(self)
  self.data.isRoused = false
end

function entries.alerted(self, victim)
  if not foe.rouse(self) or not victim then return end
  sound.play(self.shoutCue, {at = self.position})
  ai.callForHelp(self)
end

function entries.attack(self, victim)
  if not victim or not foe.mayAttack(self, victim, "melee") then return false end
  local attack = chance.among(self.attacks)
  if attack.weapon ~= "" then self.data.weapon = attack.weapon end
  gear.show(self, self.data.weapon)
  melee.begin(self, attack, victim)
  sound.play("orc_attack", {at = self.position})
  foe.warn(self)
end

function entries.shoot(self, victim)
  if not victim or not foe.mayAttack(self, victim, "shoot") then return false end
  moves.begin(self, "shoot", {victim = victim})
  moves.play(self, "draw")
  gear.show(self, "drawn")
  sound.play("bow_draw", {at = self.position})
  foe.warn(self)
end

function entries.leap(self, victim)
  moves.begin(self, "leap", {victim = victim or self})
  moves.play(self, "crouch")
  foe.warn(self)
end

function entries.horn(self)
  moves.begin(self, "horn")
  moves.play(self, "horn")
  gear.show(self, "horn")
end

function entries.block(self)
  moves.begin(self, "block", {seconds = BLOCK_SECONDS})
  moves.play(self, "parry")
  self.data.guard = "block"
end

function entries.confused(self)
  moves.begin(self, "flinch", {seconds = 0.6})
  moves.play(self, "flinch", 0.6)
end

function entries.dead(self)
  moves.begin(self, "dead")
  moves.play(self, "die")
end

---@param self Orc
local function setSpeeds(self)
  self.speed = self.runSpeed * self.pace
  self.patrolSpeed = math.min(self.walkSpeed / self.runSpeed, 1)
end

---@param self Orc
function onStart(self)
  foe.start(self)
  setSpeeds(self)
  self:setLayer(moves.ARMS, {joint = "spine", weight = 0.7})
  ai.set(self, "hasHorn", self.alarm ~= nil)
end

---@param self Orc
function onState(self)
  local state, victim = ai.state(self), ai.target(self)
  gear.show(self, self.data.weapon)
  if not moves.isDoing(self, "dead") then moves.stop(self) end
  self.data.blockChance = WARY[state] and self.blockChance or 0
  if entries[state] and entries[state](self, combat.isStanding(victim) and victim or nil) == false then
    ai.signal(self, "outnumbered")
  end
end

---@param self Orc
function onCalled(self)
  -- He who is called does not call in turn, or one shout would cross the level.
  foe.rouse(self)
end

---@param self Orc
---@param seconds number
function onUpdate(self, seconds)
  if moves.advance(self, seconds, steps) then ai.signal(self, "finished") end
end

---@param self Orc
---@param name string
function onMail(self, name)
  if foe.onMail(self, name) then
    ai.signal(self, "dies")
  elseif name == "blocked" and moves.isDoing(self, "block") then
    -- A flurry ends by itself, but arrows could hold him so for ever.
    if not self.data.lastBlow.isArrow then entries.block(self) end
  elseif name == "blocked" then
    self.data.guard = "block"
    ai.signal(self, "blocks")
  elseif name == "hurt" and moves.isDoing(self, "horn") then
    ai.set(self, "hasHorn", 0)
    ai.signal(self, "finished")
  elseif name == "hurt" and not self.data.move then
    moves.play(self, "flinch", 1.5, moves.ARMS)
    self:startTimer("flinch", 0.3)
  elseif name == "paceChanged" then
    setSpeeds(self)
    if self.pace < 1 then ai.signal(self, "freezes") end
  end
end

---@param self Orc
---@param name string
function onTimer(self, name)
  foe.onTimer(self, name)
  if name == "flinch" then self:play(nil, {layer = moves.ARMS}) end
  if name == "second" and self.idleClip ~= "" and not self.data.move and not self.path
      and ai.state(self) == "patrol" and self.velocity:length() < 0.1 then
    moves.begin(self, "job")
    moves.play(self, self.idleClip, 1 / JOB_SECONDS)
  end
end

---@param self Orc
---@param mode kiln.Mode
function onMode(self, mode)
  if mode ~= "water" then return end
  chapter.show("splash", space.middle(self))
  sound.play("splash", {at = self.position})
  foe.lose(self)
end

onFall = foe.lose
