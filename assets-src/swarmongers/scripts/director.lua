-- Runs a level, through the phases below.

local campaign = require("campaign")
local freeze = require("freeze")
local helm = require("helm")
local options = require("options")
local results = require("results")
local space = require("space")
local status = require("status")
local waves = require("waves")

data = {clock = 0}

local MOURNING = 2.2
local CHEERING = 2
local SLOW_MOTION = 0.35
-- How long the autopilot leaves a screen up.
local READING = {story = 8, intermission = 3}
local ALARM_EVERY = 1.6

---@class Phase
---@field enter fun(self: Entity)
---@field update? fun(self: Entity, clock: number, seconds: number): string? Gives the next phase.
---@field proceed? fun(self: Entity): string? For the button on its screen.

---@type table<string, Phase>
local PHASES = {story = {}, ready = {}, fight = {}, lost = {}, cleared = {}, intermission = {}, ending = {}}

---@param self Entity
---@param phase? string
local function enter(self, phase)
  if not phase then return end
  self.data.phase, self.data.clock = phase, 0
  PHASES[phase].enter(self)
end

---@param self Entity
---@return PlayerShip?
local function shipOf(self)
  return self.data.ship.alive and self.data.ship or nil
end

---The start if that is clear, or else the clearest of a few places.
---@param self Entity
---@return kiln.Vector
local function findBerth(self)
  local best, mostRoom, place = self.position, -math.huge, self.position
  for _ = 1, 20 do
    local nearest = world.query{class = "Drifter", near = place}[1]
    local room = nearest and nearest:distanceTo(place) - space.radius(nearest) or math.huge
    if room >= world.setting("safeDistance") then return place end
    if room > mostRoom then best, mostRoom = place, room end
    place = space.anywhere(4)
  end
  return best
end

---@param ship PlayerShip
---@param isUp boolean
local function setShield(ship, isUp)
  ship.harmTaken = isUp and 0 or 1
  world.query{tag = "shield"}[1].visible = isUp
end

function PHASES.story.enter()
  ui.open("story")
end

function PHASES.story.proceed()
  ui.close("story")
  return "ready"
end

function PHASES.ready.enter(self)
  local ships = campaign.run().ships
  if self.data.battle.clock == 0 then
    status.announce("LEVEL " .. world.setting("number"), world.setting("title"), world.setting("briefing"))
  else
    status.announce(ships == 1 and "LAST SHIP" or ships .. " SHIPS LEFT", "Get ready")
  end
  ui.open("hud")
  setShield(self.data.ship, true)
  sound.play("ready")
end

function PHASES.ready.update(_, clock)
  return clock >= world.setting("freezeFor") and "fight" or nil
end

function PHASES.fight.enter(self)
  freeze.finish(self.data.held)
  self.data.held = nil
  ui.close("banner")
  sound.play("go")
end

function PHASES.fight.update(self, clock, seconds)
  local ship = shipOf(self)
  if not ship then return "lost" end
  if ship.harmTaken == 0 and clock >= ship.shieldFor then setShield(ship, false) end
  if ship.health <= status.LOW_HULL and clock % ALARM_EVERY < seconds then sound.play("alarm") end
  return waves.advance(self.data.battle, ship, seconds) and "cleared" or nil
end

function PHASES.lost.enter()
  campaign.run().ships = campaign.run().ships - 1
  input.rumble(1, "lost")
end

function PHASES.lost.update(self, clock)
  if clock < MOURNING then return end
  if campaign.run().ships == 0 then
    results.report("lost", self.data.battle, true)
    return "ending"
  end
  for _, class in ipairs{"Shot", "Flash"} do
    for _, entity in ipairs(world.query{class = class}) do entity:destroy() end
  end
  self.data.ship = world.spawn("starling", findBerth(self), self.heading)
  self.data.held = freeze.begin(self.data.ship)
  return "ready"
end

