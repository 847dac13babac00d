-- Sets scenes up, presses the players' buttons, and measures.

local stage = {STEP = 1 / 60}

local BUTTONS = {"slash", "thrust", "bow", "jump", "block", "order", "firstPerson", "dive", "talon", "grab",
  "chargedDive", "perch", "screech"}

function stage.near(what, found, wanted, slack)
  if math.abs(found - wanted) > (slack or 0.001) then error(("%s is %g, and not %g"):format(what, found, wanted), 2) end
end

function stage.removeAll(filter)
  for _, entity in ipairs(world.query(filter)) do entity:destroy() end
end

function stage.clear()
  for _, class in ipairs{"Orc", "Buzzard", "Arrow", "PickUp", "Load"} do stage.removeAll{class = class} end
  for seat = 1, game.players() do
    input.drive(seat)
    input.steer(seat, vec(0, 0, 0))
    input.aim(seat, vec(0, 0, 1))
    input.set(seat, "dodge", 0, 0)
    for _, button in ipairs(BUTTONS) do input.set(seat, button, false) end
  end
  local hero = world.player(1)
  local bird = hero.data.bird
  game.data.difficulty = 2
  bird.data.order = "rest"
  bird:stopTimer("relief")
  bird:stopTimer("strength")
  wait(1)
  hero:teleport(vec(0, 0, 0), 0)
  hero.health, hero.data.arrow, hero.data.arrowsLeft = hero.maxHealth, nil, 0
  if bird.seat == 0 then waitUntil(function() return bird.parent end) end
  wait(0.5)
end

function stage.tap(button, seat)
  input.set(seat or 1, button, true)
  wait()
  input.set(seat or 1, button, false)
  wait()
end

function stage.spawn(prefab, position)
  local entity = world.spawn(prefab, position, 180)
  wait(0.1)
  return entity
end

---The seconds until the condition holds.
function stage.timeUntil(condition, most)
  local start = world.time()
  waitUntil(function() return condition() or world.time() - start > (most or 20) end)
  if not condition() then error("it did not happen in time", 2) end
  return world.time() - start
end

---Waits for the next loss of health, and gives it with the seconds that it took.
function stage.nextWound(victim, most)
  local before = victim.health
  local seconds = stage.timeUntil(function() return victim.health < before end, most)
  return before - victim.health, seconds
end

function stage.shoot(seconds)
  local hero = world.player(1)
  input.set(1, "bow", true)
  stage.timeUntil(function() return hero.data.move and hero.data.move.name == "draw" end)
  -- Letting go takes a step to arrive.
  waitUntil(function() return hero.data.move.clock >= seconds - 1.5 * stage.STEP end)
  input.set(1, "bow", false)
end

function stage.give(prefab)
  stage.spawn(prefab, world.player(1).position)
  wait(0.5)
end

return stage
