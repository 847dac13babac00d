-- The falcon under the first player's orders.

local stage = require("stage")

local checks = {}

local function order(bird, wanted)
  while bird.data.order ~= wanted do stage.tap("order") end
end

function checks.attacks(_, bird)
  local dummy = stage.spawn("dummy", vec(5, 0, 18))
  order(bird, "attack")
  for _ = 1, 4 do stage.nextWound(dummy, 12) end
end

function checks.assistsOnlyAgainstTheRoused(hero, bird)
  local dummy = stage.spawn("dummy", vec(0, 0, 6))
  order(bird, "assist")
  wait(10)
  assert(dummy.health == dummy.maxHealth and bird:distanceTo(hero) < 12)
  dummy.data.isRoused = true
  stage.nextWound(dummy, 12)
end

function checks.snatchesArrows(_, bird)
  order(bird, "assist")
  stage.spawn("hunting_scout", vec(0, 0, 13)).holdsPost = true
  stage.timeUntil(function() return bird:timeLeft("snatch") end, 30)
end

function checks.worksALever(hero, bird)
  hero:teleport(vec(10, 0, -10))
  order(bird, "search")
  stage.timeUntil(function() return mail.read("lever") == 1 end, 15)
end

function checks.fetches(hero, bird)
  hero:teleport(vec(-20, 0, 20))
  hero.health = 50
  stage.spawn("inju", vec(-10, 0, 35))
  order(bird, "search")
  stage.timeUntil(function() return hero.health == 70 end, 30)
end

function checks.distractsALookoutWithAStone(hero, bird)
  hero:teleport(vec(-20, 0, 10))
  local lookout, stone = stage.spawn("dummy", vec(-20, 0, 32)), stage.spawn("loose_stone", vec(-12, 0.2, 15))
  order(bird, "search")
  stage.timeUntil(function() return lookout:timeLeft("distracted") end, 40)
  assert(stone:distanceTo(lookout) < 8 and not lookout.data.isRoused)
  wait(2)
  assert(lookout.forward.z > 0, "he looks away from her")
end

function checks.lengthensHerJump(hero, bird)
  local function jump(holds)
    hero:teleport(vec(0, 0, 0), 0)
    input.steer(1, vec(0, 0, 1))
    wait(0.5)
    input.set(1, "jump", true)
    wait(0.1)
    input.set(1, "jump", holds)
    local seconds = stage.timeUntil(function() return hero.mode == "ground" end)
    input.set(1, "jump", false)
    return seconds
  end
  assert(bird.parent and jump(true) > 1.3 * jump(false))
end

return checks
