-- Tempest, or Kara'tok in a player's hands.

local chapter = require("chapter")
local combat = require("combat")
local fighting = require("hero_fighting")
local footwork = require("hero_footwork")
local gear = require("gear")
local moves = require("moves")
local space = require("space")

data = {arrowsLeft = 0, covers = {}}

local BUTTONS = {"taunt", "slash", "thrust", "bow", "block"}
local DEFENCES = {block = true, dodge = true}
local SEEN_AFTER_FIGHTING = 2

local steps = fighting.steps

function steps.dead() end

function steps.work(self, move)
  if not input.isDown(self, "slash") or move.wheel.data.isTurned then return true end
  self.heading = space.toward(self, move.wheel):heading()
  move.wheel:send("turn")
end

---@param self Hero
local function returnToLand(self)
  self:teleport(self.data.lastFooting, self.heading + 180)
  combat.hurt(self, {damage = chapter.rule("drowningDamage"), direction = space.UP, isUnblockable = true})
end

function steps.sink(self, move)
  if moves.after(move, 0.7) then returnToLand(self) end
  return moves.after(move, 0.7)
end

---@param self Hero
local function listen(self)
  local state = self.data
  for _, button in ipairs(BUTTONS) do
    if input.wasPressed(self, button) then state.wish = {action = button, at = world.time()} end
  end
  local dodge = footwork.way(self, "dodge")
  local dodges = dodge:length() > 0.5
  if dodges and not state.wasDodging then state.wish = {action = "dodge", at = world.time(), way = dodge} end
  state.wasDodging = dodges
  if not state.wish and not state.move and input.isDown(self, "bow") then
    state.wish = {action = "bow", at = world.time()}
  end
  if state.wish and world.time() - state.wish.at > self.bufferTime then state.wish = nil end
  if input.wasPressed(self, "order") and state.bird and state.bird.seat == 0 then state.bird:send("nextOrder") end
end

---@param self Hero
local function obey(self)
  local state = self.data
  local wish, move = state.wish, state.move
  local isFree = not move or move.isSpent or (wish and DEFENCES[wish.action] and move.yields)
  if not wish or not isFree or (self.mode ~= "ground" and self.mode ~= "air") then return end
  state.wish = nil
  local wheel = wish.action == "slash" and space.first(world.query{class = "Wheel", near = self.position, radius = 6},
    function(each) return not each.data.isTurned and self:distanceTo(each) < each.reach end)
  if wheel and not space.enemiesOf(self, 2.5)[1] then
    moves.begin(self, "work", {wheel = wheel, yields = true})
    self:play("climb", {layer = moves.ARMS})
  else
    fighting.actions[wish.action](self, wish.way or footwork.way(self, "move"))
    state.foughtAt = world.time()
  end
end

---@param self Hero
local function hide(self)
  local hidden = 0
  for cover in pairs(self.data.covers) do hidden = math.max(hidden, cover.hides) end
  local hasFought = world.time() - (self.data.foughtAt or -SEEN_AFTER_FIGHTING) < SEEN_AFTER_FIGHTING
  self.visibility = hasFought and 1 or 1 - hidden
  self.footsteps = self.data.footsteps * self.visibility
end

---@param self Hero
function onStart(self)
  local state = self.data
  combat.enlist(self, false)
  state.turnRate, state.footsteps, state.weapon = self.turnRate, self.footsteps, self.slash.weapon
  state.lastFooting = self.position
  self:setLayer(moves.ARMS, {joint = "spine"})
  self:startTimer("footing", 0.25, true)
  for _, outfit in ipairs(self.outfits) do
    if outfit.name == game.data.outfit then self.texture = outfit.skin end
  end
end

---@param self Hero
---@param seconds number
function onUpdate(self, seconds)
  local isInPlay = self.health > 0 and not chapter.isPaused()
  self.facesLook = isInPlay and input.isDown(self, "firstPerson")
  moves.advance(self, seconds, steps)
  if isInPlay then
    listen(self)
    obey(self)
  end
  local isDrawing = moves.isDoing(self, "draw")
  if not isDrawing then self.charge = 0 end
  gear.show(self, isDrawing and "drawn" or self.data.weapon)
  footwork.update(self, seconds)
end

---@param self Hero
---@param clip string
local function gesture(self, clip)
  if self.data.move then return end
  moves.begin(self, "pause", {seconds = 0.4, walks = true, isSpent = true})
  moves.play(self, clip, 1.5, moves.ARMS)
end

---@param self Hero
---@param name string
function onMail(self, name)
  if name == "hurt" and self.health <= 0 then
    combat.takePart(self, false)
    moves.begin(self, "dead")
    moves.play(self, "die")
  elseif name == "hurt" and not moves.isDoing(self, "sink") then
    moves.begin(self, "pause", {seconds = self.recovery})
    moves.play(self, "flinch", 1.3)
  elseif name == "blocked" then
    fighting.onBlocked(self)
  elseif name == "revive" then
    combat.takePart(self, true)
    moves.stop(self)
  elseif name == "pickedUp" then
    gesture(self, "pick_up")
  elseif name == "birdLanded" and not self.data.isLifted then
    gesture(self, "offer_wrist")
  end
end

---@param self Hero
---@param name string
function onTimer(self, name)
  combat.onTimer(self, name)
  if name ~= "footing" then return end
  hide(self)
  if self.mode ~= "ground" then return end
  if self.velocity:length() > self.walkSpeed + 0.5 then chapter.show("dust", self.position) end
  local firm = ai.ground(self.position)
  local isDry = not space.first(world.query{class = "Water"}, function(water)
    return space.first(water:visitors(), function(visitor) return visitor == self end)
  end)
  if firm and isDry and self:distanceTo(firm) < 1 then self.data.lastFooting = firm end
end

---@param self Hero
---@param mode kiln.Mode
---@param fallSpeed number
function onMode(self, mode, fallSpeed)
  footwork.onMode(self, mode, fallSpeed)
  if mode ~= "water" or self.health <= 0 then return end
  moves.begin(self, "sink")
  sound.play("splash", {at = self.position})
  chapter.show("splash", space.middle(self))
end

onFall = returnToLand

---@param self Hero
---@param other Entity
function onEnter(self, other)
  if other:isA("Cover") then self.data.covers[other] = true end
end

---@param self Hero
---@param other Entity
function onLeave(self, other)
  self.data.covers[other] = nil
end