function PHASES.cleared.enter(self)
  self.data.ship.harmTaken, self.data.hasWon = 0, world.setting("isLast")
  status.announce("LEVEL " .. world.setting("number"), "Cleared")
  sound.music("cleared", 0.2)
  game.setSpeed(SLOW_MOTION)
end

function PHASES.cleared.update(self, clock)
  if clock > SLOW_MOTION then game.setSpeed(1) end
  if clock < CHEERING then return end
  ui.close("banner")
  results.payBonuses(self.data.ship, self.data.battle)
  results.report(self.data.hasWon and "won" or "cleared", self.data.battle, self.data.hasWon)
  return self.data.hasWon and "ending" or "intermission"
end

function PHASES.intermission.enter()
  ui.open("intermission")
end

function PHASES.intermission.proceed()
  campaign.goTo(world.setting("number") + 1)
end

function PHASES.ending.enter(self)
  if shipOf(self) then self.data.ship.harmTaken = 0 end
  campaign.run().onAutopilot = false
  ui.close("banner")
  ui.close("hud")
  game.setSpeed(1)
  results.showEnding(self.data.hasWon == true)
end

PHASES.ending.proceed = results.finish

local function addCommands()
  console.addCommand("autopilot", "hands the ship to its AI, or takes it back")
  console.addCommand("ships", "COUNT: sets how many are left")
  console.addCommand("report", "LEVEL: prints how each level ends, and quits after this one")
end

---@param self Entity
function onStart(self)
  addCommands()
  options.show()
  -- A level that is started by its name is a new game, with no story.
  local chapter = campaign.run() and campaign.openChapter()
  if not campaign.run() then campaign.begin() end
  local run = campaign.run()
  run.shots, run.hits, run.isTallied = 0, 0, false
  ui.set("levelNumber", world.setting("number"))
  ui.set("chapter", chapter)
  self.data.sight = world.query{class = "Cursor"}[1]
  self.data.ship = world.spawn("starling", self.position, self.heading)
  self.data.battle = waves.begin()
  self.data.held = freeze.begin(self.data.ship)
  enter(self, chapter and "story" or "ready")
end

onLoad = addCommands

local function toggleAutopilot()
  local run = campaign.run()
  run.onAutopilot, run.wasHelped = not run.onAutopilot, true
  sound.play("ui_press")
end

---@param self Entity
---@param seconds number
function onUpdate(self, seconds)
  local own, run = self.data, campaign.run()
  local phase = PHASES[own.phase]
  own.clock = own.clock + seconds
  if input.wasPressed(1, "autopilot") and own.phase ~= "ending" then toggleAutopilot() end
  if phase.update then enter(self, phase.update(self, own.clock, seconds)) end
  if run.onAutopilot and own.clock >= (READING[own.phase] or math.huge) then enter(self, phase.proceed(self)) end
  local ship, seat = shipOf(self), run.onAutopilot and 0 or 1
  if ship and ship.seat ~= seat then ship.seat = seat end
  own.sight.visible = run.usesMouse == true and seat == 1 and not phase.proceed
  if run.usesMouse then own.sight.position = helm.pointer() end
  status.show(own.battle, ship)
end

---@param self Entity
---@param event kiln.UiEvent
function onUi(self, event)
  local phase = PHASES[self.data.phase]
  options.hear(event)
  if event.id == "giveUp" then enter(self, "ending") end
  if phase.proceed and (event.id == "proceed" or event.id == "pilotName" and event.pressed) then
    enter(self, phase.proceed(self))
  end
end

---@param name string
---@param number? any
function onCommand(_, name, number)
  local run, count = campaign.run(), math.tointeger(number)
  if name == "autopilot" then
    toggleAutopilot()
  elseif (name == "ships" or name == "report") and not (count and count >= 1) then
    print(("%s needs a whole number from 1 up; try: %s 5"):format(name, name))
  elseif name == "ships" then
    run.ships, run.wasHelped = count, true
  elseif name == "report" then
    run.reportsUntil = count
  end
end
