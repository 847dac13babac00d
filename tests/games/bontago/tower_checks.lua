-- Towers stand and fall where statics says that they should.
local stage = require("stage")

local checks = {}
local expect, placeOf = stage.expect, stage.placeOf
local CUBE, ROD, SLAB = vec(2, 2, 2), vec(1, 4, 1), vec(3, 1, 3)
local SITE = vec(0, 0, 10)

checks["a straight tower of 20 m stands, and comes to rest"] = function()
  local top = stage.tower(1, SITE, CUBE, 10)[10]
  wait(12)
  expect("its top's distance from true", (placeOf(top) - SITE - vec(0, 19, 0)):length(), 0, 0.15)
  assert(top.resting, "it still moves")
  local before = top.position
  wait(20)
  expect("its creep", top:distanceTo(before), 0, 0)
end

-- Of four slabs, the upper three have their centre two shifts out, and the lowest ends at 1.5 m.
checks["a stair stands while its weight is over its foot"] = function()
  local top = stage.tower(1, SITE, SLAB, 4, vec(0.68, 0, 0))[4]
  wait(8)
  expect("its top's height", placeOf(top).y, 3.45, 3.55)
end

checks["a stair topples once its weight is past its foot"] = function()
  local blocks = stage.tower(1, SITE, SLAB, 3, vec(0.82, 0, 0))
  wait(3)
  expect("the third slab's height", placeOf(blocks[3]).y, 2.45, 2.55)
  local top = stage.tower(1, SITE + vec(2.46, 3, 0), SLAB, 1)[1]
  wait(5)
  expect("the fourth slab's height", placeOf(top).y, 0, 2.5)
end

-- A column of 1 by 12 m tips at atan(1 / 12), which is 4.8 degrees.
checks["a thin tower survives a small tilt, and a large one fells it but not a stout one"] = function()
  local thin, stout = stage.tower(1, SITE, ROD, 3)[3], stage.tower(2, -SITE, CUBE, 3)[3]
  stage.ballast(18, 140)
  wait(8)
  expect("the first tilt", stage.lean(), 3, 3.8)
  expect("the thin tower's top", placeOf(thin).y, 9.9, 10.1)
  stage.ballast(21, 130)
  wait(10)
  expect("the second tilt", stage.lean(), 5.3, 7)
  expect("the thin tower's top", placeOf(thin).y, 0, 3)
  expect("the stout tower's drift", (placeOf(stout) + SITE - vec(0, 5, 0)):length(), 0, 0.1)
end

checks["a counterweight levels the disc"] = function()
  stage.ballast(-10, 200)
  wait(6)
  expect("the tilt", stage.lean(), -3, -2.2)
  stage.ballast(20, 100)
  wait(6)
  expect("the tilt", stage.lean(), -0.15, 0.15)
end

checks["a block stays on the rim only while its centre is over the disc"] = function()
  local inner = stage.tower(1, vec(23.6, 0, 0), CUBE, 1)[1]
  local outer = stage.tower(1, vec(-24.4, 0, 0), CUBE, 1)[1]
  wait(8)
  expect("the inner block's height", placeOf(inner).y, 0.95, 1.05)
  assert(not outer.alive, "the outer block is still in the world")
end

checks["a block that is hurled at a tower's edge knocks its top off, and one that is set down does not"] = function()
  local site = vec(3, 0, 19)
  local top = stage.tower(2, site, ROD, 2)[2]
  stage.awaitTurn(1)
  stage.state().shape = vec(2, 1, 2)
  stage.press(1, site + vec(0.3, 0, 0), "jump")
  stage.awaitTurn(2)
  expect("its top's height", placeOf(top).y, 5.9, 6.1)
  stage.press(1, site + vec(1, 0, 0), "hurl")
  wait(4)
  expect("its top's height", placeOf(top).y, -100, 4)
end

return checks
