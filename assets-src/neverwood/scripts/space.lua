-- Distances and lines of sight between bodies, which have a radius and a height.

local space = {UP = vec(0, 1, 0)}

local SCENERY = {characters = false, bodies = false}

---@param body Character|Breakable
---@return kiln.Vector
function space.middle(body)
  return body.position + vec(0, body.height * 0.6, 0)
end

---From one's surface to the other's.
---@param a Character|Breakable
---@param b Character|Breakable
---@return number
function space.gap(a, b)
  local apart, radii = b.position - a.position, a.radius + b.radius
  local rise = math.max(apart.y - a.height + radii, -apart.y - b.height + radii, 0)
  return vec(apart.x, rise, apart.z):length() - radii
end

---@param from Entity
---@param to Entity
---@return kiln.Vector # Level, and of length 1.
function space.toward(from, to)
  local way = (to.position - from.position):flat():unit()
  return way:length() > 0 and way or from.forward
end

---@param a kiln.Vector
---@param b kiln.Vector
---@return number # Degrees between their headings, from 0 to 180.
function space.angle(a, b)
  return math.abs((a:heading() - b:heading() + 180) % 360 - 180)
end

---@param from kiln.Vector
---@param to kiln.Vector
---@return boolean
function space.isClear(from, to)
  local way = to - from
  return way:length() < 0.01 or not physics.ray(from, way, way:length(), SCENERY)
end

---@param point kiln.Vector
---@return kiln.Vector
function space.groundBelow(point)
  local hit = physics.ray(point + space.UP, -space.UP, 60, SCENERY)
  return hit and hit.point or point
end

---Those that it may fight, nearest first.
---@param fighter Character
---@param radius number
---@param centre? kiln.Vector
---@return Character[]
function space.enemiesOf(fighter, radius, centre)
  local tag = fighter.data.isHorde and "guardian" or "foe"
  return world.query{tag = tag, near = centre or fighter.position, radius = radius}
end

---@generic T
---@param list T[]
---@param isWanted fun(item: T): any
---@return T?
function space.first(list, isWanted)
  for _, item in ipairs(list) do
    if isWanted(item) then return item end
  end
end

return space
