-- What the companion can do besides fighting, whoever guides him.

local chapter = require("chapter")
local combat = require("combat")
local flight = require("flight")
local moves = require("moves")
local space = require("space")

local skills = {GRAB_REACH = 1.5, PERCH_REACH = 2.5}

local steps = flight.steps

---@param self Falcon
---@return Load|PickUp|nil
function skills.carried(self)
  local load = self.data.load
  return load and load.alive and load.parent == self and load or nil
end

---@param self Falcon
---@param thing Load|PickUp
function skills.grab(self, thing)
  self.data.load = thing
  thing:attach(self, "talons")
  thing:send("grabbed")
  sound.play("grab", {at = self.position})
  flight.begin(self, "grab", {way = self.forward:flat():unit() + space.UP})
  moves.play(self, "grab")
end

function steps.grab(self, move)
  flight.steerTo(self, space.middle(self) + move.way)
  return moves.after(move, 0.9)
end

---@param self Falcon
function skills.drop(self)
  local load = skills.carried(self)
  if not load then return end
  load:attach()
  load.data.from = self
  load:send("dropped")
end

---@param self Falcon
---@return boolean hasCaught
function skills.snatchArrow(self)
  if self:timeLeft("snatch") then return false end
  local arrow = space.first(world.query{class = "Arrow", near = self.position, radius = self.snatchReach},
    function(each) return each.data.isHorde and each.data.velocity end)
  if not arrow then return false end
  chapter.show("sparkle", arrow.position)
  sound.play("grab", {at = arrow.position})
  self:slide((arrow.position - self.position) * 0.6, 0.15)
  self:startTimer("snatch", self.snatchEvery)
  arrow:destroy()
  return true
end

---Marks the enemies around, and draws the eyes of the nearest.
---@param self Falcon
function skills.screech(self)
  if self:timeLeft("screech") then return end
  self:startTimer("screech", 1.5)
  sound.play(self.cry, {at = self})
  chapter.show("screech", space.middle(self))
  for _, enemy in ipairs(space.enemiesOf(self, self.searchRadius)) do
    enemy:send("spotted")
    if self:distanceTo(enemy) < self.screechRadius then enemy:send("distracted") end
  end
  ai.noise(self.position, self.screechRadius)
end

---@param self Falcon
---@param hero Hero
function skills.perch(self, hero)
  skills.drop(self)
  flight.begin(self, "perch")
  combat.takePart(self, false)
  self:attach(hero, "shoulder")
  hero:send("birdLanded")
end

---@param self Falcon
function skills.takeOff(self)
  local hero = self.parent
  if not hero then return end
  self:attach()
  self:teleport(hero.position + vec(0, hero.height, 0), hero.heading)
  combat.takePart(self, true)
  moves.stop(self)
  self:knockBack(hero.forward * 2 + space.UP * 3, 0.25)
  flight.climb(self)
end

function steps.perch(self, move)
  local hero = self.parent
  self:play(hero.data.isLifted and "flap" or "perch", {layer = moves.BODY})
  local isCalm = world.time() - (hero.data.hurtAt or -1) > 1
  local seconds = move.clock - math.max(move.before, 0)
  if isCalm then self.health = math.min(self.health + self.healRate * seconds, self.maxHealth) end
end

---A slow, straight approach to something small. He gives up if he flies past it.
function steps.stoop(self, move)
  local thing = move.thing
  if not thing.alive or moves.after(move, 4) then return flight.climb(self) end
  flight.steerTo(self, thing.position + space.UP * 0.5, 0.3)
  if not move.grabs then return moves.after(move, 1) and self:distanceTo(thing) < 1 end
  if self:distanceTo(thing) < skills.GRAB_REACH then skills.grab(self, thing) end
end

---@param self Falcon
---@return number
function skills.speed(self)
  return skills.carried(self) and not self:timeLeft("strength") and self.carrySpeed or self.cruiseSpeed
end

---@param self Falcon
---@param victim? Character
function skills.chargedDive(self, victim)
  skills.drop(self)
  flight.chargedDive(self, victim, self:timeLeft("relief") and chapter.rule("powers").longDive)
end

return skills
