-- Tries spots for a block, and keeps the one that serves a wish best and will stand.
local arena = require("../rules/arena")
local areas = require("../rules/areas")
local balance = require("balance")
local deck = require("../rules/deck")
local hand = require("../rules/hand")

local search = {}

---@class Spot
---@field centre Vec On the deck.
---@field tips integer
---@field heading number
---@field reach number
---@field below Entity?
---@field margin number Degrees of further tilt that it survives.
---@field overhangs boolean Whether it would fall off at once.

local TRIES_A_STEP = 4
--- Metres of reach that it gives up for each degree that a tower lacks of its caution.
local COST_OF_RISK = 0.6
local EDGE_ROOM = 0.15
local RIM_ROOM = 1.5

--- The circles of its area, those that come nearest to a point first.
---@param player Entity
---@param wish Wish
---@return Circle[]
local function rankCircles(player, wish)
  local circles = table.move(player.data.circles, 1, #player.data.circles, 1, {})
  local function gap(circle)
    local isTooNear = arena.length(circle.x, circle.z) < (wish.keepsFrom or 0)
    return arena.length(circle.x - wish.toward.x, circle.z - wish.toward.z) - circle.radius + (isTooNear and 4 or 0)
  end
  table.sort(circles, function(one, other) return gap(one) < gap(other) end)
  return circles
end

--- On the ground toward the goal, as far as the circle and the ring allow.
---@param circle Circle
---@param wish Wish
---@param room number
---@return Vec
local function besideCircle(circle, wish, room)
  local centre = vec(circle.x, 0, circle.z)
  local way = wish.toward - centre
  local distance = math.min(way:length(), circle.radius - room) * (1 - 0.3 * math.random() ^ 3)
  local place = centre + way:unit():turned(100 * arena.between(-1, 1) ^ 3) * distance
  local least = (wish.keepsFrom or 0) + 0.05
  return place:length() < least and place:unit() * least or place
end

---@param storey Storey
---@param scatter number
---@return Vec place, number heading
local function onStorey(storey, scatter)
  local offset = (storey.across * arena.between(-1, 1) + storey.along * arena.between(-1, 1)) * scatter
  return storey.centre:flat() + offset, storey.across:heading() + 90 * math.random(0, 1)
end

---@param job table
---@return Vec place, number heading
local function propose(job)
  local wish, dice = job.wish, math.random()
  local rival = wish.tower and dice < 0.6 and job.survey(wish.tower)
  if rival then return onStorey(rival, wish.isHurled and 0.9 or 0.2) end
  local circle = job.circles[1 + math.floor(math.random() ^ 2.5 * math.min(#job.circles, 6))]
  local own = math.random() < 0.55 and job.survey(circle.body)
  if own then return onStorey(own, math.random() < 0.5 and 0 or 0.3) end
  return besideCircle(circle, wish, EDGE_ROOM + job.wobble), 90 * math.random(0, 1) + job.player.data.heading
end

--- Lets the block down there in thought. Nil if the rules forbid it.
---@param job table
---@param place Vec
---@param heading number
---@return Spot?
local function try(job, place, heading)
  local match, wish = arena.match(), job.wish
  local fromFlag = place:length()
  if areas.objection(job.player, place, wish.gift ~= nil) or fromFlag < (wish.keepsFrom or 0)
      or fromFlag > arena.state().radius - RIM_ROOM then
    return nil
  end
  local tips, step = wish.gift and 0 or math.random(0, 2), job.player.data.hand.turnStep
  local size = wish.gift and match.specialSize or hand.tipped(arena.state().shape, tips)
  heading = math.floor(heading / step + 0.5) * step
  deck.align(match.probe, heading)
  local landed, below = hand.letDown(deck.toWorld(place + vec(0, hand.clearHeight(), 0)), size,
                                     deck.toWorld(vec(0, -1, 0)), match.probe)
  if not landed then return nil end
  local centre = deck.fromWorld(landed)
  local storey = {centre = centre, across = vec(size.x / 2, 0, 0):turned(heading), half = size.y / 2, mass = 10,
                  along = vec(0, 0, size.z / 2):turned(heading), below = below ~= match.disc and below or nil}
  local reach = areas.reachAt(centre.y + size.y / 2)
  -- Only a tower near the ring is likely to be built on.
  local isSite = wish.keepsFrom and fromFlag < wish.keepsFrom + 2
  local toCome = isSite and math.max(fromFlag - reach, 0) / match.reachPerMetre * job.foresight or 0
  return {centre = centre, tips = tips, heading = heading, reach = reach, below = storey.below,
          margin = balance.margin(storey, job.survey, job.depth, toCome),
          overhangs = balance.margin(storey, job.survey, 1, 0) < 0}
end

---@param job table
---@param spot Spot
---@return number?
local function rate(job, spot)
  local wish = job.wish
  local score = wish.score(spot)
  if not score or wish.isHurled then return score end
  if spot.overhangs then return nil end
  return score - COST_OF_RISK * math.max(job.caution - spot.margin, 0) + 0.004 * spot.margin
end

--- It takes several steps.
---@param player Entity
---@param wish Wish
---@return Spot?
function search.find(player, wish)
  local job = {player = player, wish = wish, circles = rankCircles(player, wish), survey = balance.surveyor()}
  for _, skill in ipairs({"depth", "caution", "foresight", "wobble"}) do job[skill] = ai.get(player, skill) end
  local best, highest = nil, -math.huge
  for count = 1, ai.get(player, "tries") do
    local spot = try(job, propose(job))
    local score = spot and rate(job, spot)
    if score and score > highest then best, highest = spot, score end
    if count % TRIES_A_STEP == 0 then wait() end
  end
  return best
end

return search
