-- The clock. All players take each turn at once, with the same shape.
local arena = require("arena")
local deck = require("deck")
local areas = require("areas")

local turns = {}

local URGENT_SECONDS = 3

--- Shapes come from a bag that holds each once, so that none stays away for long.
---@return Vec
local function drawShape()
  local state = arena.state()
  if #state.bag == 0 then state.bag = arena.match().shapes end
  return table.remove(state.bag, math.random(#state.bag))
end

---@param place Vec
---@return boolean
local function isOwned(place)
  for _, player in ipairs(arena.state().players) do
    if areas.gap(player.data.circles, place) < 0 then return true end
  end
  return false
end

--- Where nobody has it for nothing, if such a place is found.
local function sendGift()
  local state, place = arena.state(), nil
  for _ = 1, 8 do
    place = vec(0, 0, arena.between(state.ring + 1, 0.8 * state.radius)):turned(arena.between(0, 360))
    if not isOwned(place) then break end
  end
  world.spawn("gift", deck.toWorld(place) + vec(0, 100, 0), arena.between(0, 360))
  arena.play("gift_falls")
end

local function beginTurn()
  local match, state = arena.match(), arena.state()
  state.turn, state.left = state.turn + 1, state.turnSeconds
  state.shape, state.nextShape = state.nextShape or drawShape(), drawShape()
  for _, player in ipairs(state.players) do player:send("turn", state.turn) end
  arena.play("turn")
  if state.hasGifts and state.turn % match.giftTurns == 2 % match.giftTurns then
    for _ = 1, math.ceil(#state.players / 4) do sendGift() end
  end
end

--- The flag's holder gets only a moment more than the rest, or could win by letting the clock run.
---@return number seconds, boolean aPerson How long the turn may still last, and whether a person has yet to drop.
local function findPatience()
  local match, state = arena.match(), arena.state()
  local seconds, aPerson = match.lull, false
  for seat, player in ipairs(state.players) do
    local own = player.data
    if own.hasBlock then
      seconds = math.max(seconds, seat == state.holder and match.holderGrace or state.turnSeconds)
      aPerson = aPerson or not own.isComputer
    end
  end
  return seconds, aPerson
end

---@param seconds number
function turns.update(seconds)
  local state = arena.state()
  local patience, aPerson = findPatience()
  local before = math.ceil(state.left)
  state.left = state.left - seconds
  if state.left <= 0 then return beginTurn() end
  if state.turn > 0 then state.left = math.min(state.left, patience) end
  state.isUrgent = state.left <= URGENT_SECONDS and (aPerson or state.turn == 0)
  if state.isUrgent and math.ceil(state.left) < before then arena.play("tick") end
end

return turns
