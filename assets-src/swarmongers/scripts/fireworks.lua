-- What hits and deaths look like.

local space = require("space")

local fireworks = {}

local GREAT = "great_blast"

---@param prefab string
---@param position kiln.Vector
---@param tint table
---@param size number
---@return Flash?
local function flash(prefab, position, tint, size)
  local entity = world.spawn(prefab, position, 360 * math.random())
  if entity then entity.tint, entity.data.size, entity.scale = tint, size, size * entity.growth(0) end
  return entity
end

---@param position kiln.Vector
---@param tint table
---@param radius number
function fireworks.ring(position, tint, radius)
  flash("wave", position, tint, radius)
end

---@param position kiln.Vector
---@param text string
---@param warns? boolean
function fireworks.note(position, text, warns)
  local note = world.spawn("note", position)
  if not note then return end
  note.text, note.data.velocity = text, vec(0, 0, -2.5)
  note:send("warns", warns and 1 or 0)
  ui.open("note", {on = note})
end

---@param point kiln.Vector
---@param normal kiln.Vector
function fireworks.sparks(point, normal)
  effect.play(world.setting("sparks"), point, normal:heading())
end

---@param strength number
---@param seconds? number
function fireworks.shake(strength, seconds)
  if game.data.run and not profile.get("steadyView") then view.shake(strength, seconds) end
end

---@param drifter Drifter
function fireworks.explode(drifter)
  local position, tint, radius = drifter.position, drifter.tint, space.radius(drifter)
  local isGreat = drifter.deathCue == GREAT
  sound.play(drifter.deathCue, {at = position})
  for _ = 1, isGreat and 22 or 5 do
    local way, size = space.anyWay(), space.between(0.6, isGreat and 2.5 or 1.2)
    local shard = flash("shard", position + way * radius * math.random(), tint, size)
    if shard then
      shard.data.velocity = drifter.velocity * 0.4 + way * space.between(3, isGreat and 18 or 8)
      shard.data.spin = space.between(-600, 600)
    end
  end
  if not drifter:isA("Ship") then return fireworks.ring(position, tint, radius + 1) end
  effect.play(world.setting(isGreat and "greatBlast" or "blast"), position)
  fireworks.ring(position, tint, 3.5 * radius)
  if isGreat then
    fireworks.ring(position, tint, 16)
    fireworks.shake(0.6, 0.9)
  end
end

return fireworks
