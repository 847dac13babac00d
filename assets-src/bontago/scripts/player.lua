-- A seat: its hand, its view, and the computer that plays it when no person does.
local arena = require("rules/arena")
local areas = require("rules/areas")
local computer = require("computer/computer")
local deck = require("rules/deck")
local hand = require("rules/hand")

data = {marks = {}, pocket = {}, chosen = 0, tips = 0, turning = 0, turnsIn = 0, drops = 0,
        hasBlock = false, isComputer = false}

local ADVICE_SECONDS = 3
local LESSONS = 3
--- Degrees between a view and the way from home to the flag.
local ASIDE = 52
--- With more players, their kinds would run into each other.
local MOST_TITLES = 12

--- People at one machine share a view of the whole disc. Alone, it has home on the left, where no block hides
--- the next one's place.
---@param self Entity
local function openEye(self)
  local state, home = arena.state(), self.data.home
  local isShared = state.people ~= 1 and not game.isNetworked()
  local eye = world.spawn("eye", home)
  eye.target = world.spawn("focus", home:unit() * (isShared and 0 or 0.4 * state.radius - 7), (-home):heading() + ASIDE)
  eye.player, eye.distance = self.number, eye.distance + state.radius * (isShared and 1.5 or 1.1)
  self.data.eye = eye
end

---@param self Entity
---@param seconds number
local function zoom(self, seconds)
  local own, radius = self.data, arena.state().radius
  local eye = game.isNetworked() and own.eye or arena.player(1).data.eye
  local push = input.axis(self.number, "zoomIn") - input.axis(self.number, "zoomOut")
  if push == 0 then return end
  local range, wanted = eye.zoomRange, eye.distance * (1 - push * eye.zoomRate * seconds)
  eye.distance = math.min(math.max(wanted, range.least * radius), range.most * radius)
end

---@param self Entity
function onStart(self)
  local own = self.data
  own.home = deck.fromWorld(self.position)
  own.hand = hand.create(self)
  arena.part(self, "coloured").tint = self.colour
  areas.refresh(self)
  if arena.match().isShow then return end
  if self.isPerson or self.number == 1 then openEye(self) end
  ui.open("name", {on = self, offset = vec(0, 4.8, 0)})
end

---@param self Entity
local function restartComputer(self)
  stopTasks()
  input.drive(self.number, false)
  if not self.data.isComputer then return end
  input.drive(self.number)
  input.aim(self.number, vec(0, -0.7, 0) - self.data.home:unit():turned(ASIDE)) -- For whoever watches this seat.
  if self.data.hasBlock then startTask(computer.takeTurn, self) end
end

onLoad = restartComputer

---@param self Entity
---@param seconds number
function onUpdate(self, seconds)
  local own = self.data
  local isComputer = not self.isPerson or (game.isNetworked() and not game.isPresent(self.number))
  if isComputer ~= own.isComputer then
    own.isComputer = isComputer
    local kind = #arena.state().players <= MOST_TITLES and self.tables or ""
    self.title = not isComputer and "" or self.isPerson and "away" or kind
    restartComputer(self)
  end
  if not isComputer then zoom(self, seconds) end
  if own.hasBlock or not isComputer or own.arrow.visible then hand.update(self, seconds) end
end

---@param self Entity
---@param name string Of a string.
---@param seconds number?
local function advise(self, name, seconds)
  self.data.advice = "{@" .. name .. "}"
  self:startTimer("advice", seconds or ADVICE_SECONDS)
end

---@param self Entity
---@param name string
---@param value number
function onMail(self, name, value)
  local own = self.data
  if name == "turn" then
    local lesson = own.drops + 1
    if lesson <= LESSONS then
      advise(self, "lesson." .. lesson, arena.state().turnSeconds)
    elseif own.hasBlock then
      advise(self, "tooLate")
    elseif #own.cutOff > 0 and not own.knowsCutOff then
      own.knowsCutOff = true
      advise(self, "cutOff", 2 * ADVICE_SECONDS)
    end
    own.hasBlock, own.tips = true, 0
    restartComputer(self)
  elseif name == "refused" and not own.isComputer then
    advise(self, own.hasBlock and own.objection or "noBlock")
    arena.play("refused", {at = own.hand})
  elseif name == "gift" then
    local kind = arena.match().gifts[value]
    table.insert(own.pocket, kind)
    advise(self, "got." .. kind)
  end
end
