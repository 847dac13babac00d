-- What the bot wants to press. It reads the world, as a player reads the screen, and changes nothing.

local goals = require("goals")
local melee = require("melee")
local space = require("space")
local travel = require("bot_travel")

local tactics = {}

---@class Wants
---@field way? kiln.Vector
---@field look? kiln.Vector
---@field tap? string
---@field hold? string
---@field order? string

local BLOCKS_AHEAD = 0.2
local SEES_ARROWS_WITHIN = 4
local ENGAGES_WITHIN = 16
local SHOOTS_WITHIN = 26

---@param hero Hero
---@param enemy Character
---@return boolean
local function isAboutToHit(hero, enemy)
  local move = enemy.data.move
  if not move or move.victim ~= hero then return false end
  if move.name ~= "melee" then return enemy.flies and space.gap(hero, enemy) < enemy.flySpeed * BLOCKS_AHEAD * 1.5 end
  local left = (melee.IMPACT * move.attack.time - move.clock) / enemy.pace
  return left > 0 and left < BLOCKS_AHEAD and space.gap(hero, enemy) < move.attack.reach + move.attack.lunge
end

---@param hero Hero
---@param arrow Arrow
---@return boolean
local function isComing(hero, arrow)
  local flight = arrow.data
  if not flight.isHorde or not flight.velocity then return false end
  return (space.middle(hero) - arrow.position):unit():dot(flight.velocity:unit()) > 0.9
end

---@param hero Hero
---@return Wants?
local function defend(hero)
  local arrows = world.query{class = "Arrow", near = hero.position, radius = SEES_ARROWS_WITHIN}
  if not space.first(space.enemiesOf(hero, 6), function(enemy) return isAboutToHit(hero, enemy) end)
    and not space.first(arrows, function(arrow) return isComing(hero, arrow) end) then return nil end
  local isCovered = hero.data.guard == "block" and hero.data.move.clock < hero.blockTime - BLOCKS_AHEAD
  return {tap = not isCovered and "block" or nil}
end

---@param memory table
---@param hero Hero
---@param goal kiln.Vector
---@return Wants
local function walk(memory, hero, goal)
  local way, jumps = travel.toward(memory.route, hero, goal)
  return {way = way, look = way, tap = jumps and "jump" or nil}
end

---@param hero Hero
---@param enemy Character
---@return boolean
local function isInSight(hero, enemy)
  return space.isClear(hero.position + vec(0, hero.height * 0.85, 0), space.middle(enemy))
end

---@param memory table
---@param hero Hero
---@param enemy Character
---@return Wants
local function fight(memory, hero, enemy)
  local way, gap = space.toward(hero, enemy), space.gap(hero, enemy)
  local isOutOfReach = enemy.flies
    or math.abs(enemy.position.y - hero.position.y) > 2 and enemy:isA("Orc") and enemy.holdsPost
  if gap < hero.slash.reach + hero.slash.lunge * 0.7 and isInSight(hero, enemy) then
    return {tap = "slash", way = way * 0.3, look = way}
  end
  local shoots = hero.hasBow and gap < SHOOTS_WITHIN and (isOutOfReach or gap > 9) and isInSight(hero, enemy)
  if not shoots then return walk(memory, hero, enemy.position) end
  local isFacing = space.angle(input.look(hero), way) < 20
  return {look = way, hold = isFacing and hero.charge < (enemy.data.isRoused and 0.1 or 1) and "bow" or nil}
end

---@param hero Hero
---@return Character?
local function chooseEnemy(hero)
  local enemies = space.enemiesOf(hero, SHOOTS_WITHIN)
  local function isAtHand(enemy)
    return not enemy.flies and space.gap(hero, enemy) < 4 and isInSight(hero, enemy)
  end
  local function isAThreat(enemy)
    return (enemy.data.isRoused or hero:distanceTo(enemy) < ENGAGES_WITHIN) and isInSight(hero, enemy)
  end
  return space.first(enemies, isAtHand) or space.first(enemies, isAThreat)
end

---@param hero Hero
---@return Entity?
local function chooseSupply(hero)
  local isHurt = hero.health <= hero.maxHealth - 20
  local function isWalkable(thing)
    return math.abs(thing.position.y - hero.position.y) < 1.5 and not thing.parent
      and space.isClear(hero.position + space.UP * 0.6, thing.position + space.UP * 0.6)
  end
  return space.first(world.query{class = "PickUp", near = hero.position, radius = 12},
      function(each) return (isHurt or each.gives ~= "health") and isWalkable(each) end)
    or isHurt and space.first(world.query{class = "Breakable", near = hero.position, radius = 12}, isWalkable) or nil
end

---@param memory table
---@param hero Hero
---@param goal Goal
---@return Wants
local function pursue(memory, hero, goal)
  local left = goal.kind == "fight" and world.query{tag = "foe", near = goal.position, radius = goal.radius}
  if left and left[1] and hero:distanceTo(goal) < goal.radius + 10 then
    table.sort(left, function(a, b) return hero:distanceTo(a) < hero:distanceTo(b) end)
    return fight(memory, hero, left[1])
  end
  local wheel = goal.kind == "work" and goal.target:isA("Wheel") and goal.target
  if wheel and hero:distanceTo(wheel) < wheel.reach - 0.3 then
    local isAtWork = hero.data.move and hero.data.move.name == "work"
    return isAtWork and {hold = "slash"} or {tap = "slash", hold = "slash"}
  end
  local place = wheel and hero:distanceTo(goal) < 5 and wheel.position or goal.position
  return (place - hero.position):flat():length() > 1 and walk(memory, hero, place) or {}
end

---@param hero Hero
---@param goal Goal
---@return string
local function chooseOrder(hero, goal)
  local bird = hero.data.bird
  local needsBird = goal.kind == "work" and goal.target:isA("Lever")
    and hero:distanceTo(goal.target) < bird.searchRadius - 3
  return needsBird and "search" or "assist"
end

---@param memory table
---@param hero Hero
---@return Wants
function tactics.choose(memory, hero)
  local goal = goals.current()
  if not goal then return {} end
  local order = chooseOrder(hero, goal)
  local enemy = chooseEnemy(hero)
  -- Shafts never stop sending orcs, so she fights only those in her way until they are sealed.
  local hurries = goal.kind == "work" and order ~= "search" and enemy and enemy.alertness == "hunting"
    and (space.gap(hero, enemy) > 2.5 or goal.target:isA("Lever"))
  local supply = not (enemy and space.gap(hero, enemy) < 5) and chooseSupply(hero)
  local wants = defend(hero)
    or supply and supply:isA("Breakable") and space.gap(hero, supply) < 1
      and {tap = "slash", way = space.toward(hero, supply) * 0.3}
    or supply and walk(memory, hero, supply.position)
    or enemy and not hurries and fight(memory, hero, enemy)
    or pursue(memory, hero, goal)
  wants.order = order
  return wants
end

return tactics
