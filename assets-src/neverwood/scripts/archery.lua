local space = require("space")

local archery = {}

---@param archer Character
---@return kiln.Vector
function archery.origin(archer)
  return archer.position + vec(0, archer.height * 0.85, 0)
end

---The way to where the target will be when the arrow gets there.
---@param archer Hero|Orc
---@param target Character
---@param lead number # 1 allows fully for its speed, and 0 not at all.
---@return kiln.Vector
function archery.aimAt(archer, target, lead)
  local way = space.middle(target) - archery.origin(archer)
  return (way + target.velocity * (lead * way:length() / archer.bow.arrowSpeed)):unit()
end

---@param archer Hero|Orc
---@param direction kiln.Vector
---@param drawn number # Seconds.
---@param kind? "freeze"|"exploding"
function archery.shoot(archer, direction, drawn, kind)
  local bow = archer.bow
  drawn = math.min(drawn, bow.fullDraw)
  local arrow = world.spawn("arrow", archery.origin(archer), direction)
  if not arrow then return end
  local flight = arrow.data
  flight.from, flight.isHorde, flight.kind = archer, archer.data.isHorde, kind
  flight.velocity = direction * bow.arrowSpeed
  flight.damage = bow.damage * (1 + bow.gain * drawn)
  flight.range = bow.reach + (bow.chargedReach - bow.reach) * drawn / bow.fullDraw
  if kind then arrow.effect = kind == "freeze" and arrow.freezeTrail or arrow.fireTrail end
  sound.play("bow_fire", {at = archer.position})
end

return archery
