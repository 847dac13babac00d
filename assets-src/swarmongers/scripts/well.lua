local freeze = require("freeze")

---@param self Well
---@param seconds number
function onUpdate(self, seconds)
  if freeze.isOn() then return end
  self:turn(40 * seconds)
  -- What could never get away would only heap up on it, and is left alone.
  for _, ship in ipairs(world.query{class = "Ship", near = self.position, radius = self.reach}) do
    local way = self.position - ship.position
    if not ship.frozen and ship.thrust > self.pull / 2 then
      ship.velocity = ship.velocity + way:unit() * (self.pull * (1 - way:length() / self.reach) * seconds)
    end
  end
end
