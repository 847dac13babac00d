local combat = require("combat")
local space = require("space")

-- In m/s, of the two halves.
local PARTING_SPEED = 2

---@param self Asteroid
function onUpdate(self)
  if not self.frozen then space.bounceOffFence(self, space.radius(self)) end
end

---@param self Asteroid
function onDestroy(self)
  if self.health > 0 or self.breaksInto == "" then return end
  local way = space.anyWay()
  for _, side in ipairs{way, -way} do
    local half = world.spawn(self.breaksInto, self.position + side * (0.62 * space.radius(self)), side)
    if half then half.velocity, half.spin = self.velocity + side * PARTING_SPEED, vec(0, space.between(-90, 90), 0) end
  end
end

onTouch = combat.collide
onTimer = combat.endFlash
