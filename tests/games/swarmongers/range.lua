-- Sets scenes up, works the player's controls, and measures.

local range = {}

function range.near(what, found, wanted, slack)
  if math.abs(found - wanted) > (slack or 0.001) then error(("%s is %g, and not %g"):format(what, found, wanted), 2) end
end

---The seconds until the condition holds.
function range.timeUntil(condition, most)
  local start = world.time()
  waitUntil(function() return condition() or world.time() - start > (most or 20) end)
  if not condition() then error("it did not happen in time", 2) end
  return world.time() - start
end

function range.count(class)
  return #world.query{class = class}
end

function range.player()
  return world.query{class = "PlayerShip"}[1]
end

function range.tap(button)
  input.set(1, button, true)
  wait()
  input.set(1, button, false)
  wait()
end

function range.spawn(prefab, x, z, heading)
  return world.spawn(prefab, vec(x, 0, z), heading or 180)
end

---It neither sees nor moves by itself.
function range.dummy(prefab, x, z)
  local ship = range.spawn(prefab, x, z)
  ship.sightRange, ship.thrust, ship.sideThrust, ship.shot, ship.brood = 0, 0, 0, "", ""
  return ship
end

function range.fireUntil(condition)
  input.set(1, "fire", true)
  range.timeUntil(condition)
  input.set(1, "fire", false)
end

---The plans that it runs, as a set, until the condition holds for that.
function range.plansUntil(ship, condition)
  local plans = {}
  range.timeUntil(function()
    plans[select(2, ai.state(ship))] = true
    return condition(plans)
  end)
  return plans
end

---Leaves the player at rest at the origin, facing +Z.
function range.clear()
  input.drive(1)
  for _, action in ipairs{"turn", "thrust", "sideThrust", "fire", "mouseFire", "mouseThrust"} do
    input.set(1, action, 0)
  end
  for _, action in ipairs{"face", "move"} do input.set(1, action, 0, 0) end
  game.data.run.onAutopilot, game.data.run.usesMouse, game.data.run.difficulty = false, false, 2
  for _, class in ipairs{"Drifter", "Shot"} do
    for _, entity in ipairs(world.query{class = class}) do
      local stays = entity.alive and (entity:isA("PlayerShip") or entity:isA("Well") or entity.data.squad)
      if not stays then entity:destroy() end
    end
  end
  waitUntil(function() return range.player() and range.player().harmTaken == 1 end)
  wait(0.25)
  local player = range.player()
  player:teleport(vec(0, 0, 0), 0)
  player.velocity, player.health, player.barrels, player.reload = vec(0, 0, 0), 100, 1, 0.2
  game.data.run.score = 1000
  return player
end

return range
