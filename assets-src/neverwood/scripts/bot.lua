-- Plays the first seat through its input actions alone, and prints how each level went.

local campaign = require("campaign")
local goals = require("goals")
local space = require("space")
local tactics = require("bot_tactics")

data = {route = {}, goalsDone = -1}

local SEAT = 1
local BUTTONS = {"slash", "bow", "block", "jump", "order"}
local TURN_RATE = 400
local LOOKS_DOWN = -0.25
local PATIENCE = 600
local MOST_DEFEATS = 20

---@param self Entity
---@param wants Wants
---@param seconds number
local function press(self, wants, seconds)
  local hero, state = world.player(SEAT), self.data
  state.heading = state.heading or input.look(SEAT):heading()
  if wants.look then
    local turn = (wants.look:heading() - state.heading + 180) % 360 - 180
    state.heading = state.heading + math.max(-TURN_RATE * seconds, math.min(turn * 0.12, TURN_RATE * seconds))
  end
  local ahead = vec(0, 0, 1):turned(state.heading)
  local way = wants.way or vec(0, 0, 0)
  input.aim(SEAT, ahead + space.UP * LOOKS_DOWN)
  input.set(SEAT, "move", way:dot(ahead:cross(space.UP)), way:dot(ahead))
  local reorders = wants.order and wants.order ~= hero.data.bird.data.order
    and world.time() > (state.orderedAt or 0) + 0.2
  if reorders then state.orderedAt = world.time() end
  for _, button in ipairs(BUTTONS) do
    local taps = wants.tap == button or (button == "order" and reorders)
    if taps and not (wants.hold == button and hero.data.move) then
      input.set(SEAT, button, not input.isDown(SEAT, button))
    else
      input.set(SEAT, button, wants.hold == button)
    end
  end
end

---@param outcome string
local function report(outcome)
  local goal = goals.current()
  print(("%s: %s after %d:%02d, with %d enemies beaten%s"):format(world.setting("title"), outcome,
    world.time() // 60, math.floor(world.time() % 60), mail.read("kills"), goal and ", short of " .. goal.id or ""))
end

local function win()
  report("won")
  local run = game.data.bot
  run.levelsLeft = run.levelsLeft - 1
  if run.levelsLeft <= 0 or campaign.isLastLevel() then game.quit() else campaign.goOn() end
end

local function lose()
  report("lost")
  -- A load brings back game.data, so only the profile can count these.
  local defeats = (profile.get("botDefeats") or 0) + 1
  profile.set("botDefeats", defeats)
  if defeats < MOST_DEFEATS then return campaign.retry() end
  game.quit()
  error("the bot has lost too often")
end

---@param self Entity
function onStart(self)
  input.drive(SEAT)
  profile.set("botDefeats", 0)
  self.data.progressAt = world.time()
end

function onLoad()
  -- Or it would lose in the same way again.
  for _ = 1, profile.get("botDefeats") or 0 do math.random() end
end

---@param self Entity
---@param seconds number
function onUpdate(self, seconds)
  local state = self.data
  if ui.isOpen("defeat") then return lose() end
  if ui.isOpen("level_done") or ui.isOpen("victory") then return win() end
  if state.goalsDone ~= mail.read("goalsDone") then
    state.goalsDone, state.progressAt = mail.read("goalsDone"), world.time()
  elseif world.time() - state.progressAt > PATIENCE then
    report("stuck")
    game.quit()
    error("the bot is stuck at " .. tostring(world.player(SEAT).position))
  end
  press(self, tactics.choose(state, world.player(SEAT)), seconds)
end
