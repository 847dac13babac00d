-- Stops everything, and turns all but the player grey.

local freeze = {}

---@class Held What an entity was like before.
---@field tint table
---@field effect? string
---@field velocity? kiln.Vector
---@field spin? kiln.Vector

---@return boolean
function freeze.isOn()
  return mail.read("frozen") ~= 0
end

---@param color table
---@return table
local function grey(color)
  local light = 0.1 * (color.r + color.g + color.b)
  return {r = light, g = light, b = light, a = color.a}
end

---@param player PlayerShip
---@return table<Entity, Held> # For freeze.finish.
function freeze.begin(player)
  mail.send("frozen", 1)
  local held = {}
  for _, entity in ipairs(world.query()) do
    local before = {tint = entity.tint, effect = entity.effect}
    if entity:isA("Body") and not entity.frozen then
      before.velocity, before.spin, entity.frozen = entity.velocity, entity.spin, true
    end
    if entity ~= player and entity.parent ~= player then
      entity.tint = grey(before.tint)
      if not entity:isA("Sky") then entity.effect = nil end
    end
    held[entity] = before
  end
  return held
end

---@param held table<Entity, Held>
function freeze.finish(held)
  mail.send("frozen", 0)
  for entity, before in pairs(held) do
    if entity.alive then
      entity.tint, entity.effect = before.tint, before.effect
      if before.velocity then
        entity.frozen = false
        entity.velocity, entity.spin = before.velocity, before.spin
      end
    end
  end
end

return freeze
