-- Gifts, and the special blocks that they hold.
local stage = require("stage")

local checks = {}
local expect, placeOf = stage.expect, stage.placeOf
local CUBE = vec(2, 2, 2)
local NEAR, FAR = vec(0, 0, 14), vec(0, 0, -14)

--- Seat 1 takes it out of its pocket, and drops it at the edge of its area.
---@param kind string
---@param place Vec
local function use(kind, place)
  table.insert(stage.player(1).data.pocket, kind)
  waitUntil(function() return stage.player(1).data.hasBlock end)
  stage.press(1, place, "gift")
  stage.press(1, place, "jump")
  expect("what is left in the pocket", #stage.player(1).data.pocket, 0, 0)
end

checks["a gift waits until an area holds it, and goes to that player"] = function()
  local gift = stage.put("gift", vec(1.9, 0, -15))
  wait(8)
  assert(gift.alive, "it was taken from outside all areas")
  stage.tower(2, vec(0, 0, -15.5), CUBE, 2)
  wait(2)
  assert(not gift.alive, "it still lies there")
  expect("the holder's gifts", #stage.player(2).data.pocket, 1, 1)
  expect("the rival's gifts", #stage.player(1).data.pocket, 0, 0)
end

checks["a bomb fells the tower beside it, and no other"] = function()
  local near, far = stage.tower(2, NEAR, CUBE, 4)[4], stage.tower(2, FAR, CUBE, 4)[4]
  use("bomb", vec(0, 0, 17))
  wait(1.5)
  expect("the near tower's top while the fuse burns", placeOf(near).y, 6.9, 7.1)
  wait(4)
  assert(not near.alive or placeOf(near).y < 4, "the near tower stands")
  expect("the far tower's top", placeOf(far).y, 6.9, 7.1)
end

checks["ice lets a near block slide down a slope that holds a far one, until it melts"] = function()
  local near, far = stage.tower(2, NEAR, CUBE, 1)[1], stage.tower(2, FAR, CUBE, 1)[1]
  stage.ballast(20, 120)
  wait(4)
  use("ice", vec(0, 0, 17))
  wait(11)
  expect("the near block's slide", placeOf(near).x, 3, 9)
  expect("the far block's slide", (placeOf(far):flat() - FAR):length(), 0, 0.05)
  expect("the friction afterward", near.friction, far.friction, far.friction)
end

checks["an anvil scatters the tower under it, and weighs the disc down"] = function()
  local site = vec(0, 0, 17)
  local top = stage.tower(2, site, vec(1, 3, 2), 2)[2]
  use("anvil", site)
  wait(7)
  assert(not top.alive or placeOf(top).y < 3, "the tower stands")
  expect("the tilt", stage.state().deck.tilt.z, 2, 5)
end

return checks
