-- Seats 32 people, and piles a good 1,000 blocks on Bontago's disc, in fours. The tag "rubble" drops them askew, and
-- "tilting" keeps the disc moving.
local deck = require("../assets-src/bontago/scripts/rules/deck")

local SEATS, PILES = 32, 258
local SHAPES = {vec(3, 1, 3), vec(3, 2, 2), vec(2, 2, 2), vec(2, 1, 2)}

--- It belongs to the nearest home.
---@param foot Vec
---@param isRubble boolean
local function pile(foot, isRubble)
  local top = isRubble and 2 or 0
  for _, size in ipairs(SHAPES) do
    local block = world.spawn("block", foot + vec(0, top + size.y / 2, 0))
    block.owner, block.scale = math.floor(foot:heading() * SEATS / 360 + 0.5) % SEATS + 1, size
    if isRubble then block:turn(180 * math.random(), vec(math.random(), 1, math.random()):unit()) end
    top = top + (isRubble and 4 or size.y)
  end
end

---@param self Entity
function onStart(self)
  game.data.lineup, game.data.choices = {}, {pace = 2, gifts = false}
  for seat = 1, SEATS do game.data.lineup[seat] = "person" end
  world.spawn("late_arena", vec(0, 0, 0))
  wait(0.1)
  local feet = {}
  for cell = 0, 899 do
    local foot = vec(cell % 30 - 14.5, 0, cell // 30 - 14.5) * 3.3
    if foot:length() > 10 then table.insert(feet, foot) end
  end
  table.sort(feet, function(one, other) return one:length() < other:length() end)
  for index = 1, PILES do pile(feet[index], self:hasTag("rubble")) end
  while self:hasTag("tilting") do
    deck.jolt(vec(0, 0, 1):turned(100 * world.time()))
    wait(1)
  end
end
