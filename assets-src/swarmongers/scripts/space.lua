-- The plane that all fly in, and the fence round it. On the screen, +X is to the right and +Z is down.

local space = {ZERO = vec(0, 0, 0)}

local halfArena

---@param value number
---@param limit number
---@return number
function space.clamp(value, limit)
  return math.max(-limit, math.min(limit, value))
end

---@param least number
---@param most number
---@return number
function space.between(least, most)
  return least + (most - least) * math.random()
end

---@param heading number
---@return kiln.Vector
function space.along(heading)
  return vec(0, 0, 1):turned(heading)
end

---@return kiln.Vector
function space.anyWay()
  return space.along(360 * math.random())
end

---@param way kiln.Vector
---@return kiln.Vector
function space.rightOf(way)
  return vec(-way.z, 0, way.x)
end

---@param ship Entity
---@param way kiln.Vector
---@return number # Degrees to the right of its nose, from -180 to 180.
function space.bearing(ship, way)
  return (ship.heading - way:heading() + 180) % 360 - 180
end

---@param drifter Drifter
---@return number
function space.radius(drifter)
  return drifter.collisionSize.z / 2
end

---@return kiln.Vector
function space.halfArena()
  halfArena = halfArena or world.query{class = "Fence"}[1].scale
  return halfArena
end

---@param point kiln.Vector
---@param margin number
---@return kiln.Vector # The nearest point that is so far inside the fence.
function space.inside(point, margin)
  local half = space.halfArena()
  return vec(space.clamp(point.x, half.x - margin), 0, space.clamp(point.z, half.z - margin))
end

---@param margin number
---@return kiln.Vector
function space.anywhere(margin)
  local half = space.halfArena()
  return vec((half.x - margin) * space.between(-1, 1), 0, (half.z - margin) * space.between(-1, 1))
end

---@param drifter Drifter
---@param radius number
function space.bounceOffFence(drifter, radius)
  local position, half = drifter.position, space.halfArena()
  local x, z = position.x, position.z
  local isPastX, isPastZ = math.abs(x) > half.x - radius, math.abs(z) > half.z - radius
  if not isPastX and not isPastZ then return end
  local velocity = drifter.velocity
  drifter.velocity = velocity * vec(isPastX and velocity.x * x > 0 and -1 or 1, 0,
    isPastZ and velocity.z * z > 0 and -1 or 1)
  drifter.position = space.inside(position, radius)
end

---@return PlayerShip?
function space.player()
  return world.query{class = "PlayerShip"}[1]
end

return space
