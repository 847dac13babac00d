-- Sets a match up, and runs its rules in order.
local arena = require("rules/arena")
local areas = require("rules/areas")
local deck = require("rules/deck")
local flag = require("rules/flag")
local lineup = require("rules/lineup")
local loads = require("rules/loads")
local scoreboard = require("rules/scoreboard")
local turns = require("rules/turns")

data = {players = {}, loads = {}, bag = {}, people = 0, turn = 0, holder = 0, held = 0, isContested = false,
        isUrgent = false, ceiling = 0, tallest = 0, steps = 0, seconds = 0}

--- An area is worked out again at most once in so many steps, and a screen's lists too.
local REFRESH_STEPS = 10
local MOST_AT_A_MACHINE = 4

---@param self Entity
local function seatPlayers(self)
  local state, seats = self.data, lineup.seats()
  state.radius = math.max(self.discRadius, #seats * self.homeSpacing / (2 * math.pi) + self.homeInset)
  self.disc.scale = vec(state.radius / self.discRadius, 1, state.radius / self.discRadius)
  local names, colours = self.names, self.colours
  for number, seat in ipairs(seats) do
    local heading = 360 * (number - 1) / #seats
    local player = deck.fix("player", vec(0, 0, state.radius - self.homeInset):turned(heading), heading)
    player.number, player.colour, player.tables = number, colours[number], seat.tables
    player.name = seat.isPerson and game.seatName(number) or table.remove(names, math.random(#names))
    player.isPerson = seat.isPerson or false
    state.players[number] = player
    if seat.isPerson then state.people = number end
  end
end

local function addCommands()
  console.addCommand("lineup", "[COUNT] WHO...: starts a match of these, such as: person 2 easy hard-raider")
end

---@param self Entity
function onStart(self)
  local state, choices = self.data, lineup.choices()
  state.deck, state.survey, state.ring = deck.level(), loads.newSurvey(), self.firstRing
  state.left, state.turnSeconds, state.hasGifts = self.countdown, self.turnSeconds[choices.pace], choices.gifts
  state.shape = self.shapes[1]
  seatPlayers(self)
  addCommands()
  if self.isShow then return end
  ui.open("hud")
  if state.people > 0 then ui.open("hand") end
end

onLoad = addCommands

---@param self Entity
---@param winner integer
local function finish(self, winner)
  local state = self.data
  state.winner, state.holder = winner, 0
  for _, player in ipairs(state.players) do player.data.hasBlock = false end
  self:startTimer("fireworks", 0.7, true)
  self:startTimer("result", 2.5)
  if self.isShow then return end
  local player = arena.player(winner)
  print(("Seat %d (%s) wins after %d turns and %.0f s"):format(winner, player.data.isComputer and player.tables
                                                              or player.name, state.turn, state.seconds))
  sound.stop("music", 0.5)
  sound.play("victory")
  ui.close("hud")
  ui.close("hand")
end

---@param self Entity
---@param seconds number
function onUpdate(self, seconds)
  local state = self.data
  state.steps = state.steps + 1
  if state.steps == 1 then return end -- The players start in this one.
  deck.update(seconds)
  loads.update()
  for seat = state.steps % REFRESH_STEPS + 1, #state.players, REFRESH_STEPS do
    local player = state.players[seat]
    if player.data.isStale then areas.refresh(player) end
    for _, circle in ipairs(player.data.circles) do state.tallest = math.max(state.tallest, circle.top) end
  end
  if state.winner then return end
  state.seconds = state.seconds + seconds
  turns.update(seconds)
  local winner = flag.update(seconds)
  if winner then return finish(self, winner) end
  if self.isShow then return end
  scoreboard.showClocks()
  if state.steps % REFRESH_STEPS == 2 then scoreboard.showRest() end
end

--- The show clears the disc in place of a restart, which would close the menu.
---@param self Entity
local function playAgain(self)
  local state = self.data
  for _, record in ipairs(state.loads) do
    if record.body.alive then effect.play(self.dissolving, record.body.position) end
    record.body:destroy()
  end
  for _, player in ipairs(state.players) do player.data.gap = math.huge end
  self:stopTimer("fireworks")
  state.winner, state.held, state.ring, state.left = nil, 0, self.firstRing, 1
end

---@param self Entity
---@param name string
function onTimer(self, name)
  if name == "fireworks" then
    local place = vec(0, arena.between(9, 15), arena.between(0, 9)):turned(arena.between(0, 360))
    effect.play(self.fireworks, place)
    arena.play("firework", {at = place})
  elseif self.isShow then
    playAgain(self)
  else
    scoreboard.showResult()
  end
end

---@param event table
function onUi(_, event)
  if event.id == "again" and arena.state().winner and arena.isInCharge(event.seat) then game.restart() end
end

---@param name string
function onCommand(_, name, ...)
  if name ~= "lineup" then return end
  local words, people, problem = lineup.read({...})
  if not words then return print(problem) end
  game.data.lineup = words
  game.setPlayers(math.min(math.max(people, 1), MOST_AT_A_MACHINE))
  game.goTo("match")
end
