-- The hero's attacks and defences.

local archery = require("archery")
local chapter = require("chapter")
local combat = require("combat")
local melee = require("melee")
local moves = require("moves")
local space = require("space")

local fighting = {}

local IN_VIEW = 45
-- A slash that follows within this time goes on with the flurry.
local FLURRY_GAP = 0.3

---@type table<string, MoveStep>
fighting.steps = {pause = moves.last}
local steps = fighting.steps

---What a button begins.
---@type table<string, fun(self: Hero, way: kiln.Vector)>
fighting.actions = {}
local actions = fighting.actions

---@param self Hero
---@param weapon string
---@param action string # It follows the change.
---@param way kiln.Vector
---@return boolean isInHand
local function take(self, weapon, action, way)
  if self.data.weapon == weapon then return true end
  self.data.weapon = weapon
  moves.begin(self, "change", {action = action, way = way, walks = true, yields = true})
  return false
end

function steps.change(self, move)
  if moves.after(move, self.changeTime) then actions[move.action](self, move.way) end
end

---The nearest in reach, favouring the way that she is steered.
---@param self Hero
---@param attack Attack
---@param way kiln.Vector
---@return Character|Breakable|nil
local function chooseVictim(self, attack, way)
  local reach = attack.reach + attack.lunge + 0.5
  local isSteered = way:length() > 0.2
  local best, least = nil, math.huge
  for _, other in ipairs(melee.candidates(self, reach)) do
    local gap, angle = space.gap(self, other), space.angle(isSteered and way or self.forward, space.toward(self, other))
    local cost = gap + angle / (isSteered and 30 or 120) + (other:isA("Breakable") and 2 or 0)
    if gap <= reach and (angle < 100 or not isSteered) and cost < least then best, least = other, cost end
  end
  return best
end

---@param self Hero
---@param attack Attack
---@param way kiln.Vector
---@param turn? integer
---@return Move
local function swing(self, attack, way, turn)
  if way:length() > 0.2 then self.heading = way:heading() end
  return melee.begin(self, attack, chooseVictim(self, attack, way), turn)
end

function actions.slash(self, way)
  if not take(self, self.slash.weapon, "slash", way) then return end
  local state = self.data
  state.slashes = world.time() - (state.slashEnds or -1) < FLURRY_GAP and state.slashes % self.flurry + 1 or 1
  state.slashEnds = world.time() + self.slash.time
  local move = swing(self, self.slash, way, state.slashes)
  move.yields, move.pause = true, state.slashes == self.flurry and self.flurryPause or nil
end

function actions.thrust(self, way)
  if not take(self, self.thrust.weapon, "thrust", way) then return end
  swing(self, self.thrust, way).opensOnMiss = true
end

function steps.melee(self, move)
  if not melee.step(self, move) then return false end
  if move.opensOnMiss and not move.outcome then
    moves.begin(self, "pause", {seconds = self.missPause})
    moves.play(self, "flinch", 0.6)
  elseif move.pause then
    moves.begin(self, "pause", {seconds = move.pause, walks = true, yields = true})
  end
  return true
end

---@param self Hero
---@return Character?
function fighting.bowTarget(self)
  local look, origin = input.look(self), archery.origin(self)
  return space.first(space.enemiesOf(self, self.bow.chargedReach), function(enemy)
    return space.angle(look, space.toward(self, enemy)) < IN_VIEW and space.isClear(origin, space.middle(enemy))
  end)
end

function actions.bow(self, way)
  if not self.hasBow or not take(self, "bow", "bow", way) then return end
  moves.begin(self, "draw", {walks = true, aims = true, yields = true})
  moves.play(self, "draw", 1.5, moves.ARMS)
  sound.play("bow_draw", {at = self.position})
end

---@param self Hero
---@return "freeze"|"exploding"|nil
local function takeArrow(self)
  local state = self.data
  local kind = state.arrow
  state.arrowsLeft = math.max(state.arrowsLeft - 1, 0)
  if state.arrowsLeft == 0 then state.arrow = nil end
  return kind
end

function steps.draw(self, move)
  local bow = self.bow
  local target = not self.facesLook and fighting.bowTarget(self)
  local look = input.look(self)
  local aim = target and archery.aimAt(self, target, 1) or self.facesLook and look or look:flat():unit()
  self.heading = aim:heading()
  self.charge = math.min(move.clock / bow.fullDraw, 1)
  if moves.at(move, bow.fullDraw) then sound.play("bow_full", {at = self.position}) end
  if input.isDown(self, "bow") then return false end
  -- The step in which she lets go is no part of the draw.
  archery.shoot(self, aim, math.max(move.before, 0), takeArrow(self))
  combat.rumble(self, "bow")
  local seconds = math.max(bow.time - move.clock, bow.time / 2)
  moves.begin(self, "pause", {seconds = seconds, walks = true, aims = true, yields = true})
  moves.play(self, "fire", 1, moves.ARMS)
end

---She turns to whoever is about to strike her.
---@param self Hero
local function faceThreat(self)
  local enemies = space.enemiesOf(self, 30)
  local threat = space.first(enemies, function(enemy) return enemy.data.move and enemy.data.move.victim == self end)
  if threat then self.heading = space.toward(self, threat):heading() end
end

function actions.block(self, way)
  if way:length() > 0.5 then return actions.dodge(self, way) end
  if not self.facesLook then faceThreat(self) end
  moves.begin(self, "block")
  moves.play(self, "block", 1, moves.ARMS)
  self.data.guard = "block"
end

function steps.block(self, move)
  if moves.after(move, self.blockTime) then self.data.guard = nil end
  return moves.after(move, self.blockTime + self.blockPause)
end

function actions.dodge(self, way)
  if self.mode ~= "ground" then return end
  self.heading = way:heading()
  moves.begin(self, "roll")
  moves.play(self, "roll", 1 / self.rollTime)
  self:slide(way:unit() * self.rollDistance, self.rollTime)
  self.data.guard = "dodge"
  sound.play("roll", {at = self.position})
  chapter.show("dust", self.position)
end

function steps.roll(self, move)
  if moves.after(move, self.rollSafeTime) then self.data.guard = "mistimed" end
  return moves.after(move, self.rollTime)
end

---A taunt draws the enemies near her, and they come unready.
function actions.taunt(self)
  moves.begin(self, "pause", {seconds = 1.2, yields = true})
  moves.play(self, "taunt")
  sound.play(self.tauntCue, {at = self.position})
  ai.noise(self.position, 20, self)
end

---A block that has worked frees her to strike back at once.
---@param self Hero
function fighting.onBlocked(self)
  if not moves.isDoing(self, "block") then return end
  moves.play(self, "parry", 1.5, moves.ARMS)
  self.data.move.isSpent = true
  if not self.data.lastBlow.isArrow then mail.send("hitStop") end
end

return fighting
