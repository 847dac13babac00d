-- It lands with a blow that shakes the whole disc, and then stays as a weight.
local arena = require("rules/arena")
local blast = require("rules/blast")
local deck = require("rules/deck")
local loads = require("rules/loads")

data = {hasLanded = false}

onStart = loads.add

---@param self Entity
---@param point Vec
---@param speed number
function onTouch(self, _, point, _, speed)
  if speed > 3 then arena.play(self.landing, {at = point}) end
  if self.data.hasLanded then return end
  self.data.hasLanded = true
  deck.jolt(deck.fromWorld(point):flat() * (self.jolt / arena.state().radius))
  blast(self, arena.match().radii.anvil, self.blow, 0)
  effect.play(self.burst, point)
  view.shake(0.4)
end
