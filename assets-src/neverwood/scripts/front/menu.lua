-- Leads from board to board, and starts the game. The value "at" is the id of the board in view.
-- The global mailbox "frontChanged" rings when that or a choice changes.

local choices = require("../choices")

local FADE_TIME = 0.4

---@param board Board
---@param seconds number
local function glideTo(board, seconds)
  ui.set("at", board.id)
  -- Keys and pads work the board that was opened last.
  ui.open(board.screen, {on = board})
  view.blend(board.camera, seconds)
  mail.add("frontChanged")
end

local function fadeOut()
  ui.set("at", false)
  view.fade({r = 0, g = 0, b = 0}, FADE_TIME)
  wait(FADE_TIME)
end

---@param self Menu
---@param players integer
local function startGame(self, players)
  fadeOut()
  game.setPlayers(players)
  game.goTo(self.firstLevel)
end

---@param self Menu
local function continueGame(self)
  fadeOut()
  game.load("checkpoint")
  -- This level goes on only if the save could not be read.
  wait(FADE_TIME)
  onStart(self)
end

---@param self Menu
function onStart(self)
  choices.prepareGame()
  local chosen = choices.get()
  ui.set("difficulty", chosen.difficulty)
  ui.set("asKaratok", chosen.hero == "karatok")
  ui.set("won", profile.get("won"))
  ui.setTrail(self.cursorTrail)
  for _, board in ipairs(world.query({class = "Board"})) do ui.open(board.screen, {on = board}) end
  view.fade(nil, FADE_TIME)
  glideTo(self.home, self.openingTime)
end

onLoad = onStart

---@param self Menu
---@param event kiln.UiEvent
function onUi(self, event)
  local board = event.entity
  -- A board that was just left can still be clicked while it fades.
  if not board or board.id ~= ui.get("at") then return end
  local target = event.id == "back" and board.back or world.find(event.id)
  if target and target:isA("Board") then
    glideTo(target, self.glideTime)
  elseif event.id == "onePlayer" or event.id == "twoPlayers" then
    startGame(self, event.id == "onePlayer" and 1 or 2)
  elseif event.id == "continue" then
    continueGame(self)
  elseif event.id == "difficulty" then
    choices.set("difficulty", math.tointeger(event.value))
  elseif event.id == "asKaratok" then
    choices.set("hero", event.value and "karatok" or "tempest")
    mail.add("frontChanged")
  end
end
