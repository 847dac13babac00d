-- Turns, areas and the flag.
local stage = require("stage")

local checks = {}
local expect, owns = stage.expect, stage.owns
local CUBE = vec(2, 2, 2)

---@return integer
local function countBlocks()
  return #world.query({class = "Block"})
end

checks["a player gets one block a turn, and drops it only in their own area"] = function()
  stage.press(1, vec(0, 0, 18), "jump")
  expect("the blocks before the first turn", countBlocks(), 0, 0)
  stage.awaitTurn(1)
  stage.press(1, vec(0, 0, 11), "jump")
  stage.press(1, vec(0, 0, -19), "jump")
  expect("the blocks from outside the area", countBlocks(), 0, 0)
  stage.press(1, vec(0, 0, 17), "jump")
  stage.press(1, vec(3, 0, 20), "jump")
  expect("the blocks of one turn", countBlocks(), 1, 1)
  stage.awaitTurn(2)
  stage.press(1, vec(3, 0, 20), "jump")
  expect("the blocks of two turns", countBlocks(), 2, 2)
end

checks["a block that is aimed just outside the area lands on its edge"] = function()
  stage.awaitTurn(1)
  stage.press(1, vec(0, 0, 13), "jump")
  wait(1)
  expect("its place", stage.placeOf(world.query({class = "Block"})[1]).z, 16.5, 16.6)
end

checks["a turn ends by the clock, or soon after the last drop"] = function()
  stage.awaitTurn(1)
  local began = world.time()
  stage.awaitTurn(2)
  expect("an idle turn's length", world.time() - began, 7.95, 8.05)
  began = world.time()
  stage.press(1, vec(0, 0, 18), "jump")
  stage.press(2, vec(0, 0, -18), "jump")
  stage.awaitTurn(3)
  expect("a quick turn's length", world.time() - began, 1, 2)
end

checks["a circle comes once its block has settled, and grows with its height"] = function()
  local site = vec(0, 0, 16)
  stage.tower(1, site + vec(0, 4, 0), CUBE, 1)
  assert(not owns(1, site), "a falling block counts")
  wait(2)
  assert(owns(1, site - vec(0, 0, 2)) and not owns(1, site - vec(0, 0, 2.2)), "2 m do not give a radius of 2.1 m")
  stage.tower(1, site + vec(0, 2, 0), CUBE, 2)
  wait(1)
  assert(owns(1, site - vec(0, 0, 4)) and not owns(1, site - vec(0, 0, 4.2)), "6 m do not give a radius of 4.1 m")
  assert(not owns(2, site), "it counts for the rival")
end

checks["a circle counts only while it connects to home"] = function()
  local road, far = stage.road(1), vec(0, 0, 8)
  wait(1)
  assert(owns(1, far), "the road does not count")
  road[2]:destroy()
  wait(1)
  assert(not owns(1, far), "what is cut off counts")
  stage.tower(1, vec(0, 0, 12.5), CUBE, 1)
  wait(1)
  assert(owns(1, far), "what is joined again does not count")
end

checks["the ring dissolves a block"] = function()
  local inside, outside = stage.tower(1, vec(5, 0, 0), CUBE, 1)[1], stage.tower(1, vec(-7, 0, 0), CUBE, 1)[1]
  wait(2)
  assert(not inside.alive and outside.alive, "it took the wrong blocks")
end

--- Its circle of 9.1 m holds the flag.
---@param seat integer
---@return Entity[]
local function claim(seat)
  return stage.tower(seat, vec(0, 0, seat == 1 and 8.8 or -8.8), CUBE, 8)
end

checks["holding the flag alone for ten seconds wins"] = function()
  claim(2)
  waitUntil(function() return stage.state().holder == 2 or world.time() > 9 end)
  wait(9.9)
  assert(not stage.state().winner, "it is won too soon")
  wait(0.2)
  assert(stage.state().winner == 2, "it is not won")
end

checks["the holder cannot spin a turn out"] = function()
  claim(2)
  waitUntil(function() return stage.state().holder == 2 or world.time() > 9 end)
  stage.press(1, vec(0, 0, 18), "jump")
  expect("the time left", stage.state().left, 2, 2.5)
end

checks["a shared flag wins nothing, widens the ring and starts the count again"] = function()
  claim(1)
  local rival = claim(2)
  wait(1)
  local ring = stage.state().ring
  wait(12)
  assert(not stage.state().winner, "it is won")
  expect("the ring's growth", stage.state().ring - ring, 1.15, 1.25)
  rival[8]:destroy()
  wait(9.5)
  assert(not stage.state().winner, "the first seconds still count")
  wait(1.5)
  assert(stage.state().winner == 1, "it is not won")
end

return checks
