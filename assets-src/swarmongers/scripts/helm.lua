-- Reads a ship's controls. A stick or the mouse says where to face, which becomes a turn.

local campaign = require("campaign")
local space = require("space")

local helm = {}

-- Degrees a second, for each degree that the nose is off.
local EAGERNESS = 11

---@param ship Ship
---@param way kiln.Vector
---@return number # For the action "turn".
function helm.turnToward(ship, way)
  return space.clamp(space.bearing(ship, way) * EAGERNESS / ship.turnRate, 1)
end

---Whatever fired last steers.
---@param ship Ship
---@return boolean
local function followDevice(ship)
  local run = campaign.run()
  if input.wasPressed(ship, "mouseFire") or input.wasPressed(ship, "mouseThrust") then run.usesMouse = true end
  if input.wasPressed(ship, "fire") then run.usesMouse = false end
  return run.usesMouse
end

---@return kiln.Vector
function helm.pointer()
  local x, z = input.axis(1, "move")
  return vec(x, 0, z) * world.query{class = "Cursor"}[1].range
end

---@param ship Ship
---@return number turn
---@return number thrust
---@return number sideThrust
---@return boolean fires
function helm.read(ship)
  local turn, thrust, side = input.axis(ship, "turn"), input.axis(ship, "thrust"), input.axis(ship, "sideThrust")
  if ship.seat ~= 0 then
    local right, up = input.axis(ship, "face")
    if right ~= 0 or up ~= 0 then
      campaign.run().usesMouse, turn = false, helm.turnToward(ship, vec(right, 0, -up))
    elseif followDevice(ship) then
      return helm.turnToward(ship, helm.pointer() - ship.position), input.isDown(ship, "mouseThrust") and 1 or thrust,
        space.clamp(side + turn, 1), input.isDown(ship, "mouseFire")
    end
  end
  return turn, thrust, side, input.isDown(ship, "fire")
end

return helm
