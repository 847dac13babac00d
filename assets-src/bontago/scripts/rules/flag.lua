-- Who holds the centre flag, and the ring round it.
local arena = require("arena")

local flag = {}

local WHITE = {r = 1, g = 1, b = 1}
local ALARM = {r = 1, g = 0.25, b = 0.12}

---@param state table
---@return integer count, integer seat How many reach the flag, and one of them.
local function findClaims(state)
  local count, last = 0, 0
  for seat, player in ipairs(state.players) do
    if player.data.gap <= 0 then count, last = count + 1, seat end
  end
  return count, last
end

---@param match Entity
---@param claims integer
---@param seconds number
local function moveRing(match, claims, seconds)
  local state = match.data
  local speed = claims > 1 and match.ringGrowth or claims == 0 and -match.ringShrinking or 0
  state.ring = math.min(math.max(state.ring + speed * seconds, match.leastRing), match.mostRing)
  match.ring.drawSize = vec(2 * state.ring, 0.4, 2 * state.ring)
  match.ring.tint = claims > 1 and ALARM or WHITE
end

--- Returns the seat that has won, if any.
---@param seconds number
---@return integer?
function flag.update(seconds)
  local match, state = arena.match(), arena.state()
  local claims, seat = findClaims(state)
  local holder = claims == 1 and seat or 0
  if claims > 1 and not state.isContested then arena.play("contested") end
  if holder ~= state.holder then
    state.holder, state.held = holder, 0
    match.cloth.tint = holder > 0 and arena.player(holder).colour or WHITE
    if holder > 0 then arena.play("claimed") end
  end
  state.isContested = claims > 1
  moveRing(match, claims, seconds)
  if holder == 0 then return nil end
  local before = math.floor(state.held)
  state.held = state.held + seconds
  if state.held >= match.holdSeconds then return holder end
  if math.floor(state.held) > before then arena.play("hold", {pitch = 2 ^ (state.held / 12)}) end
end

return flag
