-- Throws what is near a point away from it.

---@param source Entity
---@param radius number
---@param speed number For a block at the centre. It falls to nothing at the radius.
---@param lift number The share of that which goes upward.
local function blast(source, radius, speed, lift)
  local centre = source.position
  for _, body in ipairs(world.query({class = "Load", near = centre, radius = radius})) do
    if body ~= source then
      local away = body.position - centre
      local way = away:flat():unit() + vec(0, lift, 0)
      local weight = body:isA("Block") and body.mass or math.min(body.mass, 20)
      -- A push off its centre makes it tumble.
      body:push(way * (weight * speed * (1 - away:length() / radius)), body.position + vec(0, 0.2, 0))
    end
  end
end

return blast
