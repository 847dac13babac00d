---@param self Chest
function onEnter(self)
  if mail.read("won") > 0 then return end
  mail.send("won")
  self:play("open")
  wait(0.5)
  sound.play("win")
  effect.play(self.confetti, self.position + vec(0, 0.6, 0))
  local left = #world.query{class = "Coin"}
  hud.show("centre", left == 0 and "You found the chest and every coin!" or "You found the chest!")
  hud.show("bottom", "Press {restart} to play again")
end
