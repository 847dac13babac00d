-- Fills the HUD, and works each player's camera.

local status = {}

---@param hero Hero
---@param bird Falcon
---@return string|false
local function boonOf(hero, bird)
  if hero:timeLeft("boon") then return hero.data.boon end
  local left = bird:timeLeft("relief") or bird:timeLeft("strength")
  if not left then return false end
  return ("%s %d"):format(bird:timeLeft("relief") and "Long dives" or "Swift carrying", math.ceil(left))
end

---@param own Hero|Falcon
---@param partner Hero|Falcon
---@param values table<string, any>
local function fill(own, partner, values)
  values.hero, values.partner = own.portrait, partner.portrait
  values.partnerHealth, values.partnerCharge = partner.health / partner.maxHealth, partner.charge
  values.partnerReturns = math.ceil(partner:timeLeft("return") or 0)
  values.aiming = own.health > 0 and input.isDown(own, "firstPerson")
  for name, value in pairs(values) do ui.set(name, value, own.seat) end
end

---@param hero Hero
function status.show(hero)
  local state, bird = hero.data, hero.data.bird
  local boon = boonOf(hero, bird)
  fill(hero, bird, {
    weapon = state.weapon, arrow = state.arrow or "plain", arrowsLeft = state.arrowsLeft, boon = boon,
    birdOrder = bird.seat == 0 and bird.data.order,
  })
  if bird.seat == 0 then return end
  fill(bird, hero, {weapon = "talons", arrow = "plain", arrowsLeft = 0, boon = boon, birdOrder = false})
end

---@param cameras Camera[]
function status.workCameras(cameras)
  for _, camera in ipairs(cameras) do
    local player = world.player(camera.player)
    if player then
      camera.mode = player.health > 0 and input.isDown(player, "firstPerson") and "firstPerson" or "orbit"
      if input.wasPressed(player, "resetView") then view.recentre(camera.player) end
    end
  end
end

return status
