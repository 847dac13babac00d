-- The falcon in the second player's hands.

local stage = require("stage")

local near = stage.near
local checks = {}

local function launch(bird, position)
  if bird.parent then stage.tap("perch", 2) end
  wait(0.5)
  bird:teleport(position, 0)
  input.steer(2, vec(0, 0, 1))
  wait(0.5)
end

local function perch(bird)
  launch(bird, vec(0, 2, -4))
  stage.tap("perch", 2)
  assert(bird.parent)
end

function checks.fliesDivesAndTurns(_, bird)
  near("his health", bird.maxHealth, 75)
  launch(bird, vec(10, 8, -30))
  near("his speed", bird.velocity:length(), 6, 0.01)
  input.set(2, "dive", true)
  wait(0.5)
  near("a dive", bird.velocity:length(), 8, 0.01)
  input.set(2, "dive", false)
  input.steer(2, vec(1, 0, 0))
  near("a quarter turn", stage.timeUntil(function() return bird.heading > 89.9 end), 1, 0.05)
  input.steer(2, vec(0, 0, 0))
  wait(1)
  assert(bird.velocity:length() > 1, "he cannot hover")
end

function checks.strikesWithTalonAndWing(_, bird)
  for aside, damage in pairs{[0] = 3, [1.05] = 2} do
    local dummy = stage.spawn("dummy", vec(10 + aside, 0, 0))
    launch(bird, vec(10, 1.1, -8))
    waitUntil(function() return bird.position.z > -1.3 end)
    stage.tap("talon", 2)
    wait(0.5)
    near("the wound", dummy.maxHealth - dummy.health, damage)
    dummy:destroy()
  end
end

local function chargedDive(bird)
  launch(bird, vec(10, 1.1, -35))
  bird.charge = 1
  stage.tap("chargedDive", 2)
  local from = bird.position
  return stage.timeUntil(function() return not bird.data.move end), bird:distanceTo(from)
end

function checks.chargesAndDives(_, bird)
  local dummy = stage.spawn("dummy", vec(10, 0, -20))
  local seconds, metres = chargedDive(bird)
  near("its time", seconds, 2, 0.05)
  near("its length", metres, 20, 0.6)
  near("its damage", dummy.maxHealth - dummy.health, 8)
  near("the meter's time", stage.timeUntil(function() return bird.charge == 1 end), 5, 0.05)
  stage.give("relief")
  near("a long dive", chargedDive(bird), 7, 0.05)
end

function checks.carriesSlowlyWithoutTheStatue(_, bird)
  launch(bird, vec(10, 3, -30))
  local stone = stage.spawn("loose_stone", bird:toWorld(vec(0, 0, 1.5)))
  stage.tap("grab", 2)
  wait(1.5)
  assert(stone.parent == bird)
  near("his speed", bird.velocity:length(), 2.75, 0.01)
  stage.give("power_statue")
  near("his speed", bird.velocity:length(), 6, 0.01)
  local dummy = stage.spawn("dummy", bird.position:flat() + vec(0, 0, 2))
  stage.tap("grab", 2)
  near("the stone's damage", stage.nextWound(dummy, 2), 8)
end

function checks.healsOnHerShoulderUnlessSheIsHit(hero, bird)
  perch(bird)
  bird.health, bird.charge = 30, 0
  wait(3)
  near("his health", bird.health, 36, 0.05)
  near("his meter", bird.charge, 0)
  local orc = stage.spawn("hunting_woodcutter", vec(0, 0, 2))
  stage.nextWound(hero)
  orc:destroy()
  local health = bird.health
  wait(2)
  near("what he gains in the two seconds after a hit", bird.health - health, 2, 0.1)
end

function checks.returnsEightSecondsAfterDying(hero, bird)
  launch(bird, vec(10, 3, 0))
  bird.health, bird.data.lastBlow = 0, {from = hero}
  bird:send("hurt")
  near("his absence", stage.timeUntil(function() return bird.health == 75 end), 8, 0.05)
  assert(bird:distanceTo(hero) < 3)
end

function checks.staysInTheLevelsAir(_, bird)
  launch(bird, vec(0, 10, 0))
  bird:teleport(vec(59, 10, 0), 90)
  input.steer(2, vec(1, 0, 0))
  wait(1)
  near("his way east", bird.position.x, 60, 0.3)
end

function checks.goesOnAfterSheFalls(hero, bird)
  launch(bird, vec(10, 10, 0))
  hero.health = 0
  hero:send("hurt")
  wait(3)
  assert(not ui.isOpen("defeat") and bird.velocity:length() > 5)
  hero.health = hero.maxHealth
  hero:send("revive")
end

return checks
