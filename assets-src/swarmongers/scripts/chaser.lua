local space = require("space")

-- A view that has less than this to scroll moves more slowly than the player does.
local FULL_SCROLL = 12

---@param wanted number
---@param slack number How far it can go before it shows too much beyond the fence.
---@return number
local function scrolled(wanted, slack)
  slack = math.max(slack, 0)
  return space.clamp(wanted * math.min(slack / FULL_SCROLL, 1), slack)
end

---@param self Chaser
---@param seconds number
function onUpdate(self, seconds)
  local player = space.player()
  if not player then return end
  local wanted, slack = player.position + player.velocity * self.looksAhead, space.halfArena() - self.halfView
  local goal = vec(scrolled(wanted.x, slack.x), self.position.y, scrolled(wanted.z, slack.z))
  if not self.data.hasStarted then self:teleport(goal) end
  self.data.hasStarted = true
  self.position = self.position:mix(goal, math.min(seconds / self.lag, 1))
end
