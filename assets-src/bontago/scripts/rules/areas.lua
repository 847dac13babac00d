-- Where each player may build: the circles of a home flag, and of the settled blocks that connect to it.
local arena = require("arena")
local deck = require("deck")

local areas = {}

local length = arena.length
--- A circle that sticks out of a larger one by less than this adds nothing worth drawing.
local SLACK = 0.05
local RING_ROOM = 0.5

---@param top number
---@return number
function areas.reachAt(top)
  local match = arena.match()
  return match.blockReach + match.reachPerMetre * top
end

--- How far a point is outside the circles, or below 0 inside, and the circle that comes nearest.
---@param circles Circle[]
---@param point Vec|Circle
---@return number, Circle?
function areas.gap(circles, point)
  local x, z, least, nearest = point.x, point.z, math.huge, nil
  for _, circle in ipairs(circles) do
    local gap = length(circle.x - x, circle.z - z) - circle.radius
    if gap < least then least, nearest = gap, circle end
  end
  return least, nearest
end

--- Why a player may not drop something here, as the name of a string. Nil if they may.
---@param player Entity
---@param place Vec
---@param isSpecial boolean
---@return string?
function areas.objection(player, place, isSpecial)
  local state = arena.state()
  local fromFlag = length(place.x, place.z)
  if fromFlag > state.radius then return "offDisc" end
  if areas.gap(player.data.circles, place) > 0 then return "outsideArea" end
  if fromFlag < state.ring and not isSpecial then return "insideRing" end
end

--- A place near a forbidden one where the player may drop, if there is one.
---@param player Entity
---@param place Vec
---@param isSpecial boolean
---@return Vec?
function areas.nearestAllowed(player, place, isSpecial)
  local gap, circle = areas.gap(player.data.circles, place)
  local inward = (vec(circle.x, 0, circle.z) - place:flat()):unit()
  local near = place:flat() + inward * math.max(gap + SLACK, 0)
  local least = isSpecial and 0 or arena.state().ring + RING_ROOM
  if near:length() < least then near = near:unit() * least end
  return not areas.objection(player, near, isSpecial) and near or nil
end

--- Leaves out those that lie inside another, such as a tower's lower storeys.
---@param records LoadRecord[]
---@return Circle[] circles, table<Entity, Circle> circleOf
local function outermost(records)
  table.sort(records, function(one, other) return one.top > other.top end)
  local circles, circleOf = {}, {}
  for _, record in ipairs(records) do
    local place, top = record.place, record.top
    local own = {x = place.x, z = place.z, radius = areas.reachAt(top), top = top, body = record.body}
    local gap, around = areas.gap(circles, own)
    local isInside = gap + own.radius < SLACK
    if not isInside then table.insert(circles, own) end
    circleOf[record.body] = isInside and around or own
  end
  return circles, circleOf
end

--- Takes from `loose` all that a chain of overlaps joins to `home`.
---@param home Circle
---@param loose Circle[]
---@return Circle[]
local function connect(home, loose)
  local joined, next = {home}, 1
  while joined[next] and #loose > 0 do
    local from = joined[next]
    for index = #loose, 1, -1 do
      local circle = loose[index]
      if length(circle.x - from.x, circle.z - from.z) < circle.radius + from.radius then
        table.insert(joined, table.remove(loose, index))
      end
    end
    next = next + 1
  end
  return joined
end

---@param player Entity
---@return table<Entity, Entity> marks
local function drawCircles(player)
  local old, marks = player.data.marks, {}
  for _, circle in ipairs(player.data.circles) do
    local place = vec(circle.x, 0, circle.z)
    local mark = old[circle.body] or deck.fix("mark", place)
    if mark then
      mark.tint, mark.position = player.colour, deck.toWorld(place)
      if math.abs(mark:read("radius") - circle.radius) > 0.02 then mark:send("radius", circle.radius) end
    end
    marks[circle.body], old[circle.body] = mark, nil
  end
  for _, mark in pairs(old) do mark:send("radius", 0) end
  return marks
end

--- A block that is cut off goes grey.
---@param block Entity
---@param counts boolean
function areas.paint(block, counts)
  local colour = arena.player(block.owner).colour
  local shade = block.data.shade
  local function mixed(part) return counts and shade * part or 0.12 * part + 0.2 end
  block.tint = {r = mixed(colour.r), g = mixed(colour.g), b = mixed(colour.b)}
end

---@param player Entity
function areas.refresh(player)
  local own, seat, records = player.data, player.number, {}
  for _, record in ipairs(arena.state().loads) do
    if record.owner == seat and record.isSettled and record.body.alive then table.insert(records, record) end
  end
  local loose, circleOf = outermost(records)
  local home = {x = own.home.x, z = own.home.z, radius = arena.match().homeReach, top = 0, body = player}
  own.circles = connect(home, loose)
  own.cutOff, own.isStale = loose, false
  own.gap = areas.gap(own.circles, vec(0, 0, 0))
  own.marks = drawCircles(player)
  for _, record in ipairs(records) do
    local counts = own.marks[circleOf[record.body].body] ~= nil
    if counts ~= record.counts then areas.paint(record.body, counts) end
    record.counts = counts
  end
end

return areas
