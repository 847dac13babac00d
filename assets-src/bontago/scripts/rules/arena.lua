-- What every script shares: the match, its state, and sounds.
local arena = {}

---@class Circle
---@field x number On the deck.
---@field z number
---@field radius number
---@field top number
---@field body Entity A block, or a home flag.

---@class LoadRecord
---@field body Entity
---@field owner integer A block's seat. Other loads have 0.
---@field mass number
---@field place Vec On the deck, when it was last measured.
---@field top number
---@field isSettled boolean
---@field counts boolean Whether it connects to home.

---@type Entity?
local match

---@return Entity
function arena.match()
  match = match or world.query({class = "Match"})[1]
  return match
end

---@return table
function arena.state()
  return arena.match().data
end

---@param seat integer
---@return Entity
function arena.player(seat)
  return arena.state().players[seat]
end

--- Whether that seat may start another game. Under a host that does not play, anyone may.
---@param seat integer
---@return boolean
function arena.isInCharge(seat)
  return not game.isNetworked() or game.hostSeat() == 0 or seat == game.hostSeat()
end

--- The title's match is silent.
---@param cue string
---@param options table?
function arena.play(cue, options)
  if not arena.match().isShow then sound.play(cue, options) end
end

---@param entity Entity
---@param tag string
---@return Entity?
function arena.part(entity, tag)
  for _, child in ipairs(entity:children()) do
    if child:hasTag(tag) then return child end
  end
end

---@param x number
---@param z number
---@return number
function arena.length(x, z)
  return math.sqrt(x * x + z * z)
end

---@param least number
---@param most number
---@return number
function arena.between(least, most)
  return least + (most - least) * math.random()
end

---@generic T
---@param list T[]
---@return T
function arena.pick(list)
  return list[math.random(#list)]
end

return arena
