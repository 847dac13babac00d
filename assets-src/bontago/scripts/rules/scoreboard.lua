-- What the screens show of a match.
local arena = require("arena")

local scoreboard = {}

local MOST_ROWS = 8

--- A dark colour is made lighter, to be read on the screens' glass.
---@param colour table Linear.
---@return string
local function hex(colour)
  local lift = math.max(0.3 - (0.21 * colour.r + 0.72 * colour.g + 0.07 * colour.b), 0)
  local function byte(part) return math.floor(255 * math.min(part + lift, 1) ^ (1 / 2.2) + 0.5) end
  return string.format("#%02x%02x%02x", byte(colour.r), byte(colour.g), byte(colour.b))
end

---@param player Entity
---@return table
local function rowOf(player)
  local own = player.data
  local whole = own.home:length() - arena.match().homeReach
  return {name = player.name, colour = hex(player.colour), progress = math.min(1 - own.gap / whole, 1),
          isThere = own.gap <= 0}
end

---@param shape Vec?
---@return table?
local function pictureOf(shape)
  return shape and {wide = shape.x, high = shape.z, text = ("%d×%d×%d"):format(shape.x, shape.z, shape.y)}
end

---@param player Entity
local function showOwn(player)
  local own, pocket = player.data, {}
  for index, kind in ipairs(own.pocket) do
    pocket[index] = {kind = kind, isChosen = index == own.chosen}
  end
  ui.set("own", {name = player.name, colour = hex(player.colour), pocket = pocket,
                 advice = own.advice or false, isAdvised = player:timeLeft("advice") ~= nil}, player.number)
end

--- The clocks, in every step.
function scoreboard.showClocks()
  local match, state = arena.match(), arena.state()
  ui.set("left", state.left / state.turnSeconds)
  ui.set("isUrgent", state.isUrgent)
  ui.set("held", state.held / match.holdSeconds)
  ui.set("toWin", math.ceil(match.holdSeconds - state.held))
  ui.set("countdown", state.turn == 0 and math.ceil(state.left) or 0)
end

function scoreboard.showRest()
  local state = arena.state()
  local order = table.move(state.players, 1, #state.players, 1, {})
  table.sort(order, function(one, other) return one.data.gap < other.data.gap end)
  local rows = {}
  for place = 1, math.min(#order, MOST_ROWS) do rows[place] = rowOf(order[place]) end
  ui.set("standings", rows)
  ui.set("others", #order - #rows)
  ui.set("turn", state.turn)
  ui.set("isCrowded", state.people > 2 and not game.isNetworked())
  ui.set("next", pictureOf(state.nextShape))
  ui.set("isContested", state.isContested)
  ui.set("isHeld", state.holder > 0)
  -- The last holder's name stays while it fades.
  if state.holder > 0 then ui.set("holder", rowOf(arena.player(state.holder))) end
  for seat = 1, state.people do showOwn(arena.player(seat)) end
end

function scoreboard.showResult()
  local state = arena.state()
  ui.set("winner", rowOf(arena.player(state.winner)))
  ui.set("seconds", state.seconds)
  ui.set("tallest", state.tallest)
  if not game.isNetworked() then
    ui.set("isWinner", state.people == 1 and state.winner == 1)
    ui.set("isHost", true)
    return ui.open("result")
  end
  for seat = 1, state.people do
    ui.set("isWinner", seat == state.winner, seat)
    ui.set("isHost", arena.isInCharge(seat), seat)
    ui.open("result", {seat = seat})
  end
end

return scoreboard
