-- All that lies on the disc. A share of it is measured in each step, so that a crowded disc costs little.
local arena = require("arena")
local areas = require("areas")
local deck = require("deck")

local loads = {}

local SURVEY_STEPS = 20
local ZERO = vec(0, 0, 0)
local HALF_AXES = {vec(0.5, 0, 0), vec(0, 0.5, 0), vec(0, 0, 0.5)}

---@return table
function loads.newSurvey()
  return {next = 1, stepsLeft = SURVEY_STEPS, moment = ZERO, mass = 0, top = 0}
end

---@param body Entity
function loads.add(body)
  local state = arena.state()
  local isBlock = body:isA("Block")
  if isBlock then
    local size = body.scale
    body.mass = body.leastMass + body.density * size.x * size.y * size.z
    body.data.shade = arena.between(0.72, 1) -- It tells neighbours apart.
    areas.paint(body, true)
  end
  local place = deck.fromWorld(body.position)
  state.ceiling = math.max(state.ceiling, place.y)
  table.insert(state.loads, {body = body, owner = isBlock and body.owner or 0, mass = body.mass, place = place,
                             top = -1, isSettled = false, counts = true})
end

---@param body Entity
---@param point Vec
---@param speed number
function loads.sound(body, point, speed)
  if speed < 1.2 then return end
  arena.play(body.landing, {at = point, volume = math.min(0.35 + speed / 10, 1), pitch = (12 / body.mass) ^ 0.3})
  if speed > 7 then effect.play(body.dust, point) end
end

--- From a block's centre to the middle of three of its faces, on the deck.
---@param block Entity
---@return Vec[]
function loads.halfAxes(block)
  local centre, axes = block.position, {}
  for index, half in ipairs(HALF_AXES) do axes[index] = deck.fromWorld(block:toWorld(half) - centre) end
  return axes
end

---@param record LoadRecord
---@param place Vec
local function remeasure(record, place)
  local axes = loads.halfAxes(record.body)
  record.top = place.y + math.abs(axes[1].y) + math.abs(axes[2].y) + math.abs(axes[3].y)
  arena.player(record.owner).data.isStale = true
end

--- Returns whether it is still in play.
---@param record LoadRecord
---@param state table
---@param settledWithin number
---@return boolean
local function measure(record, state, settledWithin)
  local body = record.body
  if not body.alive then return false end
  local place = deck.fromWorld(body.position)
  if place.y < -3 then return false end
  local isSettled = record.top >= 0 and (place - record.place):length() < settledWithin
  if record.owner > 0 then
    if not (isSettled and record.isSettled) then remeasure(record, place) end
    if isSettled and arena.length(place.x, place.z) < state.ring then
      effect.play(arena.match().dissolving, body.position)
      arena.play("dissolve", {at = body.position})
      body:destroy()
      return false
    end
  end
  record.top, record.place, record.isSettled = math.max(record.top, 0), place, isSettled
  return true
end

function loads.update()
  local state = arena.state()
  local survey, all = state.survey, state.loads
  local settledWithin = arena.match().settledWithin
  for _ = 1, math.ceil((#all - survey.next + 1) / survey.stepsLeft) do
    local record = all[survey.next]
    if measure(record, state, settledWithin) then
      survey.moment, survey.mass = survey.moment + record.place * record.mass, survey.mass + record.mass
      survey.top = math.max(survey.top, record.place.y)
      survey.next = survey.next + 1
    else
      if record.owner > 0 then arena.player(record.owner).data.isStale = true end
      table.remove(all, survey.next)
    end
  end
  survey.stepsLeft = survey.stepsLeft - 1
  if survey.stepsLeft > 0 then return end
  deck.weigh(survey.moment, survey.mass)
  state.ceiling, state.survey = survey.top, loads.newSurvey()
end

return loads
