-- The companion in a game for one. Each order picks what he does next.

local combat = require("combat")
local flight = require("flight")
local skills = require("falcon_skills")
local space = require("space")

local orders = {NEXT = {assist = "attack", attack = "search", search = "rest", rest = "assist"}}

local STOOPS_FROM = 8
local RUN_UP = 7

---He circles that point, so it must be well ahead, or he would cross the camera.
---@param self Falcon
---@param hero Hero
---@param ahead number
local function escort(self, hero, ahead)
  local way = input.look(hero):flat():unit()
  ai.send(self, hero.position + hero.velocity:flat() * 0.8 + way * ahead + space.UP * 4)
end

---@param self Falcon
---@param victim Character
local function harry(self, victim)
  local distance, way = self:distanceTo(victim), space.toward(self, victim)
  local isLinedUp = space.angle(self.forward, way) < 35
  if isLinedUp and distance < 12 and space.isClear(space.middle(self), space.middle(victim)) then
    skills.drop(self)
    if flight.isCharged(self) then skills.chargedDive(self, victim) else flight.swoop(self, victim) end
  elseif distance < RUN_UP - 2 and not isLinedUp then
    ai.send(self, victim.position + self.forward:flat():unit() * RUN_UP + space.UP * 3.5)
  else
    ai.send(self, victim.position + space.UP * 2.5)
  end
end

---@param self Falcon
---@param thing Entity
---@param grabs boolean
local function flyTo(self, thing, grabs)
  local goal = thing.position + space.UP * 0.5
  if self:distanceTo(goal) < STOOPS_FROM and space.isClear(space.middle(self), goal:mix(space.middle(self), 0.15)) then
    flight.begin(self, "stoop", {thing = thing, grabs = grabs, speed = self.cruiseSpeed})
  else
    ai.send(self, goal + space.UP * 1.5)
  end
end

---@param self Falcon
---@param hero Hero
---@param class string
---@param isWanted fun(thing: any): any
---@return any
local function findNear(self, hero, class, isWanted)
  return space.first(world.query{class = class, near = hero.position, radius = self.searchRadius}, isWanted)
end

---He drops a stone beyond the lookout, or else screeches there.
---@param self Falcon
---@param hero Hero
---@param lookout Orc
local function distract(self, hero, lookout)
  local load = not skills.carried(self) and findNear(self, hero, "Load", function(each) return each.data.isAtRest end)
  if load then return flyTo(self, load, true) end
  local spot = lookout.position + space.toward(hero, lookout) * 4 + space.UP * 2.5
  ai.send(self, spot)
  if self:distanceTo(spot) > 3 then return end
  if skills.carried(self) then skills.drop(self) else skills.screech(self) end
end

---@type table<string, fun(self: Falcon, hero: Hero)>
local plans = {}

function plans.rest(self, hero)
  local shoulder = hero.position + vec(0, hero.height, 0)
  if self:distanceTo(shoulder) < skills.PERCH_REACH then return skills.perch(self, hero) end
  ai.send(self, shoulder + hero.velocity:flat() * 0.5)
end

function plans.assist(self, hero)
  local enemy = space.first(space.enemiesOf(hero, self.guardRadius), function(each) return each.data.isRoused end)
  if enemy then harry(self, enemy) else escort(self, hero, 6) end
end

function plans.attack(self, hero)
  local enemy = space.enemiesOf(hero, self.searchRadius)[1]
  if enemy then harry(self, enemy) else escort(self, hero, 9) end
end

function plans.search(self, hero)
  local carried = skills.carried(self)
  if carried and carried:isA("PickUp") then
    ai.send(self, hero.position + space.UP * 2)
    if self:distanceTo(hero) < 3.5 then skills.drop(self) end
    return
  end
  -- The nearest to him, so that he keeps to one while she runs about.
  local lever = space.first(world.query{class = "Lever", near = self.position, radius = 2 * self.searchRadius},
    function(each) return each.data.isReady and hero:distanceTo(each) < self.searchRadius end)
  if lever then
    skills.drop(self)
    return flyTo(self, lever, false)
  end
  local lookout = findNear(self, hero, "Orc", function(each)
    return each.holdsPost and combat.isStanding(each) and not each.data.isRoused and not each:timeLeft("distracted")
  end)
  if lookout then return distract(self, hero, lookout) end
  skills.drop(self)
  local prize = findNear(self, hero, "PickUp", function(each) return hero:distanceTo(each) > 6 end)
  if prize then return flyTo(self, prize, true) end
  escort(self, hero, 14)
  if findNear(self, hero, "Agent", function(each)
    return each:hasTag("foe") and not each.data.isRoused and not each:timeLeft("spotted_mark")
      and self:distanceTo(each) < self.searchRadius
  end) then skills.screech(self) end
end

---@param self Falcon
---@param hero Hero
function orders.think(self, hero)
  local order = self.data.order
  if self.parent and order ~= "rest" and not hero.data.isLifted then skills.takeOff(self) end
  if not self.data.move then plans[order](self, hero) end
end

return orders
