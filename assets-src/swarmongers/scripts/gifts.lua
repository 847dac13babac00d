-- What capsules give.

local gifts = {}

---@type table<string, {isHeld: fun(ship: PlayerShip): boolean, give: fun(ship: PlayerShip)}>
local KINDS = {
  triple = {
    isHeld = function(ship) return ship.barrels == 3 end,
    give = function(ship) ship.barrels = 3 end,
  },
  rapid = {
    isHeld = function(ship) return ship.reload == ship.rapidReload end,
    give = function(ship) ship.reload = ship.rapidReload end,
  },
  repair = {
    isHeld = function(ship) return ship.health == ship.data.fullHealth end,
    give = function(ship) ship.health = ship.data.fullHealth end,
  },
}

---@param ship PlayerShip
---@param kind string
---@return boolean
function gifts.has(ship, kind)
  return KINDS[kind].isHeld(ship)
end

---@param ship PlayerShip
---@param kind string
function gifts.give(ship, kind)
  KINDS[kind].give(ship)
end

---By the level's chances, among those that the ship has a use for.
---@param ship PlayerShip
---@return string
function gifts.choose(ship)
  local chosen, total = "repair", 0
  for _, chance in ipairs(world.setting("capsules")) do
    local weight = gifts.has(ship, chance.kind) and 0 or chance.weight
    total = total + weight
    if total * math.random() < weight then chosen = chance.kind end
  end
  return chosen
end

return gifts
