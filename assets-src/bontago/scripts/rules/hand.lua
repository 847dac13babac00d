-- What a seat's actions do. People and computer players have only these.
local arena = require("arena")
local areas = require("areas")
local deck = require("deck")

local hand = {}

local DOWN = vec(0, -1, 0)
local REFUSED = {r = 0.6, g = 0.6, b = 0.6, a = 0.3}
--- More rings than this would hide the areas.
local MOST_PREVIEWS = 4

--- Each tip brings another side up.
---@param shape Vec
---@param tips integer
---@return Vec
function hand.tipped(shape, tips)
  for _ = 1, tips % 3 do shape = vec(shape.z, shape.x, shape.y) end
  return shape
end

--- Where the centre of a box comes to lie when it is let down, and on what.
---@param above Vec
---@param size Vec
---@param down Vec
---@param turnedAs Entity
---@return Vec?, Entity?
function hand.letDown(above, size, down, turnedAs)
  local hit = physics.sweep(above, size, down, above.y + 12, {turnedAs = turnedAs})
  if hit then return above + down * hit.distance, hit.entity end
end

--- Nothing on the disc is as high as this.
---@return number
function hand.clearHeight()
  return arena.state().ceiling + 12
end

---@param own table
---@return string?
local function specialOf(own)
  return own.pocket[own.chosen]
end

---@param player Entity
---@param seconds number
local function turnAndTip(player, seconds)
  local own, seat = player.data, player.number
  local axis = input.axis(seat, "rise")
  local way = axis > 0.5 and 1 or axis < -0.5 and -1 or 0
  own.turnsIn = way == own.turning and own.turnsIn - seconds or 0
  if way ~= 0 and own.turnsIn <= 0 then
    own.heading = (own.heading + way * own.hand.turnStep) % 360
    own.turnsIn = own.hand.turnRepeat * (way == own.turning and 1 or 2)
  end
  own.turning = way
  if input.wasPressed(seat, "tip") then own.tips = (own.tips + 1) % 3 end
  if input.wasPressed(seat, "gift") then own.chosen = (own.chosen + 1) % (#own.pocket + 1) end
  if not own.isComputer and (input.wasPressed(seat, "tip") or input.wasPressed(seat, "gift")) then
    arena.play("tip", {at = own.hand})
  end
end

---@param player Entity
---@param size Vec
---@param place Vec
local function showPreview(player, size, place)
  local own, state = player.data, arena.state()
  local preview, special = own.preview, specialOf(own)
  preview.visible = own.hasBlock and not own.objection and not own.isComputer and state.people <= MOST_PREVIEWS
  if not preview.visible then return end
  local radius = special and arena.match().radii[special] or areas.reachAt(place.y + size.y / 2)
  preview.drawSize, preview.position = vec(2 * radius, 1, 2 * radius), deck.toWorld(place:flat())
end

---@param player Entity
---@param size Vec
local function show(player, size)
  local own, colour = player.data, player.colour
  local cursor, special = own.hand, specialOf(own)
  cursor.size, cursor.drawSize, cursor.visible = size, size, own.hasBlock and not special
  cursor.tint = own.objection and REFUSED or {r = colour.r, g = colour.g, b = colour.b, a = 0.62}
  cursor.glow = own.objection and 0 or 0.45 + 0.2 * math.sin(7 * world.time())
  for kind, ghost in pairs(own.ghosts) do ghost.visible = own.hasBlock and kind == special end
  local arrow = own.arrow
  arrow.visible = own.hasBlock or not own.isComputer
  arrow.position = cursor:toWorld(vec(0, own.hasBlock and size.y / 2 + 0.5 or -size.y / 2, 0))
end

---@param player Entity
---@param size Vec
---@param isHurled boolean
local function drop(player, size, isHurled)
  local own, seat = player.data, player.number
  local cursor, special = own.hand, specialOf(own)
  isHurled = isHurled or special == "anvil"
  local lift = isHurled and cursor.hurlHeight or cursor.dropHeight
  local body = world.spawn(special or "block", cursor.position + vec(0, lift, 0))
  if not body then return end
  deck.align(body, own.heading)
  body.owner = seat
  if special then table.remove(own.pocket, own.chosen) else body.scale = size end
  if isHurled then body.velocity = DOWN * cursor.hurlSpeed end
  own.hasBlock, own.chosen, own.dropped, own.drops = false, 0, body, own.drops + 1
  arena.play(isHurled and "hurl" or "drop", {at = cursor.position})
  input.rumble(seat, "thud")
end

---@param player Entity
---@return Entity
function hand.create(player)
  local own = player.data
  local cursor = world.spawn("hand", own.home * 0.85)
  cursor.player, cursor.range = player.number, arena.state().radius + 2
  own.arrow, own.preview, own.ghosts = arena.part(cursor, "arrow"), arena.part(cursor, "preview"), {}
  for _, kind in ipairs(arena.match().gifts) do own.ghosts[kind] = arena.part(cursor, kind) end
  own.arrow.tint, own.preview.tint = player.colour, player.colour
  own.heading = own.home:heading() // cursor.turnStep * cursor.turnStep % 360
  return cursor
end

---@param player Entity
---@param seconds number
function hand.update(player, seconds)
  local own, seat = player.data, player.number
  local cursor = own.hand
  turnAndTip(player, seconds)
  local special = specialOf(own)
  local size = special and arena.match().specialSize or hand.tipped(arena.state().shape, own.tips)
  local x, z = input.axis(seat, "move")
  -- A seat that has not been heard from gives zeros.
  local flat = (x ~= 0 or z ~= 0) and vec(x, 0, z) * cursor.range or cursor.position:flat()
  deck.align(cursor, own.heading)
  cursor.position = hand.letDown(flat + vec(0, hand.clearHeight(), 0), size, DOWN, cursor)
      or flat + vec(0, size.y / 2, 0)
  local place = deck.fromWorld(cursor.position)
  own.objection = areas.objection(player, place, special ~= nil)
  local isHurled = input.wasPressed(seat, "hurl")
  if isHurled or input.wasPressed(seat, "jump") then
    if own.objection or not own.hasBlock then player:send("refused") else drop(player, size, isHurled) end
  end
  show(player, size)
  showPreview(player, size, place)
end

return hand
