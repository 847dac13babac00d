-- What a seat's actions do. People and computer players have only these.
local arena = require("arena")
local areas = require("areas")
local deck = require("deck")

local hand = {}

local DOWN = vec(0, -1, 0)
local REFUSED = {r = 0.6, g = 0.6, b = 0.6, a = 0.4}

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

--- Puts the cursor where its player points. Returns it, or else the guide at an allowed place near it, or else nil.
---@param player Entity
---@param size Vec
---@return Entity?
local function aim(player, size)
  local own = player.data
  local cursor, isSpecial = own.hand, specialOf(own) ~= nil
  local function lay(entity, flat)
    deck.align(entity, own.heading)
    entity.position = hand.letDown(flat + vec(0, hand.clearHeight(), 0), size, DOWN, entity)
        or flat + vec(0, size.y / 2, 0)
    return deck.fromWorld(entity.position)
  end
  local x, z = input.axis(player.number, "move")
  -- A seat that has not been heard from gives zeros.
  local place = lay(cursor, (x ~= 0 or z ~= 0) and vec(x, 0, z) * cursor.range or cursor.position:flat())
  own.objection = areas.objection(player, place, isSpecial)
  if not own.objection then return cursor end
  local near = own.hasBlock and areas.nearestAllowed(player, place, isSpecial)
  if not near or (near - place:flat()):length() > cursor.snapping then return nil end
  -- On a tilted disc, what lands high lands to one side.
  local height = lay(own.guide, deck.toWorld(near):flat()).y
  lay(own.guide, deck.toWorld(near + vec(0, height, 0)):flat())
  return own.guide
end

--- The circle that the block would add, or the reach of a special one.
---@param player Entity
---@param size Vec
---@param target Entity?
local function showPreview(player, size, target)
  local own = player.data
  local preview, special = own.preview, specialOf(own)
  preview.visible = own.hasBlock and target ~= nil and not own.isComputer
  if not preview.visible then return end
  local place = deck.fromWorld(target.position)
  local radius = special and arena.match().radii[special] or areas.reachAt(place.y + size.y / 2)
  deck.align(preview, 0)
  preview.drawSize, preview.position = vec(2 * radius, 1, 2 * radius), deck.toWorld(place:flat())
end

---@param player Entity
---@param size Vec
---@param target Entity?
local function show(player, size, target)
  local own = player.data
  local cursor, special, arrow = own.hand, specialOf(own), own.arrow
  local box = target or cursor
  cursor.size, cursor.visible, own.guide.visible = size, false, false
  box.drawSize, box.visible = size, own.hasBlock and (not special or box ~= cursor)
  box.tint, box.glow = target and own.pale or REFUSED, target and 0.55 + 0.2 * math.sin(7 * world.time()) or 0.2
  for kind, ghost in pairs(own.ghosts) do ghost.visible = own.hasBlock and kind == special end
  arrow.visible = own.hasBlock or not own.isComputer
  local isOnTop = own.hasBlock and (special or box == cursor)
  arrow.position = cursor:toWorld(vec(0, isOnTop and size.y / 2 + 0.5 or -size.y / 2, 0))
end

---@param player Entity
---@param size Vec
---@param place Vec In the world.
---@param isHurled boolean
local function drop(player, size, place, isHurled)
  local own, seat = player.data, player.number
  local cursor, special = own.hand, specialOf(own)
  isHurled = isHurled or special == "anvil"
  local body = world.spawn(special or "block", place + vec(0, isHurled and cursor.hurlHeight or cursor.dropHeight, 0))
  if not body then return end
  deck.align(body, own.heading)
  body.owner = seat
  if special then table.remove(own.pocket, own.chosen) else body.scale = size end
  if isHurled then body.velocity = DOWN * cursor.hurlSpeed end
  own.hasBlock, own.chosen, own.dropped, own.drops = false, 0, body, own.drops + 1
  arena.play(isHurled and "hurl" or "drop", {at = place})
  input.rumble(seat, "thud")
  player:stopTimer("advice")
end

---@param player Entity
---@return Entity
function hand.create(player)
  local own, colour = player.data, player.colour
  local cursor = world.spawn("hand", own.home * 0.85)
  cursor.player, cursor.range = player.number, arena.state().radius + 2
  own.guide, own.preview = world.spawn("guide", own.home), world.spawn("preview", own.home)
  own.arrow, own.ghosts = arena.part(cursor, "arrow"), {}
  for _, kind in ipairs(arena.match().gifts) do own.ghosts[kind] = arena.part(cursor, kind) end
  own.pale = {r = 0.8 * colour.r + 0.2, g = 0.8 * colour.g + 0.2, b = 0.8 * colour.b + 0.2, a = 0.68}
  own.arrow.tint, own.preview.tint = colour, own.pale
  own.heading = own.home:heading() // cursor.turnStep * cursor.turnStep % 360
  return cursor
end

---@param player Entity
---@param seconds number
function hand.update(player, seconds)
  local own, seat = player.data, player.number
  turnAndTip(player, seconds)
  local size = specialOf(own) and arena.match().specialSize or hand.tipped(arena.state().shape, own.tips)
  local target = aim(player, size)
  local isHurled = input.wasPressed(seat, "hurl")
  if isHurled or input.wasPressed(seat, "jump") then
    if target and own.hasBlock then drop(player, size, target.position, isHurled) else player:send("refused") end
  end
  show(player, size, target)
  showPreview(player, size, target)
end

return hand
